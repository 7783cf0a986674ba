#include "presentation/scenery/PropCatalogue.hpp"

#include <algorithm>

#include "content/PropList.hpp"
#include "data/Spelling.hpp"

namespace anabasis {
namespace {

/// Under open sky, what reaches for a ceiling ends this many tiles up, well out of sight.
constexpr int highestCeiling = 64;

}  // namespace

PropCatalogue::PropCatalogue(ArtLibrary& art, Palette colours, bool shaded)
    : art_(art), colours_(std::move(colours)), shaded_(shaded), props_(readPropList(art.files())) {}

std::vector<std::string> PropCatalogue::names() const {
  std::vector<std::string> names;
  for (const Value& prop : props_.members()) {
    names.push_back(prop.key());
  }
  return names;
}

std::vector<SceneryPiece> PropCatalogue::place(const SceneryDecor& decor,
                                               const TerrainShape& terrain) {
  const float ceiling = terrain.ceilingAbove(decor.foot + Vec2{0.0F, 0.01F}, highestCeiling);
  std::vector<SceneryPiece> pieces;
  for (auto [piece, fit] : partsOf(decor.prop)) {
    const Vec2 anchor{decor.foot.x, fit == Fit::AtCeiling ? ceiling : decor.foot.y};
    piece.at = anchor + Vec2{decor.flipped ? -piece.at.x : piece.at.x, piece.at.y} * decor.scale;
    piece.scale *= decor.scale;
    piece.flipped = piece.flipped != decor.flipped;
    do {
      pieces.push_back(piece);
      piece.at.y += std::max(piece.scale, 0.1F);
    } while (fit == Fit::UpToCeiling && piece.at.y < ceiling);
  }
  return pieces;
}

const std::vector<PropCatalogue::Part>& PropCatalogue::partsOf(const Name& prop) {
  if (const auto known = parts_.find(prop); known != parts_.end()) {
    return known->second;
  }
  const Value* definition = props_.find(prop.text());
  if (definition == nullptr) {
    props_.fail(unknownName("prop", prop.text(), names()));
  }
  Fields fields{*definition};
  const SpriteSheet& sheet = art_.sheet(fields.required("sheet").text(), colours_);
  std::vector<Part> parts;
  for (const Value& piece : fields.required("pieces").items()) {
    Fields pieceFields{piece};
    Part part{SceneryPiece::read(pieceFields, sheet, shaded_)};
    if (const Value* fit = pieceFields.optional("fit")) {
      part.fit = fit->choice<Fit>(
          "fit", {{"at_ceiling", Fit::AtCeiling}, {"up_to_ceiling", Fit::UpToCeiling}});
    }
    pieceFields.finish();
    parts.push_back(part);
  }
  fields.finish();
  return parts_[prop] = std::move(parts);
}

}  // namespace anabasis
