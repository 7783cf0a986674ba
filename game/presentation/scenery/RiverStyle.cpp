#include "presentation/scenery/RiverStyle.hpp"

#include "data/Fields.hpp"
#include "presentation/scenery/SceneryPiece.hpp"

namespace anabasis {
namespace {

constexpr std::string_view standardRiverSheet = "scenery/rivers";

RiverStyle darkWater(ArtLibrary& art) {
  const Palette water{.figure = {0x23, 0x45, 0x52}, .incision = {0xf4, 0xe6, 0xc8}};
  const SpriteSheet& sheet = art.sheet(standardRiverSheet, water);
  return {.body = water.figure, .crest = sheet.sprite("wave"), .eddy = sheet.sprite("ripple")};
}

}  // namespace

RiverStyle RiverStyle::read(const Value* definition, ArtLibrary& art) {
  if (definition == nullptr) {
    return darkWater(art);
  }
  Fields fields{*definition};
  const Palette colours = readSheetColours(fields.required("colours"));
  const Value* path = fields.optional("sheet");
  const SpriteSheet& sheet =
      art.sheet(path != nullptr ? std::string_view{path->text()} : standardRiverSheet, colours);
  RiverStyle style{.body = colours.figure,
                   .crest = sheet.spriteNamedBy(fields.required("crest")),
                   .eddy = sheet.spriteNamedBy(fields.required("eddy"))};
  if (const Value* glow = fields.optional("glow")) {
    style.glow = readColour(*glow);
  }
  style.driftTilesPerSecond = fields.number("drift", style.driftTilesPerSecond, -10.0F, 10.0F);
  style.heave = fields.number("heave", style.heave, 0.0F, 0.9F);
  style.beatsPerSecond = fields.number("beat", style.beatsPerSecond, 0.0F, 3.0F);
  fields.finish();
  return style;
}

}  // namespace anabasis
