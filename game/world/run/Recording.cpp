#include "world/run/Recording.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "data/Fields.hpp"
#include "data/JsonWriter.hpp"
#include "data/WriteFile.hpp"

namespace anabasis {
namespace {

InputScript readInputs(const Value& list) {
  const std::vector<std::string> names{buttonNames.begin(), buttonNames.end()};
  InputScript script;
  Ticks latest = 0;
  Faults faults;
  for (const Value& entry : list.items()) {
    faults.attempt([&] {
      Fields fields{entry};
      const Value& tickValue = fields.required("tick");
      const Ticks tick = tickValue.integer(0, longestRun);
      if (tick < latest) {
        tickValue.fail(fmt::format("ticks must be in order, but {} follows {}", tick, latest));
      }
      latest = tick;
      InputFrame held;
      for (const Value& button : fields.required("hold").items()) {
        held.set(static_cast<Button>(button.indexIn("button", names)), true);
      }
      fields.finish();
      script.hold(tick, held);
    });
  }
  faults.throwIfAny();
  return script;
}

nlohmann::ordered_json changeToJson(const InputScript::Change& change) {
  nlohmann::ordered_json held = nlohmann::ordered_json::array();
  for (std::size_t index = 0; index < buttonNames.size(); ++index) {
    if (change.held.holds(static_cast<Button>(index))) {
      held.push_back(buttonNames.at(index));
    }
  }
  return {{"tick", change.tick}, {"hold", held}};
}

}  // namespace

void InputScript::hold(Ticks tick, InputFrame held) {
  if (held != at(tick)) {
    changes_.push_back({tick, held});
  }
}

InputFrame InputScript::at(Ticks tick) const {
  const Ticks within = period_ ? tick % *period_ : tick;
  const auto next = std::ranges::upper_bound(changes_, within, {}, &Change::tick);
  return next == changes_.begin() ? InputFrame{} : std::prev(next)->held;
}

Recording readRecording(const Value& file) {
  Fields fields{file};
  fields.format();
  Recording recording{.inputs = readInputs(fields.required("inputs")),
                      .level = fields.text("level")};
  if (const Value* period = fields.optional("repeatEvery")) {
    const std::vector<InputScript::Change>& changes = recording.inputs.changes();
    const Ticks shortest = changes.empty() ? 1 : changes.back().tick + 1;
    recording.inputs.repeatEvery(period->integer(shortest, longestRun));
  }
  RunSettings& settings = recording.settings;
  if (const Value* seed = fields.optional("seed")) {
    settings.seed = seed->unsigned64();
  }
  if (const Value* difficulty = fields.optional("difficulty")) {
    settings.difficulty = static_cast<Difficulty>(
        difficulty->indexIn("difficulty", {difficultyNames.begin(), difficultyNames.end()}));
  }
  if (const Value* ticks = fields.optional("ticks")) {
    recording.ticks = ticks->integer(0, longestRun);
  }
  if (const Value* start = fields.optional("campaign")) {
    recording.campaign = readSavedGame(*start);
  }
  settings.invulnerable = fields.boolean("invulnerable", settings.invulnerable);
  settings.tokens = fields.boolean("tokens", settings.tokens);
  settings.respawns = fields.boolean("respawns", settings.respawns);
  fields.finish();
  return recording;
}

std::string toJson(const Recording& recording) {
  using Json = nlohmann::ordered_json;
  const RunSettings& settings = recording.settings;
  Json json{{"format", 1},
            {"level", recording.level},
            {"seed", settings.seed},
            {"difficulty", nameOf(settings.difficulty)},
            {"invulnerable", settings.invulnerable},
            {"tokens", settings.tokens},
            {"respawns", settings.respawns},
            {"ticks", recording.ticks ? Json(*recording.ticks) : Json()}};
  if (const std::optional<Ticks> period = recording.inputs.period()) {
    json["repeatEvery"] = *period;
  }
  if (recording.campaign) {
    json["campaign"] = Json::parse(toJson(*recording.campaign));
  }
  // Indented, each change would take five lines or more. So the list is written empty, and then
  // filled with one change a line.
  json["inputs"] = Json::array();
  std::string changes;
  for (const InputScript::Change& change : recording.inputs.changes()) {
    changes += (changes.empty() ? "\n    " : ",\n    ") + dumpJsonOnOneLine(changeToJson(change));
  }
  std::string text = dumpJson(json) + '\n';
  return text.insert(text.rfind(']'), changes + "\n  ");
}

void writeRecording(const Recording& recording, const std::filesystem::path& path) {
  writeFile(path, toJson(recording));
}

}  // namespace anabasis
