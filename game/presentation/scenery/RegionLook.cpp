#include "presentation/scenery/RegionLook.hpp"

namespace anabasis {

RegionLook RegionLook::load(ArtLibrary& art, std::string_view region) {
  const Value file = readRegionFile(art.files(), region);
  Fields fields{file};
  fields.format();
  const Palette palette = Palette::read(fields.required("palette"));
  RegionLook look{palette, readSheetColours(fields.required("propColours")),
                  TerrainStyle{fields.required("terrain"), art},
                  Backdrop{fields.required("backdrop"), palette, art}};
  fields.finish();
  return look;
}

}  // namespace anabasis
