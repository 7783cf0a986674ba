#include <algorithm>

#include <gmock/gmock.h>

#include "content/PropList.hpp"
#include "support/Mod.hpp"

namespace anabasis {
namespace {

constexpr const char* toughSkeleton = R"({"format": 1, "inherits": "skeleton", "health": 999})";

int healthIn(const Definition& definition) {
  return definition.source.find("health")->integer();
}

int healthOfKind(const Content& content, const std::string& kind) {
  return healthIn(*content.definitions().at(kind));
}

/// Every shipped level loads, and each spawn has the size and the parts that it has with no mod.
void expectTheShippedCast(const Content& content) {
  for (const std::string& id : ContentFiles::shipped().namesIn("levels")) {
    const Level level = content.loadLevel(id);
    const Level usual = shippedContent().loadLevel(id);
    ASSERT_EQ(level.spawns.size(), usual.spawns.size()) << id;
    for (std::size_t index = 0; index < level.spawns.size(); ++index) {
      const Definition& own = *level.spawns[index].definition;
      const Definition& expected = *usual.spawns[index].definition;
      EXPECT_EQ(own.size, expected.size) << id << ": " << usual.spawns[index].label.text();
      EXPECT_EQ(own.builders.size(), expected.builders.size()) << id;
    }
  }
}

}  // namespace

TEST(OlderMod, KeepsItsOwnKindAndLeavesTheGamesToTheGamesLevels) {
  const Mod mod{{{"creatures/hound.json", toughSkeleton},
                 {"creatures/target.json", toughSkeleton},
                 {"objects/Column.json", R"({"format": 1, "size": [3, 3]})"},
                 {"creatures/pup.json", R"({"format": 1, "inherits": "hound"})"},
                 {"levels/yard.json", R"({"format": 1, "map": ["....", "....", "@...", "####"],
                    "spawns": [{"kind": "target", "x": 2, "y": 1}]})"}}};

  EXPECT_EQ(healthIn(*mod.content().loadLevel("yard").spawns.back().definition), 999);
  EXPECT_EQ(healthOfKind(mod.content(), "pup"), 999);
  EXPECT_EQ(healthOfKind(mod.content(), "shipped_hound"), healthOfKind(shippedContent(), "hound"));
  expectTheShippedCast(mod.content());
}

TEST(OlderMod, MayUseEveryNewerNameAtOnce) {
  const std::map<std::string, std::string> textByFolder{
      {"creatures", toughSkeleton},
      {"objects", R"({"format": 1, "size": [7, 7]})"},
      {"items", R"({"format": 1, "title": "Mine", "text": "Mine."})"},
      {"behaviors", R"({attack: {name: "mine"}})"}};
  const ContentFiles game = ContentFiles::shipped();
  Mod::Files files;
  for (const auto& [folder, text] : textByFolder) {
    for (const std::string& name : game.pathsBelow(folder)) {
      const std::string path = (std::filesystem::path{folder} / name).string();
      if (game.read(path).find("edition") != nullptr) {
        files.emplace_back(path, text);
      }
    }
  }
  ASSERT_GT(files.size(), 40U);

  expectTheShippedCast(Mod{files}.content());
}

TEST(OlderMod, ReplacesANewerKindWithAFileThatHasTheEdition) {
  const Mod mod{{{"creatures/hound.json",
                  R"({"format": 1, "edition": 2, "inherits": "skeleton", "health": 999})"}}};

  EXPECT_EQ(healthOfKind(mod.content(), "hound"), 999);
  EXPECT_FALSE(mod.content().definitions().contains("shipped_hound"));
}

TEST(OlderMod, DoesNotTakeAGiftsPowerWithAnItemOfItsName) {
  const Mod mod{{{"items/horn.json", R"({"format": 1, "title": "Cup", "text": "Wine."})"}}};
  const ItemCatalogue& items = mod.content().items();

  EXPECT_EQ(std::ranges::find(items, Name{"horn"}, &ItemSpec::name)->title, "Cup");
  EXPECT_TRUE(mod.content().loadLevel("nether").gifts.at(0).abilities.rams);
  EXPECT_EQ(mod.content().definitions().at("horn")->source.find("gift")->find("item")->text(),
            "shipped_horn");
}

TEST(OlderMod, PassesItsChangesOnToAChampionOnlyIfTheyFit) {
  const auto champion = [](const Mod& mod) {
    return mod.content().definitions().at("champion_minotaur");
  };
  const Mod unfit{{{"creatures/minotaur.json", R"({"format": 1, "inherits": "skeleton"})"}}};
  const Mod fit{{{"creatures/creature.json", R"({"format": 1, "abstract": true, "size": [1, 2],
      "health": 9, "movement": {}, "sight": {}, "tokens": {}, "sprite": "urn"})"}}};

  EXPECT_EQ(healthOfKind(unfit.content(), "minotaur"), healthOfKind(shippedContent(), "skeleton"));
  EXPECT_EQ(champion(unfit)->builders.size(),
            shippedContent().definitions().at("champion_minotaur")->builders.size());
  EXPECT_NO_THROW(unfit.content().loadLevel("duel-minotaur"));
  EXPECT_EQ(champion(fit)->identity.sprite, Name{"urn"});
}

TEST(OlderMod, KeepsItsOwnTokenPools) {
  const auto pool = [](const std::string& tag) {
    return R"({"format": 1, "count": 7, "cooldown": 1, "tag": ")" + tag + R"("})";
  };
  const Mod mod{{{"tokens/flock.json", pool("AIToken.Attack.Flock")},
                 {"tokens/retinue_gorgon.json", pool("AIToken.Attack.Mine")}}};

  std::map<std::string, int> counts;
  for (const AITokenData& data : mod.content().tokenPools({}, Difficulty::Normal)) {
    counts[std::string{data.tag.text()}] += data.count;
  }

  EXPECT_EQ(counts["AIToken.Attack.Flock"], 7);
  EXPECT_EQ(counts["AIToken.Attack.Mine"], 7);
  EXPECT_EQ(counts["AIToken.Attack.Gorgon"], 1);
}

TEST(OlderMod, KeepsItsOwnFigureAndSheet) {
  const Mod mod{{{"figures/hound.json", R"({"format": 1, "sheets": ["figures/hound"]})"},
                 {"art/figures/hound.atlas.json", R"({"format": 1})"},
                 {"art/figures/zeus.atlas.json", R"({"format": 1})"}}};
  const auto sheetOf = [&](const std::string& figure) {
    return mod.content().files().read(figure).find("sheets")->items().back().text();
  };

  EXPECT_EQ(mod.content().definitions().at("hound")->identity.figure, Name{"shipped_hound"});
  EXPECT_EQ(sheetOf("figures/hound.json"), "figures/hound");
  EXPECT_EQ(sheetOf("figures/zeus.json"), "figures/zeus");
#ifndef ANABASIS_HEADLESS
  // Only a build that bakes art has sheets of its own to keep.
  EXPECT_EQ(sheetOf("figures/shipped_hound.json"), "figures/shipped_hound");
  EXPECT_EQ(sheetOf("figures/champion_zeus.json"), "figures/shipped_zeus");
#endif
}

TEST(OlderMod, LaysItsCataloguesOverTheGames) {
  const Mod mod{{{"props/dungeon.json", R"({"format": 1, "props": {}})"},
                 {"sprites.json", R"({"format": 1, "sheet": "mine", "objects": {"cage": {}}})"},
                 {"effects.json", R"({"format": 1, "cues": {"hit": null}})"}}};
  const Value sprites = mod.content().files().read("sprites.json");
  const Value effects = mod.content().files().read("effects.json");

  EXPECT_EQ(readPropList(mod.content().files()).members().size(),
            readPropList(ContentFiles::shipped()).members().size());
  EXPECT_TRUE(sprites.find("objects")->find("cage")->members().empty());
  EXPECT_EQ(sprites.find("objects")->find("urn")->find("sheet")->text(), "objects");
  EXPECT_EQ(effects.find("cues")->find("hit"), nullptr);
  EXPECT_NE(effects.find("cues")->find("phase"), nullptr);
}

}  // namespace anabasis
