#pragma once

#include <functional>
#include <type_traits>
#include <vector>

#include "core/Name.hpp"
#include "entities/TypeKey.hpp"

namespace anabasis {

struct NoPayload {};

/// An event is a name with a payload type, so a wrong payload does not compile.
template <class Payload = NoPayload>
struct Event {
  Name name;
};

/// One entity's listeners. They run at once, in the order they were added, and live as long as
/// the entity does. Do not add one from inside another.
class Events {
 public:
  /// Adds a listener, which takes the payload, or nothing.
  template <class Payload, class Listener>
  void on(const Event<Payload>& event, Listener listener) {
    listeners_.push_back({event.name.hash(), typeKey<Payload>(),
                          [listener = std::move(listener)]([[maybe_unused]] const void* payload) {
                            if constexpr (std::is_invocable_v<Listener>) {
                              listener();
                            } else {
                              listener(*static_cast<const Payload*>(payload));
                            }
                          }});
  }

  template <class Payload>
  void trigger(const Event<Payload>& event, const std::type_identity_t<Payload>& payload) const {
    for (const Entry& entry : listeners_) {
      if (entry.name == event.name.hash() && entry.payloadType == typeKey<Payload>()) {
        entry.call(&payload);
      }
    }
  }
  void trigger(const Event<>& event) const { trigger(event, NoPayload{}); }

 private:
  struct Entry {
    std::uint64_t name;
    TypeKey payloadType;
    std::function<void(const void*)> call;
  };

  std::vector<Entry> listeners_;
};

}  // namespace anabasis
