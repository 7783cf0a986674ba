#include "presentation/scenery/SkyLight.hpp"

#include <algorithm>
#include <cmath>

#include "presentation/art/Stage.hpp"

namespace anabasis {
namespace {

/// The gradient sits this share of the view higher than the view, to keep light behind the figures.
constexpr float skyLift = 0.27F;

}  // namespace

SkyLight::SkyLight(const Palette& palette, const Box& visible)
    : top_(palette.skyTop),
      bottom_(palette.skyBottom),
      topStageY_(toStage(visible.max + visible.size() * skyLift).y),
      bottomStageY_(toStage(visible.min + visible.size() * skyLift).y) {}

sf::Color SkyLight::colourAt(float stageY) const {
  // The line runs on past both ends, so that quads of any size agree on it.
  const float share = (stageY - bottomStageY_) / std::min(topStageY_ - bottomStageY_, -1.0F);
  const auto channel = [share](float bottom, float top) {
    return static_cast<sf::Uint8>(std::clamp(std::lerp(bottom, top, share) + 0.5F, 0.0F, 255.0F));
  };
  return {channel(bottom_.r, top_.r), channel(bottom_.g, top_.g), channel(bottom_.b, top_.b)};
}

void SkyLight::shade(SpriteBatch& batch, std::size_t firstVertex) const {
  for (sf::Vertex& vertex : batch.vertices().subspan(firstVertex)) {
    vertex.color *= colourAt(vertex.position.y);
  }
}

}  // namespace anabasis
