#pragma once

#include <string>
#include <vector>

#include "data/Value.hpp"
#include "routes/survey/LevelSurvey.hpp"

namespace anabasis {

/// A level's survey, in words. Faults and warnings are lines of the form "file:line:column: cause".
struct SurveyReport {
  /// Indented lines, each with its newline.
  std::string summary;
  std::vector<std::string> faults;
  std::vector<std::string> warnings;
};

/// An exit out of reach is always a fault. A checkpoint, scroll or secret is one if `isShipped`.
SurveyReport reportOf(const LevelSurvey& survey, const Value& levelFile, bool isShipped);

}  // namespace anabasis
