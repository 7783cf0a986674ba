#include "presentation/story/Tableau.hpp"

#include <algorithm>
#include <cmath>

#include "presentation/art/Stage.hpp"

namespace anabasis {

Tableau::Tableau(Fields& fields, ArtLibrary& art, FigureLibrary& figures)
    : palette_(Palette::load(art.files(), fields.required("region").name().text())) {
  for (const Value& piece : fields.items("pieces")) {
    pieces_.push_back(readPiece(piece, art, figures));
  }
  update(0.0F);
}

Tableau::Piece Tableau::readPiece(const Value& object, ArtLibrary& art,
                                  FigureLibrary& figures) const {
  constexpr float farthest = 100.0F;
  Fields fields{object};
  Piece piece;
  piece.from = fields.required("at").vec2(-farthest, farthest);
  piece.to = fields.vec2("to", piece.from, -farthest, farthest);
  piece.travelSeconds = fields.number("seconds", 8.0F, 0.1F, 600.0F);
  piece.scale = fields.number("scale", 1.0F, 0.1F, 20.0F);
  piece.degrees = fields.number("turn", 0.0F, -360.0F, 360.0F);
  piece.flipped = fields.boolean("flipped", false);
  if (const Value* name = fields.optional("figure")) {
    const std::vector<std::string> names = figures.names();
    piece.figure.emplace(figures.figure(names[name->indexIn("figure", names)], palette_));
    std::vector<Name> worn;
    for (const Value& item : fields.items("wears")) {
      worn.push_back(item.name());
    }
    piece.figure->wear(worn);
    piece.request.clip = fields.name("clip", "idle");
    piece.request.speed = std::abs(piece.to.x - piece.from.x) / piece.travelSeconds / piece.scale;
    if (const Value* progress = fields.optional("progress")) {
      piece.request.progress = progress->number(0.0F, 1.0F);
    }
  } else {
    piece.sprite = art.sheet(fields.required("sheet").text(), palette_)
                       .spriteNamedBy(fields.required("sprite"));
    if (const Value* colour = fields.optional("silhouette")) {
      piece.silhouette = readColour(*colour);
    }
  }
  fields.finish();
  return piece;
}

void Tableau::update(float seconds) {
  seconds_ += seconds;
  for (Piece& piece : pieces_) {
    const bool arrived = piece.request.speed > 0.0F && seconds_ >= piece.travelSeconds;
    if (piece.figure) {
      piece.figure->update(arrived ? FigureRequest{} : piece.request, seconds);
    }
  }
}

void Tableau::add(const Piece& piece) {
  sf::Transform place;
  place
      .translate(
          toStage(lerp(piece.from, piece.to, std::min(seconds_ / piece.travelSeconds, 1.0F))))
      .rotate(-piece.degrees)
      .scale(piece.flipped ? -piece.scale : piece.scale, piece.scale);
  if (piece.figure) {
    for (const PosedPart& part : piece.figure->parts({}, Facing::Right)) {
      batch_.add(part.sprite, place * part.transform);
    }
  } else if (piece.silhouette) {
    batch_.addSilhouette(piece.sprite, place, *piece.silhouette);
  } else {
    batch_.add(piece.sprite, place);
  }
}

void Tableau::draw(sf::RenderTarget& target, sf::FloatRect viewport) {
  const sf::Vector2f corner = toStage(size);
  batch_.clear();
  batch_.addQuad({{{{0.0F, corner.y}, palette_.skyTop},
                   {corner, palette_.skyTop},
                   {{corner.x, 0.0F}, palette_.skyBottom},
                   {{0.0F, 0.0F}, palette_.skyBottom}}});
  for (const Piece& piece : pieces_) {
    add(piece);
  }
  const sf::View before = target.getView();
  sf::View lens{sf::FloatRect{0.0F, corner.y, corner.x, -corner.y}};
  lens.setViewport(viewport);
  target.setView(lens);
  target.draw(batch_);
  target.setView(before);
}

std::unique_ptr<Tableau> readTableau(const Value& object, ArtLibrary& art, FigureLibrary& figures) {
  if (object.is(Value::Type::Null)) {
    return nullptr;
  }
  Fields fields{object};
  auto tableau = std::make_unique<Tableau>(fields, art, figures);
  fields.finish();
  return tableau;
}

}  // namespace anabasis
