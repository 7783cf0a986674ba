#pragma once

#include "support/Scenario.hpp"

namespace anabasis {

inline Scenario::Condition leafChange(const Name& leaf, const Name& status) {
  return [=](const journal::Entry& entry) {
    const auto* change = std::get_if<journal::ActionChanged>(&entry);
    return change != nullptr && change->action == leaf && change->status == status;
  };
}

inline Scenario::Condition leafStarted(const Name& leaf) {
  return leafChange(leaf, "started");
}

}  // namespace anabasis
