#include "presentation/world/BossAura.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace anabasis {

namespace {

struct Sunburst {
  Vec2 centre;
  float floor = 0.0F;
  /// The radii at which the rays begin and end.
  float inner = 0.0F;
  float outer = 0.0F;
  sf::Color colour;
  float degrees = 0.0F;
};

void drawSunburst(Pen& pen, const Sunburst& sun) {
  constexpr int rays = 24;
  for (int ray = 0; ray < rays; ++ray) {
    const Vec2 way = turned({1.0F, 0.0F}, sun.degrees + 360.0F * static_cast<float>(ray) / rays);
    const Vec2 base = sun.centre + way * sun.inner;
    float reach = (sun.outer - sun.inner) * (ray % 2 == 0 ? 1.0F : 0.6F);
    if (way.y < 0.0F) {
      reach = std::min(reach, (base.y - sun.floor) / -way.y);
    }
    if (reach > 0.1F) {
      pen.tooth(base, base + way * reach, sun.inner * 0.2F, sun.colour);
    }
  }
}

/// Rises quickly from 0 to 1, and falls again as `progress` nears 1.
float swellOf(float progress) {
  const float rise = std::clamp(progress * 6.0F, 0.0F, 1.0F);
  return rise * (2.0F - rise) * std::clamp((1.0F - progress) * 5.0F, 0.0F, 1.0F);
}

}  // namespace

void drawBossAura(Pen& pen, const BossView& boss, const ActorView& actor, Vec2 foot,
                  float seconds) {
  const float radius = std::max(actor.size.x, actor.size.y) * 0.5F + 0.2F;
  Sunburst sun{.centre = foot + Vec2{0.0F, actor.size.y * 0.6F},
               .floor = foot.y,
               .inner = radius,
               .degrees = seconds * 12.0F};
  const auto flare = [&](sf::Color colour, float swell, float reach) {
    if (swell > 0.0F) {
      sun.outer = radius + reach * swell;
      sun.colour = faded(colour, 0.8F * swell);
      pen.glow(sun.centre, radius * 1.15F, faded(colour, 0.7F * swell));
      drawSunburst(pen, sun);
    }
  };
  if (boss.stage == BossStage::Entrance) {
    flare(ink::gold, swellOf(boss.progress), 1.7F);
  } else if (boss.stage == BossStage::Interlude) {
    flare(ink::vermilion, swellOf(boss.progress), 2.2F);
  } else if (boss.stage == BossStage::Defeated) {
    flare(ink::white, swellOf(actor.appearance.pose.progress.value_or(1.0F)), 3.2F);
  } else if (boss.phase > 0) {
    // It is dull, and has no keyline, so that it is not taken for a warning.
    const float heat = std::min(static_cast<float>(boss.phase), 2.0F);
    sun.outer = radius + 0.25F + 0.25F * heat + 0.06F * std::sin(seconds * 4.0F);
    sun.colour = faded(ink::red, 0.25F + 0.12F * heat);
    drawSunburst(pen, sun);
  }
}

}  // namespace anabasis
