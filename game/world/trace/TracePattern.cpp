#include "world/trace/TracePattern.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "data/Json.hpp"
#include "data/Spelling.hpp"
#include "data/Values.hpp"
#include "world/run/Recording.hpp"
#include "world/trace/Trace.hpp"
#include "world/trace/detail/Lines.hpp"

namespace anabasis::trace {
namespace {

template <class Entry>
Entry specimenEntry() {
  if constexpr (std::is_same_v<Entry, journal::Logged>) {
    return {.message = std::make_shared<const std::string>()};
  } else if constexpr (std::is_same_v<Entry, journal::TaskChanged>) {
    return {.task = "task"};
  } else {
    return {};
  }
}

template <class... Entries>
std::vector<Value> specimensOf(std::type_identity<std::variant<Entries...>> /*unused*/) {
  std::vector<Value> lines;
  for (const std::string& line :
       {entryLine(0, specimenEntry<Entries>())..., stateLine(0, {}, {}, {}, 0, "why"),
        levelLine(0, {}, {}), lullLine(0, {}), end(0, {}, 0, 0)}) {
    lines.push_back(parseJson(line, "trace"));
  }
  return lines;
}

/// A line of each event, with every field that it can have. A null there stands for a name.
const std::vector<Value>& specimenLines() {
  static const std::vector<Value> lines = specimensOf(std::type_identity<journal::Entry>{});
  return lines;
}

/// Every word that a field can hold, or none if it is not limited.
std::vector<std::string> fixedWordsOf(std::string_view event, std::string_view field) {
  struct Row {
    std::string_view event;
    std::string_view field;
    std::vector<std::string> words;
  };
  static const std::array<Row, 7> rows{
      {{"attack", "phase", {"windup", "strike", "end", "cancel"}},
       {"token", "change", {"held", "locked", "unlocked", "released", "stolen", "expired"}},
       {"action", "status", {"started", "succeeded", "failed", "stopped"}},
       {"defence", "result", {"blocked", "parried", "broken"}},
       {"boss", "change", {"began", "phase", "defeated"}},
       {"encounter", "change", {"began", "wave", "won", "reset"}},
       {"end", "outcome", {"finished", "died", "timeout"}}}};
  const auto row = std::ranges::find_if(
      rows, [&](const Row& other) { return other.event == event && other.field == field; });
  return row != rows.end() ? row->words : std::vector<std::string>{};
}

std::vector<std::string> keysOfLine(const Value& line) {
  std::vector<std::string> keys;
  for (const Value& field : line.members()) {
    keys.push_back(field.key());
  }
  return keys;
}

void checkFieldOfLine(const Value& field, const Value& specimen) {
  const std::string& event = specimen.find("event")->text();
  const Value* example = specimen.find(field.key());
  if (example == nullptr) {
    field.fail(fmt::format("in a line of \"{}\": {}", event,
                           unknownName("field", field.key(), keysOfLine(specimen))));
  }
  const std::vector<std::string> words = fixedWordsOf(event, field.key());
  if (field.is(Value::Type::Null) && words.empty()) {
    return;
  }
  // Each accessor refuses a value of another type.
  if (example->is(Value::Type::Number)) {
    field.real(-longestRun, longestRun);
  } else if (example->is(Value::Type::Boolean)) {
    field.boolean();
  } else if (example->is(Value::Type::List)) {
    std::ranges::for_each(field.items(), &Value::text);
  } else if (const std::string& word = field.text();
             !words.empty() && std::ranges::count(words, word) == 0) {
    field.fail(unknownName(field.key(), word, words));
  }
}

bool haveSameValue(const Value& left, const Value& right) {
  using Type = Value::Type;
  if (left.is(Type::Number)) {
    return right.is(Type::Number) && exactNumber(left) == exactNumber(right);
  }
  if (left.is(Type::Text)) {
    return right.is(Type::Text) && left.text() == right.text();
  }
  if (left.is(Type::Boolean)) {
    return right.is(Type::Boolean) && left.boolean() == right.boolean();
  }
  if (left.is(Type::List)) {
    return right.is(Type::List) && std::ranges::equal(left.items(), right.items(), haveSameValue);
  }
  return right.is(Type::Null);
}

}  // namespace

Pattern::Pattern(Value fields) : fields_(std::move(fields)) {
  if (fields_.members().empty()) {
    fields_.fail("a pattern needs at least one field");
  }
  const Value* event = fields_.find("event");
  std::vector<std::string> events;
  std::optional<DataError> nearestFault;
  int mostKeys = -1;
  // Without an event, it must suit the lines of at least one.
  for (const Value& specimen : specimenLines()) {
    events.push_back(specimen.find("event")->text());
    if (event != nullptr && event->text() != events.back()) {
      continue;
    }
    try {
      for (const Value& field : fields_.members()) {
        checkFieldOfLine(field, specimen);
      }
      events_.push_back(events.back());
    } catch (const DataError& error) {
      const auto keys =
          static_cast<int>(std::ranges::count_if(fields_.members(), [&](const Value& field) {
            return specimen.find(field.key()) != nullptr;
          }));
      if (keys > mostKeys) {
        mostKeys = keys;
        nearestFault = error;
      }
    }
  }
  if (events_.empty()) {
    throw nearestFault ? DataError{*nearestFault}
                       : DataError{event->place(), unknownName("event", event->text(), events)};
  }
}

int Pattern::differencesFrom(const Value& line) const {
  return static_cast<int>(std::ranges::count_if(fields_.members(), [&](const Value& field) {
    const Value* other = line.find(field.key());
    return other == nullptr || !haveSameValue(field, *other);
  }));
}

std::string Pattern::text() const {
  std::vector<std::string> parts;
  for (const Value& field : fields_.members()) {
    const auto place = field.key() == "event" ? parts.begin() : parts.end();
    parts.insert(place, quoteJson(field.key()) + ':' + jsonOnOneLine(field));
  }
  return fmt::format("{{{}}}", fmt::join(parts, ","));
}

}  // namespace anabasis::trace
