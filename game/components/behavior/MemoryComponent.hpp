#pragma once

#include <algorithm>
#include <vector>

#include "ai/goap/PlanningDomain.hpp"
#include "entities/Component.hpp"

namespace anabasis {

struct MemorySettings {
  struct Slot {
    Name name;
    bool isBoolean = true;
    /// A boolean is 0 or 1.
    std::int32_t value = 0;
  };
  std::vector<Slot> slots;
};

/// A creature's own whole numbers and booleans. Tests read them, `set` writes them, and to a
/// planner they are facts.
class MemoryComponent final : public Component {
 public:
  explicit MemoryComponent(const MemorySettings& settings) : slots_(settings.slots) {}

  const std::vector<MemorySettings::Slot>& slots() const { return slots_; }
  /// Null if it has no memory of that name.
  const MemorySettings::Slot* find(const Name& name) const {
    const auto found = std::ranges::find(slots_, name, &MemorySettings::Slot::name);
    return found != slots_.end() ? &*found : nullptr;
  }
  /// Applies an effect to the memory of that name, if there is one.
  void apply(const Name& name, const FactEffect& effect) {
    // A counter stops here, far from overflow.
    constexpr std::int32_t limit = 1'000'000;
    for (MemorySettings::Slot& slot : slots_) {
      if (slot.name == name) {
        const std::int32_t base = effect.change == FactEffect::Change::Add ? slot.value : 0;
        slot.value = std::clamp(base + effect.operand, -limit, limit);
      }
    }
  }

  void addTo(StateHash& hash) const override {
    for (const MemorySettings::Slot& slot : slots_) {
      hash.add(slot.value);
    }
  }

 private:
  std::vector<MemorySettings::Slot> slots_;
};

}  // namespace anabasis
