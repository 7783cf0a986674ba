#include "world/scenario/ScenarioJudge.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "data/Json.hpp"

namespace anabasis {
namespace {

constexpr std::size_t nearLinesShown = 3;

Ticks tickOfLine(const Value& line) {
  return line.find("tick")->integer(-1, longestRun);
}

}  // namespace

ScenarioJudge::ScenarioJudge(const ScenarioTest& test)
    : test_(test), expected_(test.expected.size()), counted_(test.counted.size()) {}

void ScenarioJudge::Progress::consider(const NearLine& line, int distance) {
  const auto place = std::ranges::upper_bound(nearest, distance, {}, &NearLine::distance);
  if (static_cast<std::size_t>(place - nearest.begin()) < nearLinesShown) {
    nearest.insert(place, line)->distance = distance;
    nearest.resize(std::min(nearest.size(), nearLinesShown));
  }
}

void ScenarioJudge::read(std::string_view lines) {
  for (std::size_t end = 0; (end = lines.find('\n')) != std::string_view::npos;
       lines.remove_prefix(end + 1)) {
    readLine(lines.substr(0, end));
  }
}

void ScenarioJudge::readLine(std::string_view text) {
  const NearLine line{0, linesRead_++, std::string{text}, parseJson(std::string{text}, "trace")};
  const Ticks tick = tickOfLine(line.fields);
  // Backwards, so that one line cannot meet two patterns in a row.
  for (std::size_t step = expected_.size(); step-- > 0;) {
    const auto& [pattern, after] = test_.expected[step];
    const std::multiset<Ticks> start{0};
    const std::multiset<Ticks>& earlier = step == 0 ? start : expected_[step - 1].ticks;
    const int differences = pattern.differencesFrom(line.fields);
    if (differences == 0 && (after ? earlier.contains(tick - *after) : !earlier.empty())) {
      expected_[step].ticks.insert(tick);
    }
    // A line of another event is the furthest off, and one that came too soon a little further.
    const bool isOtherEvent =
        std::ranges::count(pattern.events(), line.fields.find("event")->text()) == 0;
    expected_[step].consider(
        line, 2 * differences + (earlier.empty() ? 1 : 0) + (isOtherEvent ? 100 : 0));
  }
  for (std::size_t index = 0; index < counted_.size(); ++index) {
    if (test_.counted[index].pattern.matches(line.fields)) {
      counted_[index].ticks.insert(tick);
      counted_[index].consider(line, 0);
    }
  }
}

ScenarioFailure ScenarioJudge::failureOf(const trace::Pattern& pattern, const Progress& progress,
                                         const std::string& cause) {
  ScenarioFailure failure{.error = {pattern.fields().place(), pattern.text() + ' ' + cause}};
  const auto noteCreaturesIn = [&failure](const Value& fields) {
    for (const char* key : {"entity", "source"}) {
      const Value* id = fields.find(key);
      if (id != nullptr && id->is(Value::Type::Text) && id->text() != "hero") {
        failure.creatures.insert(id->text());
      }
    }
  };
  noteCreaturesIn(pattern.fields());
  std::vector<NearLine> lines = progress.nearest;
  if (!lines.empty()) {
    failure.tick = tickOfLine(lines.front().fields);
    noteCreaturesIn(lines.front().fields);
  }
  std::ranges::sort(lines, {}, &NearLine::number);
  for (const NearLine& line : lines) {
    failure.lines.push_back(line.text);
  }
  return failure;
}

std::vector<ScenarioFailure> ScenarioJudge::failures() const {
  std::vector<ScenarioFailure> failures;
  const auto unmet =
      std::ranges::find_if(expected_, [](const Progress& step) { return step.ticks.empty(); });
  if (unmet != expected_.end()) {
    const auto& [pattern, after] =
        test_.expected[static_cast<std::size_t>(unmet - expected_.begin())];
    const bool isFirst = unmet == expected_.begin();
    const Ticks since = isFirst ? 0 : *std::prev(unmet)->ticks.begin();
    const std::string when =
        after     ? fmt::format(" on tick {}, {} after tick {}", since + *after, *after, since)
        : isFirst ? ""
                  : fmt::format(" after the line before it, on tick {}", since);
    failures.push_back(failureOf(pattern, *unmet, "did not come" + when));
  }
  for (std::size_t index = 0; index < counted_.size(); ++index) {
    const auto& [pattern, times] = test_.counted[index];
    if (const auto seen = std::ssize(counted_[index].ticks); seen != times) {
      failures.push_back(
          failureOf(pattern, counted_[index],
                    fmt::format("came {} time{}, and should {}", seen, seen == 1 ? "" : "s",
                                times == 0 ? "never come" : fmt::format("come {}", times))));
    }
  }
  return failures;
}

}  // namespace anabasis
