#pragma once

#include <regex>
#include <string>

#include <gmock/gmock.h>

namespace anabasis {

// GoogleMock's ContainsRegex knows no brackets on Windows. In these, `.` stops at a line's end.
MATCHER_P(containsPattern, pattern, "") {
  return std::regex_search(std::string{arg}, std::regex{pattern});
}

}  // namespace anabasis
