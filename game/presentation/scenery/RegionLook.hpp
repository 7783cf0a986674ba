#pragma once

#include <string_view>

#include "presentation/scenery/Backdrop.hpp"
#include "presentation/scenery/TerrainStyle.hpp"

namespace anabasis {

/// All of regions/<name>.json.
struct RegionLook {
  Palette palette;
  Palette propColours;
  bool propsShaded = false;
  TerrainStyle terrain;
  Backdrop backdrop;

  static RegionLook load(ArtLibrary& art, std::string_view region);
};

}  // namespace anabasis
