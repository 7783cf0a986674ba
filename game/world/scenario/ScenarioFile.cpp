#include "world/scenario/ScenarioFile.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "content/LevelReader.hpp"
#include "data/Fields.hpp"
#include "data/Json.hpp"
#include "data/Spelling.hpp"

namespace anabasis {
namespace {

namespace fs = std::filesystem;

Level readLevelOfTest(const Value& level, const fs::path& folder, const Content& content) {
  if (!level.is(Value::Type::Text)) {
    return readLevel("scenario", level, content);
  }
  const fs::path beside = folder / level.text();
  std::error_code missing;
  try {
    const bool isBeside =
        fs::is_regular_file(beside, missing) || fs::path{level.text()}.has_parent_path();
    return content.loadLevel(isBeside ? beside.string() : level.text());
  } catch (const DataError& error) {
    level.fail(fmt::format("the level cannot be played:\n{}", error.what()));
  }
}

/// These keys mean what they do in an input file, so that file's reader has them.
Recording readPlanOfTest(Fields& fields, const fs::path& folder) {
  const Place& place = fields.object().place();
  const Value* inputs = fields.optional("inputs");
  Value file{Value::Type::Object, place};
  if (inputs != nullptr && inputs->is(Value::Type::Text)) {
    file = readJsonFile(folder / inputs->text());
    file.members();
  } else {
    file.set("format", {Value::Type::Number, place, 1});
    file.set("inputs", inputs != nullptr ? *inputs : Value{Value::Type::List, place});
  }
  for (const char* key : {"ticks", "difficulty", "invulnerable", "tokens", "repeatEvery"}) {
    if (const Value* value = fields.optional(key)) {
      file.set(key, *value);
    }
  }
  return readRecording(file);
}

void checkSpawnId(const Value& id, const Level& level, const Content& content) {
  std::vector<std::string> ids;
  for (const Spawn& spawn : level.spawns) {
    ids.emplace_back(spawn.label.text());
  }
  const auto withoutNumber = [](const std::string& name, char mark) {
    const std::size_t at = name.find_last_not_of("0123456789");
    const bool hasNumber = at != std::string::npos && name[at] == mark && at + 1 < name.size();
    return hasNumber ? name.substr(0, at) : name;
  };
  // Loot is named after what dropped it, and what is summoned after its kind, each with a number.
  const std::string text = withoutNumber(id.text(), '/');
  const std::string kind = withoutNumber(text, '-');
  const bool isOfAKind = kind != text && content.definitions().contains(kind);
  if (!isOfAKind && std::ranges::count(ids, text) == 0) {
    id.fail(unknownName("spawn id", text, ids));
  }
}

void checkAttackName(const Value& attack, const Level& level, const Content& content) {
  std::set<std::string> names;
  const auto add = [&names](const Definition& definition) {
    if (const Value* attacks = definition.source.find("attacks");
        attacks != nullptr && attacks->is(Value::Type::Object)) {
      for (const Value& entry : attacks->members()) {
        names.insert(entry.key());
      }
    }
  };
  for (const auto& [kind, definition] : content.definitions()) {
    add(*definition);
  }
  for (const Spawn& spawn : level.spawns) {
    add(*spawn.definition);
  }
  if (!names.contains(attack.text())) {
    attack.fail(unknownName("attack", attack.text(), {names.begin(), names.end()}));
  }
}

/// Refuses a pattern that this test's trace could never match, since a "never" would pass by it.
trace::Pattern readPatternOf(const ScenarioTest& test, Value fields, const Content& content) {
  trace::Pattern pattern{std::move(fields)};
  for (const Value& field : pattern.fields().members()) {
    if (field.is(Value::Type::Text) && (field.key() == "entity" || field.key() == "source")) {
      checkSpawnId(field, test.level, content);
    } else if (field.key() == "attack") {
      checkAttackName(field, test.level, content);
    }
  }
  const auto keyMissingFor = [&test](const std::string& event) -> std::string_view {
    if (event == "state" && test.sample == 0) {
      return "sample";
    }
    if (event == "lull" && test.lulls == 0) {
      return "lulls";
    }
    return event == "level" && !test.bot ? "bot" : "";
  };
  const std::vector<std::string>& events = pattern.events();
  if (std::ranges::none_of(events, &std::string_view::empty, keyMissingFor)) {
    pattern.fields().fail(fmt::format(R"(the trace has no "{}" lines unless the test has "{}")",
                                      events.front(), keyMissingFor(events.front())));
  }
  return pattern;
}

/// Removes a key that is the test's, and no field of the trace.
std::optional<int> takeCount(Value& pattern, std::string_view key) {
  pattern.members();
  const Value* value = pattern.find(key);
  const std::optional<int> count =
      value != nullptr ? std::optional{value->integer(0, longestRun)} : std::nullopt;
  pattern.erase(key);
  return count;
}

void readPatterns(ScenarioTest& test, Fields& fields, const Content& content, Faults& faults) {
  for (Value entry : fields.items("expect")) {
    faults.attempt([&] {
      const std::optional<Ticks> after = takeCount(entry, "after");
      test.expected.push_back({readPatternOf(test, entry, content), after});
    });
  }
  for (const Value& entry : fields.items("never")) {
    faults.attempt([&] { test.counted.push_back({readPatternOf(test, entry, content)}); });
  }
  for (Value entry : fields.items("count")) {
    faults.attempt([&] {
      const std::optional<int> times = takeCount(entry, "times");
      if (!times) {
        entry.fail(R"(a pattern in "count" needs "times")");
      }
      test.counted.push_back({readPatternOf(test, entry, content), *times});
    });
  }
}

ScenarioTest readScenarioTest(const Value& entry, const fs::path& folder, const Content& content) {
  Fields fields{entry};
  ScenarioTest test{.name = fields.required("name").text(),
                    .level = readLevelOfTest(fields.required("level"), folder, content),
                    .plan = readPlanOfTest(fields, folder),
                    .sample = fields.integer("sample", 0, 1),
                    .lulls = fields.integer("lulls", 0, 1, 3600)};
  for (const Value& seed : fields.items("seeds")) {
    test.seeds.push_back(seed.unsigned64());
  }
  if (test.seeds.empty()) {
    test.seeds.push_back(test.plan.settings.seed);
  }
  if (const Value* bot = fields.optional("bot")) {
    if (!test.plan.inputs.changes().empty()) {
      bot->fail(R"(a test has "inputs" or a "bot", and not both)");
    }
    test.bot =
        static_cast<BotStyle>(bot->indexIn("bot", {botStyleNames.begin(), botStyleNames.end()}));
    test.plan.settings.respawns = true;
  }
  Faults faults;
  readPatterns(test, fields, content, faults);
  faults.attempt([&] { fields.finish(); });
  faults.throwIfAny();
  if (test.expected.empty() && test.counted.empty()) {
    entry.fail(R"(this test cannot fail: give it a pattern in "expect", "never" or "count")");
  }
  return test;
}

}  // namespace

std::vector<ScenarioTest> readScenarios(const Value& file, const fs::path& folder,
                                        const Content& content) {
  Fields fields{file};
  fields.format();
  const Value& list = fields.required("tests");
  fields.finish();
  if (list.items().empty()) {
    list.fail("there are no tests");
  }
  std::vector<ScenarioTest> tests;
  Faults faults;
  for (const Value& entry : list.items()) {
    faults.attempt([&] { tests.push_back(readScenarioTest(entry, folder, content)); });
  }
  faults.throwIfAny();
  return tests;
}

}  // namespace anabasis
