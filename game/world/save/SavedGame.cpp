#include "world/save/SavedGame.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include <nlohmann/json.hpp>

#include "data/Fields.hpp"
#include "data/JsonWriter.hpp"

namespace anabasis {
namespace {

/// In the order of QuestLog::Stage.
constexpr std::array<std::string_view, 4> questStages{"unheard", "active", "done", "failed"};
constexpr int largestCount = std::numeric_limits<int>::max();

std::map<Name, int> readItemCounts(const std::vector<Value>& members, int most) {
  std::map<Name, int> counts;
  for (const Value& count : members) {
    counts[count.keyName()] = count.integer(0, most);
  }
  return counts;
}

QuestLog readQuestLog(const Value& value) {
  Fields fields{value};
  const std::size_t stage =
      fields.required("stage").indexIn("stage", {questStages.begin(), questStages.end()});
  QuestLog quest{static_cast<QuestLog::Stage>(stage), fields.text("title"), fields.name("wants"),
                 fields.integer("count", 0, 0)};
  fields.finish();
  return quest;
}

void readLevelRecord(const Value& value, SavedGame& game) {
  Fields fields{value};
  const auto count = [&fields](std::string_view key) {
    return fields.integer(key, 0, 0, largestCount);
  };
  game.tallies[value.key()] = {count("ticks"), count("deaths"), count("secretsFound"),
                               count("secrets"), count("damage")};
  std::set<Name>& gone = game.progress.gone[value.key()];
  for (const Value& id : fields.items("gone")) {
    gone.insert(id.name());
  }
  fields.finish();
}

nlohmann::ordered_json nameOrNull(const Name& name) {
  return name.empty() ? nlohmann::ordered_json() : nlohmann::ordered_json(name.text());
}

nlohmann::ordered_json itemCountsToJson(const std::map<Name, int>& counts) {
  std::map<std::string, int> members;
  for (const auto& [item, count] : counts) {
    members.emplace(item.text(), count);
  }
  return members;
}

nlohmann::ordered_json levelRecordsToJson(const SavedGame& game) {
  std::map<std::string, nlohmann::ordered_json> records;
  for (const auto& [level, tally] : game.tallies) {
    nlohmann::ordered_json gone = nlohmann::ordered_json::array();
    if (const auto ids = game.progress.gone.find(level); ids != game.progress.gone.end()) {
      std::ranges::transform(ids->second, std::back_inserter(gone), nameOrNull);
    }
    records[level] = {{"ticks", tally.ticks},     {"deaths", tally.deaths},
                      {"damage", tally.damage},   {"secretsFound", tally.secretsFound},
                      {"secrets", tally.secrets}, {"gone", gone}};
  }
  return records;
}

}  // namespace

Tally SavedGame::total() const {
  Tally sum;
  for (const auto& entry : tallies) {
    sum += entry.second;
  }
  return sum;
}

SavedGame readSavedGame(const Value& file) {
  Fields fields{file};
  fields.format(SavedGame::format);
  SavedGame game;
  game.difficulty = static_cast<Difficulty>(
      fields.required("difficulty")
          .indexIn("difficulty", {difficultyNames.begin(), difficultyNames.end()}));
  game.seed = fields.required("seed").unsigned64();
  game.level = fields.required("level").text();
  game.checkpoint = fields.name("checkpoint");
  game.finished = fields.boolean("finished", false);
  Belongings& belongings = game.progress.belongings;
  belongings.gold = fields.required("gold").integer(0, Belongings::mostGold);
  belongings.owned = readItemCounts(fields.members("owned"), Belongings::mostOfAnItem);
  belongings.bought = readItemCounts(fields.members("bought"), largestCount / 2);
  belongings.quest = readQuestLog(fields.required("quest"));
  for (const Value& level : fields.members("levels")) {
    readLevelRecord(level, game);
  }
  fields.finish();
  return game;
}

std::string toJson(const SavedGame& game) {
  const Belongings& belongings = game.progress.belongings;
  const QuestLog& quest = belongings.quest;
  return dumpJson(
      nlohmann::ordered_json{{"format", SavedGame::format},
                             {"difficulty", nameOf(game.difficulty)},
                             {"seed", game.seed},
                             {"level", game.level},
                             {"checkpoint", nameOrNull(game.checkpoint)},
                             {"finished", game.finished},
                             {"gold", belongings.gold},
                             {"owned", itemCountsToJson(belongings.owned)},
                             {"bought", itemCountsToJson(belongings.bought)},
                             {"quest",
                              {{"stage", questStages.at(static_cast<std::size_t>(quest.stage))},
                               {"title", quest.title},
                               {"wants", nameOrNull(quest.wants)},
                               {"count", quest.count}}},
                             {"levels", levelRecordsToJson(game)}});
}

}  // namespace anabasis
