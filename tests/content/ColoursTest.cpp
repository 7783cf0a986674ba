#include <gmock/gmock.h>

#include "content/Content.hpp"
#include "data/Json.hpp"
#include "entities/Recolouring.hpp"
#include "support/Scenario.hpp"

namespace anabasis {
namespace {

Layout hallWithSkeleton(const std::string& colours) {
  return {.spawns = {spawn("hero", 5),
                     spawn("skeleton", 9, 1, R"("with": {"colours": )" + colours + "}")}};
}

}  // namespace

TEST(Colours, AreInheritedKeyByKey) {
  const Content content{ContentFiles::shipped()};
  const auto parent =
      content.readLooseDefinition("green", parseJson(R"({"format": 1, "inherits": "cyclops",
          "colours": {"main": "#00ff00", "incision": "#000001", "#7C2A1C": "#0000ff"}})",
                                                     "green"));

  const auto heir = content.amend(
      *parent, parseJson(R"({"colours": {"incision": null, "figure": "#010203"}})", "with"));

  const Recolouring& colours = *heir->identity.colours;
  EXPECT_EQ(colours.main, 0x00ff00ffU);
  EXPECT_EQ(colours.figure, 0x010203ffU);
  EXPECT_FALSE(colours.incision);
  EXPECT_EQ(colours.swaps.at(0).from, 0x7c2a1cffU);
}

TEST(Colours, OfASpawnReachTheView) {
  Scenario scenario{hallWithSkeleton(R"({"main": "#c0392b"})")};

  const View view = scenario.simulation().view();

  EXPECT_EQ(view.find(scenario.entity("skeleton").id())->identity.colours->main, 0xc0392bffU);
}

TEST(Colours, ABadCodeOrKeyIsAFault) {
  for (const auto& [colours, cause] :
       {std::pair{R"({"main": "green"})", R"("#rrggbb", not "green")"},
        {R"({"#fff": "#000000"})", R"(not "#fff")"},
        {R"({"mian": "#000000"})", R"(did you mean "main")"}}) {
    const Layout layout = hallWithSkeleton(colours);
    EXPECT_THAT([&] { const Scenario scenario{layout}; },
                testing::ThrowsMessage<DataError>(testing::HasSubstr(cause)));
  }
}

}  // namespace anabasis
