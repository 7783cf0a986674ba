#pragma once

#include <string>
#include <vector>

#include "ai/goap/PlanningDomain.hpp"
#include "data/Value.hpp"

namespace anabasis {

// The texts in which plans and trees test and change facts. The facts must be in `domain` already.

/// Reads "fact > 1" and the like.
std::vector<FactTest> readFactTests(const std::vector<Value>& texts, const PlanningDomain& domain);
/// Reads "fact += 1" and the like.
FactEffect readFactEffect(const Value& text, const PlanningDomain& domain);
std::vector<FactEffect> readFactEffects(const std::vector<Value>& texts,
                                        const PlanningDomain& domain);
/// The fact that such a text names, typed by its value.
PlanningDomain::Fact factImpliedBy(const Value& text);
/// A test as it would be written in a file.
std::string formatTest(const FactTest& test, const PlanningDomain& domain);

}  // namespace anabasis
