#include <fmt/format.h>
#include <gmock/gmock.h>

#include "components/health/HealthComponent.hpp"
#include "world/workbench/Desk.hpp"

namespace anabasis {
namespace {

std::string tilesetWithFoe(const char* kind) {
  return fmt::format(R"(<tileset>
      <tile id="0"><properties><property name="terrain" value="rock"/></properties></tile>
      <tile id="1"><properties><property name="kind" value="{}"/></properties></tile></tileset>)",
                     kind);
}

std::string templateWithHealth(int health) {
  return fmt::format(R"(<template><object type="skeleton"><properties>
      <property name="with.health" type="int" value="{}"/></properties></object></template>)",
                     health);
}

constexpr const char* brawlAsTmx = R"(<map width="24" height="6" tilewidth="1" tileheight="1">
    <tileset firstgid="1" source="tiles.tsx"/>
    <layer width="24" height="1" offsety="5"><data encoding="csv">
      1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1</data></layer>
    <objectgroup><object id="1" type="hero" x="11" y="5"/>
      <object id="2" name="captain" template="captain.tx" x="2" y="5"/>
      <object id="3" gid="2" x="20" y="5"/></objectgroup></map>)";

}  // namespace

TEST(TiledReload, FollowsTheMapItsTilesetAndItsTemplateEvenFromBeforeTheyExist) {
  Desk desk;
  desk.saveFile("levels/tiles.tsx", tilesetWithFoe("urn"));
  desk.saveFile("levels/brawl.tmx", brawlAsTmx);
  EXPECT_THAT(desk.live.faults(), testing::ElementsAre(testing::HasSubstr("there is no template")));

  desk.saveFile("levels/captain.tx", templateWithHealth(7));
  EXPECT_EQ(desk.entity("captain").get<HealthComponent>().max(), 7);
  desk.saveFile("levels/captain.tx", templateWithHealth(70));
  EXPECT_EQ(desk.entity("captain").get<HealthComponent>().max(), 70);
  desk.saveFile("levels/tiles.tsx", tilesetWithFoe("hound"));
  EXPECT_NO_THROW(desk.entity("hound-1"));
}

TEST(TiledReload, TheInspectorRefusesToEditAMapAndLeavesItsBytes) {
  Desk desk;
  desk.saveFile("levels/tiles.tsx", tilesetWithFoe("urn"));
  desk.saveFile("levels/captain.tx", templateWithHealth(7));
  desk.saveFile("levels/brawl.tmx", brawlAsTmx);

  EXPECT_FALSE(
      desk.live.tryEdit({desk.live.editor().levelFile(), {"name"}, R"("New")"}, desk.bench));
  EXPECT_THAT(desk.live.faults(),
              testing::ElementsAre(testing::HasSubstr(R"(change "name" in Tiled)")));
  desk.live.save();
  EXPECT_EQ(readWholeFile(desk.folder.path() / "levels/brawl.tmx"), brawlAsTmx);
}

}  // namespace anabasis
