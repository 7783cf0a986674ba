#include "presentation/scenery/SceneryPiece.hpp"

#include <cmath>

#include "presentation/scenery/StageBox.hpp"

namespace anabasis {
namespace {

/// Wavers between -1 and 1 with no visible period.
float waver(float time) {
  return 0.5F * std::sin(time) + 0.3F * std::sin(time * 2.3F + 1.0F) +
         0.2F * std::sin(time * 3.7F + 2.0F);
}

}  // namespace

SceneryPiece SceneryPiece::read(Fields& fields, const SpriteSheet& sheet, bool shaded) {
  const Sprite sprite = sheet.spriteNamedBy(fields.required("sprite"));
  SceneryPiece piece{.picture = std::make_shared<const Mosaic>(sprite),
                     .at = fields.vec2("at", {}, -1000.0F, 1000.0F),
                     .scale = fields.number("scale", 1.0F, 0.1F, 20.0F),
                     .flipped = fields.boolean("flipped", false)};
  if (const Value* motion = fields.optional("motion")) {
    piece.motion = motion->choice<Motion>("motion", {{"flame", Motion::Flame},
                                                     {"glow", Motion::Glow},
                                                     {"sway", Motion::Sway},
                                                     {"turn", Motion::Turn}});
  }
  piece.shaded = shaded && piece.motion != Motion::Flame && piece.motion != Motion::Glow;
  return piece;
}

sf::Vector2f SceneryPiece::stampedAt() const {
  const sf::Vector2f place = toStage(at);
  return {std::round(2 * place.x) / 2, std::round(2 * place.y) / 2};
}

void SceneryPiece::addTo(SpriteBatch& batch, const SceneryView& view, Vec2 shift) const {
  const Mosaic& shown = copy ? *copy : *picture;
  sf::Transform transform;
  transform.translate(toStage(isStamp ? view.snapped(at) + view.snapped(shift) : at + shift))
      .scale(flipped ? -scale : scale, scale);
  // Neighbours move out of step with each other.
  const float time = view.seconds + at.x * 1.7F + at.y * 0.9F;
  sf::Color tint = sf::Color::White;
  switch (motion) {
    case Motion::Still:
      break;
    case Motion::Flame:
      transform.rotate(7.0F * waver(time * 4.0F))
          .scale(1.0F - 0.08F * waver(time * 7.0F), 1.0F + 0.16F * waver(time * 7.0F));
      break;
    case Motion::Glow:
      tint.a = static_cast<sf::Uint8>(225.0F + 30.0F * waver(time * 4.0F));
      break;
    case Motion::Sway:
      transform.rotate(2.5F * std::sin(time * 1.3F));
      break;
    case Motion::Turn:
      transform.rotate(1.5F * view.seconds);
      break;
  }
  const sf::FloatRect window = stageRectangleOf(view.opening);
  if (!transform.transformRect(shown.whole().bounds).intersects(window)) {
    return;
  }
  const std::size_t firstVertex = batch.vertices().size();
  if (motion == Motion::Still) {
    shown.addTo(batch, transform, window);
  } else {
    batch.add(shown.whole(), transform, tint);
  }
  if (shaded) {
    view.light.shade(batch, firstVertex);
  }
}

Palette readSheetColours(const Value& colours) {
  Fields fields{colours};
  Palette palette{.figure = readColour(fields.required("figure")),
                  .incision = readColour(fields.required("incision"))};
  fields.finish();
  return palette;
}

}  // namespace anabasis
