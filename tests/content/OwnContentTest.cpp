#include <gmock/gmock.h>

#include "content/Content.hpp"
#include "content/PropList.hpp"
#include "support/Faulty.hpp"
#include "support/Scenario.hpp"
#include "support/TemporaryFolder.hpp"

namespace anabasis {

TEST(OwnContent, AKindMayHaveTheRiversSymbol) {
  const TemporaryFolder folder;
  folder.write("creatures/eel.json", R"({"format": 1, "inherits": "skeleton", "symbol": "~"})");
  folder.write("levels/pond.json", R"({"format": 1, "map": ["...", "@.~", "###"]})");
  const Content content{ContentFiles::shipped(folder.path())};

  const Level level = content.loadLevel("pond");

  EXPECT_EQ(level.spawns.back().label, Name{"eel-1"});
  EXPECT_EQ(level.map.at(2, 1), Tile::Empty);
  for (const std::string& id : ContentFiles::shipped().namesIn("levels")) {
    EXPECT_EQ(content.loadLevel(id).spawns.size(), shippedContent().loadLevel(id).spawns.size())
        << id;
  }
}

TEST(OwnContent, APropTakesThePlaceOfTheGamesButTwoOfItsOwnRegionsMayNotClash) {
  const TemporaryFolder folder;
  const std::string mine = R"({"format": 1, "props": {"waterfall": {"sheet": "mine"}}})";
  folder.write("main/props.json", mine);
  folder.write("region/props/mine.json", mine);
  folder.write("clash/props/mine.json", mine);
  folder.write("clash/props/yours.json", mine);

  for (const char* mod : {"main", "region"}) {
    const Value props = readPropList(ContentFiles::shipped(folder.path() / mod));
    EXPECT_EQ(props.find("waterfall")->find("sheet")->text(), "mine") << mod;
  }
  EXPECT_THAT(faultOf([&] { readPropList(ContentFiles::shipped(folder.path() / "clash")); }),
              testing::HasSubstr("already defines this prop"));
}

}  // namespace anabasis
