#pragma once

#include <string_view>
#include <vector>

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
  /// Layers in front of the play, from far to near.
  std::vector<BackdropLayer> foreground;
  /// The name of what is heard there. It may be empty.
  Name ambience;

  static RegionLook load(ArtLibrary& art, std::string_view region);
};

}  // namespace anabasis
