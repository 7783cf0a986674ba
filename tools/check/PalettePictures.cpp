#include "check/PalettePictures.hpp"

#include <algorithm>
#include <cmath>
#include <iostream>

#include "check/ModBaker.hpp"
#include "check/Stamps.hpp"
#include "content/Content.hpp"
#include "content/convert/ConvertLevel.hpp"
#include "presentation/art/Stage.hpp"
#include "presentation/figures/FigureAnimator.hpp"
#include "presentation/figures/FigureLibrary.hpp"
#include "presentation/scenery/PropCatalogue.hpp"
#include "presentation/world/ObjectPainter.hpp"

namespace anabasis {
namespace {

class PaletteArtist {
 public:
  explicit PaletteArtist(const ContentFiles& files)
      : art_(files),
        figures_(art_),
        objects_(files, art_, {}),
        // Props are faint, as they are behind the action.
        props_(art_, {.figure = {0xa8, 0x5c, 0x2c}, .incision = {0xeb, 0xa5, 0x5c}}, false) {}

  Bitmap paint(const Content& content, TiledShelf shelf, const std::string& name) {
    if (shelf == TiledShelf::Props) {
      return pictureOf(stampsOfProp(name), {}, shelf);
    }
    const Definition* kind =
        shelf != TiledShelf::Terrain ? content.definitions().at(name).get() : nullptr;
    if (kind == nullptr || isTiledArea(*kind)) {
      return plainPicture(content, shelf, name);
    }
    if (kind->identity.figure.empty()) {
      return pictureOf(stampsOfObject(*kind), pictureBoxOf(*kind), shelf, kind->has("hazard"));
    }
    Bitmap picture = pictureOf(stampsOfFigure(*kind), {}, shelf);
    art_.unload();
    return picture;
  }

 private:
  static void addStamp(Stamps& stamps, const Sprite& sprite, const sf::Transform& transform) {
    SpriteBatch batch;
    batch.add(sprite, transform);
    stamps.add(batch, *sprite.sheet);
  }

  Stamps stampsOfFigure(const Definition& kind) {
    const std::string_view name = kind.identity.figure.text();
    FigureAnimator animator{kind.identity.colours
                                ? figures_.recoloured(name, {}, *kind.identity.colours)
                                : figures_.figureInLevel(name, {})};
    animator.update({.clip = "idle"}, 0.0F);
    Stamps stamps;
    for (const PosedPart& part : animator.parts({}, Facing::Right)) {
      addStamp(stamps, part.sprite, part.transform);
    }
    return stamps;
  }

  Stamps stampsOfObject(const Definition& kind) const {
    ObjectLook look = objects_.look(kind.identity.sprite);
    look.glow.reset();
    look.trail.reset();
    ActorView actor{.size = kind.size};
    actor.appearance.pose.clip = kind.has("gift") ? "offered" : "off";
    Stamps stamps;
    // One part at a time, as each may be from another sheet.
    for (const ObjectPart& part : std::exchange(look.parts, {})) {
      look.parts = {part};
      SpriteBatch batch;
      drawObject(batch, look, actor, {}, 0.0F);
      stamps.add(batch, *part.sprite.sheet);
    }
    for (float x = 0.5F - kind.size.x / 2; look.belt && x < kind.size.x / 2; x += 1.0F) {
      addStamp(stamps, look.belt->tread, sf::Transform{}.translate(toStage({x, kind.size.y})));
    }
    return stamps;
  }

  Stamps stampsOfProp(const std::string& name) {
    constexpr int ceiling = 5;
    TileMap room{1, ceiling + 1};
    room.set(0, ceiling, Tile::Solid);
    Stamps stamps;
    for (const SceneryPiece& piece : props_.place({.prop = Name{name}}, TerrainShape{room})) {
      if (piece.motion != SceneryPiece::Motion::Glow) {
        addStamp(stamps, piece.picture->whole(),
                 sf::Transform{}
                     .translate(toStage(piece.at))
                     .scale(piece.flipped ? -piece.scale : piece.scale, piece.scale));
      }
    }
    return stamps;
  }

  /// A box that is much larger than the drawing, as a sign's is, is always outlined.
  static Bitmap pictureOf(const Stamps& stamps, PictureBox box, TiledShelf shelf,
                          bool showsBox = false) {
    constexpr float zoom = tiledTilePixels / pixelsPerTile;
    constexpr int largest = 40 * tiledTilePixels;
    const sf::Vector2f reach = stamps.reach() * zoom;
    const auto side = [&](float drawn, int least) {
      return std::clamp(std::max(static_cast<int>(std::ceil(drawn)), least), 8, largest);
    };
    Bitmap picture{
        shelf == TiledShelf::Symbols ? tiledSymbolPixels : 2 * side(reach.x, (box.width + 1) / 2),
        side(reach.y, box.height)};
    if (showsBox || static_cast<float>(box.width * box.height) > 3 * reach.x * reach.y) {
      picture.outline((picture.width() - box.width) / 2, picture.height() - box.height, box.width,
                      box.height, 0x7c2a1c90);
    }
    stamps.drawOn(picture, zoom);
    return picture;
  }

  ArtLibrary art_;
  FigureLibrary figures_;
  ObjectCatalogue objects_;
  PropCatalogue props_;
};

}  // namespace

void convertLevelWithArt(const std::string& from, const std::filesystem::path& to,
                         const std::vector<std::filesystem::path>& mods) {
  bakeSources(mods);
  const Content loaded{ContentFiles::withMods(mods)};
  std::optional<PaletteArtist> artist;
  convertLevel(
      loaded, from, to, [&](const Content& content, TiledShelf shelf, const std::string& name) {
        if (!artist) {
          artist.emplace(content.files());
        }
        try {
          return artist->paint(content, shelf, name);
        } catch (const DataError& error) {
          std::cerr << "warning: \"" << name << "\" is drawn as a box: " << error.what() << '\n';
          return plainPicture(content, shelf, name);
        }
      });
}

}  // namespace anabasis
