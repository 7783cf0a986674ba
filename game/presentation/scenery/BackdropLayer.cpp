#include "presentation/scenery/BackdropLayer.hpp"

#include <algorithm>
#include <cmath>

#include "presentation/scenery/StageBox.hpp"

namespace anabasis {
namespace {

/// Calls `visit` with the start of each copy that may show between `low` and `high`. A copy may
/// reach one period past its own on either side. Without a period there is one copy.
template <class Visit>
void forEachCopy(float start, float period, float low, float high, Visit visit) {
  if (period <= 0.0F) {
    visit(start);
    return;
  }
  const int last = static_cast<int>(std::floor((high - start) / period)) + 1;
  for (int copy = static_cast<int>(std::floor((low - start) / period)) - 1; copy <= last; ++copy) {
    visit(start + static_cast<float>(copy) * period);
  }
}

bool isSlope(Vec2 left, Vec2 right) {
  return left.x != right.x && left.y != right.y;
}

}  // namespace

BackdropLayer::BackdropLayer(const Value& definition, ArtLibrary& art) {
  Fields fields{definition};
  parallax_ = fields.required("parallax").vec2(0.0F, 3.0F);
  if (const Value* repeat = fields.optional("repeat")) {
    repeat_ = repeat->vec2(0.0F);
    if ((repeat_.x > 0.0F && repeat_.x < 1.0F) || (repeat_.y > 0.0F && repeat_.y < 1.0F)) {
      repeat->fail("a layer repeats after at least one tile, or never (0)");
    }
  }
  driftTilesPerSecond_ = fields.number("drift", 0.0F, -10.0F, 10.0F);
  shaded_ = fields.boolean("shaded", false);
  for (const Value& mass : fields.items("masses")) {
    masses_.push_back(readMass(mass));
  }
  const Value* colours = fields.optional("colours");
  const Palette palette = colours != nullptr ? readSheetColours(*colours) : Palette{};
  for (const Value& piece : fields.items("pieces")) {
    Fields pieceFields{piece};
    const SpriteSheet& sheet = art.sheet(fields.required("sheet").text(), palette);
    pieces_.push_back(SceneryPiece::read(pieceFields, sheet, shaded_));
    pieces_.back().glides = glides();
    pieceFields.finish();
  }
  fields.finish();
}

bool BackdropLayer::glides() const {
  // At a run, a layer with this parallax moves a pixel every other frame.
  constexpr float leastParallax = 0.1F;
  return driftTilesPerSecond_ != 0.0F || parallax_.x < leastParallax;
}

Vec2 BackdropLayer::originIn(const SceneryView& view) const {
  const Vec2 corner = view.visible.min;
  const Vec2 scrolled{corner.x * parallax_.x - driftTilesPerSecond_ * view.seconds,
                      corner.y * parallax_.y};
  return glides() ? corner - view.nudge - scrolled
                  : view.snapped(corner - view.nudge) - view.snapped(scrolled);
}

BackdropLayer::Mass BackdropLayer::readMass(const Value& definition) {
  Fields fields{definition};
  Mass mass{.base = fields.number("base", -Value::largest),
            .colour = readColour(fields.required("colour"))};
  for (const Value& point : fields.required("skyline").items()) {
    if (!mass.skyline.empty() && point.vec2().x < mass.skyline.back().x) {
      point.fail("a skyline runs from left to right");
    }
    mass.skyline.push_back(point.vec2());
  }
  fields.finish();
  return mass;
}

void BackdropLayer::addTo(SpriteBatch& batch, const SceneryView& view) const {
  const Box& opening = view.opening;
  const Vec2 origin = originIn(view);
  const auto forEachShift = [&](auto add) {
    forEachCopy(origin.y, repeat_.y, opening.min.y, opening.max.y, [&](float y) {
      forEachCopy(origin.x, repeat_.x, opening.min.x, opening.max.x, [&](float x) {
        add(Vec2{x, y});
      });
    });
  };
  const std::size_t firstVertex = batch.vertices().size();
  for (const Mass& mass : masses_) {
    forEachShift([&](Vec2 shift) { addMass(batch, mass, shift, opening); });
  }
  if (shaded_) {
    view.light.shade(batch, firstVertex);
  }
  for (const SceneryPiece& piece : pieces_) {
    forEachShift([&](Vec2 shift) { piece.addTo(batch, view, shift); });
  }
}

void BackdropLayer::addMass(SpriteBatch& batch, const Mass& mass, Vec2 shift, const Box& opening) {
  // A strip that fades out along a slope stands in for antialiasing.
  constexpr Vec2 feather{0.0F, 1.5F / pixelsPerTile};
  const sf::Color clear{mass.colour.r, mass.colour.g, mass.colour.b, 0};
  const float base = std::max(mass.base + shift.y, opening.min.y);
  for (std::size_t index = 1; index < mass.skyline.size(); ++index) {
    const Vec2 left = mass.skyline[index - 1] + shift;
    const Vec2 right = mass.skyline[index] + shift;
    if (std::max(left.y, right.y) < base || base > opening.max.y || right.x < opening.min.x ||
        left.x > opening.max.x) {
      continue;
    }
    const float shoulder = std::min(left.y, right.y);
    if (shoulder > base) {
      batch.addQuad({{{toStage({left.x, shoulder}), mass.colour},
                      {toStage({right.x, shoulder}), mass.colour},
                      {toStage({right.x, base}), mass.colour},
                      {toStage({left.x, base}), mass.colour}}});
    }
    if (!isSlope(left, right)) {
      continue;
    }
    batch.addQuad({{{toStage(left), mass.colour},
                    {toStage(right), mass.colour},
                    {toStage({right.x, shoulder}), mass.colour},
                    {toStage({left.x, shoulder}), mass.colour}}});
    batch.addQuad({{{toStage(left + feather), clear},
                    {toStage(right + feather), clear},
                    {toStage(right), mass.colour},
                    {toStage(left), mass.colour}}});
  }
}

}  // namespace anabasis
