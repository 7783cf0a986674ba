#include "data/DataError.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>

#include "data/detail/Characters.hpp"

namespace anabasis {
namespace {

constexpr std::size_t maxFaults = 100;
/// Repeats are dropped, but finding them takes time too.
constexpr int maxReports = 200;
constexpr std::string_view andMore = "(and more faults)";

std::string faultLine(const Place& place, const std::string& cause) {
  const std::string file = place.file ? *place.file : "(no file)";
  std::string line = place.line == 0
                         ? fmt::format("{}: {}", file, cause)
                         : fmt::format("{}:{}:{}: {}", file, place.line, place.column, cause);
  std::ranges::replace(line, '\n', ' ');
  return escapeMalformedBytes(line);
}

}  // namespace

DataError::DataError(const Place& place, const std::string& cause)
    : std::runtime_error(faultLine(place, cause)) {}

DataError::DataError(const std::vector<std::string>& lines)
    : std::runtime_error(fmt::format("{}", fmt::join(lines, "\n"))) {}

std::vector<std::string> DataError::lines() const {
  std::vector<std::string> result;
  std::istringstream text{what()};
  for (std::string line; std::getline(text, line);) {
    result.push_back(line);
  }
  return result;
}

void Faults::add(const DataError& error) {
  for (std::string& line : error.lines()) {
    if (std::ranges::count(lines_, line) == 0) {
      lines_.push_back(std::move(line));
    }
  }
  if (lines_.size() > maxFaults || ++reports_ > maxReports) {
    lines_.resize(std::min(lines_.size(), maxFaults));
    std::erase(lines_, andMore);
    lines_.emplace_back(andMore);
    throw DataError{lines_};
  }
}

void Faults::throwIfAny() const {
  if (!lines_.empty()) {
    throw DataError{lines_};
  }
}

}  // namespace anabasis
