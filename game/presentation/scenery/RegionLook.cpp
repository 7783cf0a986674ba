#include "presentation/scenery/RegionLook.hpp"

namespace anabasis {

RegionLook RegionLook::load(ArtLibrary& art, std::string_view region) {
  const Value file = readRegionFile(art.files(), region);
  Fields fields{file};
  fields.format();
  Fields props{fields.required("props")};
  RegionLook look{Palette::read(fields.required("palette")),
                  readSheetColours(props.required("colours")), props.boolean("shaded", false),
                  TerrainStyle{fields.required("terrain"), art},
                  Backdrop{fields.required("backdrop"), art}};
  if (const Value* foreground = fields.optional("foreground")) {
    Fields planes{*foreground};
    for (const Value& layer : planes.items("layers")) {
      look.foreground.emplace_back(layer, art);
    }
    planes.finish();
  }
  look.ambience = fields.name("ambience");
  props.finish();
  fields.finish();
  return look;
}

}  // namespace anabasis
