#include "world/save/ChallengeRecords.hpp"

#include <algorithm>
#include <limits>

#include <nlohmann/json.hpp>

#include "data/Fields.hpp"
#include "data/Json.hpp"
#include "data/JsonWriter.hpp"
#include "data/WriteFile.hpp"

namespace anabasis {
namespace {

/// Returns whether the run's time is the best.
bool mergeRecord(ChallengeRecords& records, const RecordKey& key, const ChallengeRecord& run) {
  const auto [place, isFirst] = records.try_emplace(key, run);
  ChallengeRecord& best = place->second;
  const bool isFaster = run.ticks < best.ticks;
  best.ticks = std::min(best.ticks, run.ticks);
  best.medals.insert(run.medals.begin(), run.medals.end());
  return isFirst || isFaster;
}

std::string recordsToJson(const ChallengeRecords& records) {
  using Json = nlohmann::ordered_json;
  Json list = Json::array();
  for (const auto& [key, record] : records) {
    Json medals = Json::array();
    for (const Medal medal : record.medals) {
      medals.push_back(nameOf(medal));
    }
    list.push_back({{"mod", key.mod},
                    {"challenge", key.challenge},
                    {"difficulty", nameOf(key.difficulty)},
                    {"assisted", key.assisted},
                    {"ticks", record.ticks},
                    {"medals", medals}});
  }
  return dumpJson(Json{{"format", 1}, {"records", list}}) + '\n';
}

}  // namespace

std::set<Medal> medalsOnOffer(int secrets) {
  std::set medals{Medal::Speed, Medal::Unhurt};
  if (secrets > 0) {
    medals.insert(Medal::Secrets);
  }
  return medals;
}

ChallengeRecord ChallengeRecord::of(const Tally& tally, Ticks par) {
  ChallengeRecord run{tally.ticks, medalsOnOffer(tally.secrets)};
  if (tally.ticks > par) {
    run.medals.erase(Medal::Speed);
  }
  if (tally.damage > 0 || tally.deaths > 0) {
    run.medals.erase(Medal::Unhurt);
  }
  if (tally.secretsFound < tally.secrets) {
    run.medals.erase(Medal::Secrets);
  }
  return run;
}

ChallengeRecords readRecords(const Value& file) {
  Fields fields{file};
  fields.format();
  ChallengeRecords records;
  for (const Value& object : fields.items("records")) {
    Fields entry{object};
    RecordKey key{.mod = entry.text("mod"), .challenge = entry.required("challenge").text()};
    key.difficulty = static_cast<Difficulty>(
        entry.required("difficulty")
            .indexIn("difficulty", {difficultyNames.begin(), difficultyNames.end()}));
    key.assisted = entry.boolean("assisted", false);
    ChallengeRecord record{entry.required("ticks").integer(0, std::numeric_limits<int>::max())};
    for (const Value& medal : entry.items("medals")) {
      record.medals.insert(
          static_cast<Medal>(medal.indexIn("medal", {medalNames.begin(), medalNames.end()})));
    }
    entry.finish();
    mergeRecord(records, key, record);
  }
  fields.finish();
  return records;
}

ChallengeRecords loadRecords(const std::filesystem::path& file) {
  std::error_code unused;
  return std::filesystem::exists(file, unused) ? readRecords(readJsonFile(file))
                                               : ChallengeRecords{};
}

bool addRecord(const std::filesystem::path& file, const RecordKey& key,
               const ChallengeRecord& run) {
  ChallengeRecords records = loadRecords(file);
  const bool isBest = mergeRecord(records, key, run);
  if (!file.empty()) {
    writeUserFile(file, recordsToJson(records));
  }
  return isBest;
}

}  // namespace anabasis
