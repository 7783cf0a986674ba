#pragma once

#include <cstdint>
#include <initializer_list>

#include "core/GameTime.hpp"
#include "core/StateHash.hpp"

namespace anabasis {

class Entity;
class Scene;
struct Appearance;

/// The parts of a tick, in order. The physics step lies between Movement and Contacts.
enum class Phase : std::uint8_t {
  Input,
  Perception,
  Decisions,
  Attacks,
  Movement,
  Contacts,
  Hits,
  Death,
  Tokens
};
inline constexpr std::size_t phaseCount = static_cast<std::size_t>(Phase::Tokens) + 1;

/// One ability of an entity.
class Component {
 public:
  /// `phases` are those in which it wants update().
  explicit Component(std::initializer_list<Phase> phases = {}) {
    for (const Phase phase : phases) {
      phases_ |= 1U << static_cast<unsigned>(phase);
    }
  }
  virtual ~Component() = default;
  Component(const Component&) = delete;
  Component& operator=(const Component&) = delete;

  /// Called when the entity has entered the scene with all its components: find siblings and add
  /// listeners here.
  virtual void create() {}
  virtual void update(Phase /*phase*/) {}
  /// Called as the entity leaves the scene. Its other components still exist.
  virtual void dispose() {}

  virtual void describe(Appearance& /*appearance*/) const {}
  virtual void addTo(StateHash& /*hash*/) const {}

  bool runsIn(Phase phase) const { return (phases_ >> static_cast<unsigned>(phase) & 1U) != 0; }
  Entity& entity() const { return *entity_; }

 protected:
  Scene& scene() const { return *scene_; }
  const GameTime& time() const { return *time_; }

 private:
  friend class Entity;

  Entity* entity_ = nullptr;
  Scene* scene_ = nullptr;
  const GameTime* time_ = nullptr;
  std::uint32_t phases_ = 0;
};

}  // namespace anabasis
