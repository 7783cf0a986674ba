#include "world/save/BestScores.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "data/Fields.hpp"
#include "data/Json.hpp"
#include "data/JsonWriter.hpp"
#include "data/WriteFile.hpp"
#include "platform/system/UserFolders.hpp"

namespace anabasis {

BestScores::BestScores(std::filesystem::path file, std::ostream& warnings)
    : file_(std::move(file)), warnings_(warnings) {
  try {
    if (std::error_code unused; std::filesystem::exists(file_, unused)) {
      load();
    }
  } catch (const DataError& error) {
    warnings_ << error.what()
              << "\nBest scores will not be saved until that file is mended or removed.\n";
    file_.clear();
  }
}

std::filesystem::path BestScores::usualFile() {
  return userDataFile("scores.json");
}

int BestScores::of(const std::string& level, Difficulty difficulty) const {
  const auto found = scores_.find(level);
  return found != scores_.end() ? found->second[difficulty] : 0;
}

void BestScores::offer(const std::string& level, Difficulty difficulty, int score) {
  if (score <= of(level, difficulty)) {
    return;
  }
  scores_[level].figures.at(static_cast<std::size_t>(difficulty)) = score;
  try {
    // Another copy of the game may have written since.
    if (std::error_code unused; std::filesystem::exists(file_, unused)) {
      load();
    }
    if (!file_.empty()) {
      save();
    }
  } catch (const DataError& error) {
    warnings_ << error.what() << '\n';
    file_.clear();
  }
}

void BestScores::load() {
  const Value file = readJsonFile(file_);
  Fields fields{file};
  fields.format();
  for (const Value& level : fields.members("best")) {
    Fields best{level};
    for (std::size_t index = 0; index < difficultyNames.size(); ++index) {
      int& known = scores_[level.key()].figures.at(index);
      known = std::max(known, best.integer(difficultyNames.at(index), 0, 0));
    }
    best.finish();
  }
  fields.finish();
}

void BestScores::save() const {
  std::map<std::string, nlohmann::ordered_json> levels;
  for (const auto& [level, best] : scores_) {
    for (std::size_t index = 0; index < difficultyNames.size(); ++index) {
      levels[level][std::string{difficultyNames.at(index)}] = best.figures.at(index);
    }
  }
  const nlohmann::ordered_json json{{"format", 1}, {"best", levels}};
  writeUserFile(file_, dumpJsonOnOneLine(json) + '\n');
}

}  // namespace anabasis
