#include "app/screens/TitleMenuData.hpp"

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

std::filesystem::path fileOfLevel(const std::string& level) {
  return "levels/" + level + ".json";
}

}  // namespace

TitleMenuData TitleMenuData::read(const ContentFiles& files) {
  const Value file = files.read("title.json");
  Fields fields{file};
  fields.format();
  TitleMenuData menuData{fields.name("music"), readOffer(fields.required("game"), false)};
  menuData.backdrop = fields.name("backdrop", Name{menuData.game.level}).text();
  for (const Value& trial : fields.items("trials")) {
    if (Offer offer = readOffer(trial, true); files.find(fileOfLevel(offer.level))) {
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
  fields.finish();
  return menuData;
}

std::string titleOfLevel(const ContentFiles& files, const std::string& level) {
  try {
    const Value file = files.read(fileOfLevel(level));
    return Fields{file}.text("name", level);
  } catch (const DataError&) {
    // The fault is told when the level is entered.
    return level;
  }
}

}  // namespace anabasis
