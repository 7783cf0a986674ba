#include "presentation/scenery/Backdrop.hpp"

#include <array>
#include <cmath>
#include <numbers>

#include "presentation/art/Stage.hpp"

namespace anabasis {
namespace {

struct SkyStop {
  float shareOfHeight;
  float shareOfTopColour;
};

/// The sky keeps its lower colour behind the middle of the view, where the figures are.
constexpr std::array<SkyStop, 4> skyStops{
    {{-1.0F, 0.0F}, {0.25F, 0.0F}, {0.72F, 0.42F}, {1.1F, 1.0F}}};

}  // namespace

Backdrop::Backdrop(const Value& definition, const Palette& palette, ArtLibrary& art)
    : palette_(palette) {
  Fields fields{definition};
  vignette_ = readColour(fields.required("vignette"));
  for (const Value& layer : fields.items("layers")) {
    layers_.emplace_back(layer, art);
  }
  fields.finish();
}

void Backdrop::addTo(SpriteBatch& batch, const Box& visible, const Box& opening,
                     float seconds) const {
  addSky(batch, visible, visible.grown(1.0F), 1.0F);
  for (const BackdropLayer& layer : layers_) {
    layer.addTo(batch, visible, opening, seconds);
    if (layer.haze() > 0.0F) {
      addSky(batch, visible, opening, layer.haze());
    }
  }
}

void Backdrop::addSky(SpriteBatch& batch, const Box& visible, const Box& part,
                      float opacity) const {
  for (std::size_t index = 1; index < skyStops.size(); ++index) {
    const SkyStop lower = skyStops[index - 1];
    const SkyStop upper = skyStops[index];
    const float from = std::lerp(visible.min.y, visible.max.y, lower.shareOfHeight);
    const float to = std::lerp(visible.min.y, visible.max.y, upper.shareOfHeight);
    const auto corner = [&](float x, float y) {
      sf::Color colour =
          mix(palette_.skyBottom, palette_.skyTop,
              std::lerp(lower.shareOfTopColour, upper.shareOfTopColour, (y - from) / (to - from)));
      colour.a = static_cast<sf::Uint8>(255.0F * opacity);
      return sf::Vertex{toStage({x, y}), colour};
    };
    const float bottom = std::max(from, part.min.y);
    const float top = std::min(to, part.max.y);
    if (bottom < top) {
      batch.addQuad({corner(part.min.x, top), corner(part.max.x, top), corner(part.max.x, bottom),
                     corner(part.min.x, bottom)});
    }
  }
}

void Backdrop::addVignette(SpriteBatch& batch, const Box& visible) const {
  constexpr int segments = 20;
  // In half-widths and half-heights of the view, whose corners are at the square root of two.
  constexpr float clearRadius = 0.9F;
  constexpr float darkRadius = 1.5F;
  const sf::Color clear{vignette_.r, vignette_.g, vignette_.b, 0};
  const auto point = [&](int segment, float radius) {
    const float angle = 2.0F * std::numbers::pi_v<float> * static_cast<float>(segment) / segments;
    const Vec2 reach = visible.size() * (radius / 2.0F);
    return toStage(visible.centre() + Vec2{reach.x * std::cos(angle), reach.y * std::sin(angle)});
  };
  for (int segment = 0; segment < segments; ++segment) {
    const int next = (segment + 1) % segments;
    batch.addQuad({{{point(segment, clearRadius), clear},
                    {point(next, clearRadius), clear},
                    {point(next, darkRadius), vignette_},
                    {point(segment, darkRadius), vignette_}}});
  }
}

}  // namespace anabasis
