#include "app/screens/TitleMenuData.hpp"

#include <algorithm>
#include <iterator>

#include "content/LevelFiles.hpp"
#include "data/Fields.hpp"

namespace anabasis {
namespace {

TitleMenuData::Offer readOffer(const Value& object, bool needsLevel) {
  Fields fields{object};
  const Name level = needsLevel ? fields.required("level").name() : fields.name("level");
  TitleMenuData::Offer offer{std::string{level.text()}, fields.required("title").text(),
                             fields.text("about")};
  fields.finish();
  return offer;
}

/// Reads the rest of `fields`.
Challenge readChallenge(Fields& fields, Challenge::List list, std::string id,
                        std::vector<std::string> levels) {
  const Value* picture = fields.optional("picture");
  Challenge challenge{list,
                      std::move(id),
                      fields.required("title").text(),
                      fields.text("about"),
                      std::move(levels),
                      fields.required("par").duration(1.0F),
                      picture != nullptr ? *picture : Value{}};
  fields.finish();
  return challenge;
}

void readChallenges(const Value& object, const ContentFiles& files, TitleMenuData& menuData) {
  using enum Challenge::List;
  Fields lists{object};
  for (const Challenge::List list : {Levels, Duels}) {
    for (const Value& entry : lists.items(list == Levels ? "levels" : "duels")) {
      Fields fields{entry};
      const std::string level{fields.required("level").name().text()};
      if (Challenge challenge = readChallenge(fields, list, level, {level});
          findLevel(files, level)) {
        menuData.challenges.push_back(std::move(challenge));
      }
    }
  }
  if (const Value* entry = lists.optional("rush")) {
    std::vector<std::string> duels;
    for (const Challenge& duel : menuData.challengesIn(Duels)) {
      duels.push_back(duel.id);
    }
    Fields fields{*entry};
    if (Challenge rush = readChallenge(fields, Duels, "duels/rush", duels); !duels.empty()) {
      menuData.challenges.push_back(std::move(rush));
    }
  }
  lists.finish();
}

}  // namespace

std::vector<Challenge> TitleMenuData::challengesIn(Challenge::List list) const {
  std::vector<Challenge> found;
  std::ranges::copy_if(challenges, std::back_inserter(found),
                       [list](const Challenge& challenge) { return challenge.list == list; });
  return found;
}

TitleMenuData TitleMenuData::read(const ContentFiles& files) {
  const Value file = files.read("title.json");
  Fields fields{file};
  fields.format();
  TitleMenuData menuData{fields.name("music"), readOffer(fields.required("game"), false)};
  menuData.backdrop = fields.name("backdrop", Name{menuData.game.level}).text();
  for (const Value& trial : fields.items("trials")) {
    if (Offer offer = readOffer(trial, true); findLevel(files, offer.level)) {
      menuData.trials.push_back(std::move(offer));
    }
  }
  if (const Value* object = fields.optional("difficulties")) {
    Fields texts{*object};
    for (std::size_t index = 0; index < difficultyNames.size(); ++index) {
      menuData.difficulties.figures.at(index) = texts.text(difficultyNames.at(index));
    }
    texts.finish();
  }
  if (const Value* object = fields.optional("challenges")) {
    readChallenges(*object, files, menuData);
  }
  fields.finish();
  return menuData;
}

std::string titleOfLevel(const ContentFiles& files, const std::string& level) {
  try {
    const Value file = readLevelNamed(files, level);
    return Fields{file}.text("name", level);
  } catch (const DataError&) {
    // The fault is told when the level is entered.
    return level;
  }
}

}  // namespace anabasis
