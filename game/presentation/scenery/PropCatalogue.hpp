#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "presentation/scenery/SceneryPiece.hpp"
#include "presentation/scenery/TerrainShape.hpp"

namespace anabasis {

/// A prop where a level puts it.
struct SceneryDecor {
  Name prop;
  Vec2 foot;
  float scale = 1.0F;
  bool flipped = false;
};

/// The content's props, each read when it is first placed.
class PropCatalogue {
 public:
  /// Props are painted in the figure and incision of `colours`, and may be `shaded` by the sky.
  PropCatalogue(ArtLibrary& art, Palette colours, bool shaded);

  std::vector<std::string> names() const;

  /// The pieces of one prop, back to front, at their places in the level. An unknown prop is a
  /// DataError that offers the nearest name.
  std::vector<SceneryPiece> place(const SceneryDecor& decor, const TerrainShape& terrain);

 private:
  enum class Fit : std::uint8_t { AtFoot, AtCeiling, UpToCeiling };
  struct Part {
    SceneryPiece piece;
    Fit fit = Fit::AtFoot;
  };

  const std::vector<Part>& partsOf(const Name& prop);

  ArtLibrary& art_;
  Palette colours_;
  bool shaded_;
  Value props_;
  std::map<Name, std::vector<Part>> parts_;
};

}  // namespace anabasis
