#include "presentation/world/Strikes.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "core/Random.hpp"
#include "presentation/world/Elements.hpp"
#include "presentation/world/WarningShapes.hpp"
#include "presentation/world/WindUps.hpp"

namespace anabasis {
namespace {

/// 1 through most of a strike, falling towards 0 at its end. A beam that sweeps is as deadly at the
/// end of its way as at the start, so it does not fade.
float strengthOf(const Warning& warning) {
  if (warning.sweepsTo) {
    return 1.0F;
  }
  return std::clamp((1.08F - warning.progress) * 3.0F, 0.0F, 1.0F);
}

/// Tongues of fire that pour from `from` to `to`, and fill `width`.
void pourFire(Pen& pen, Vec2 from, Vec2 to, float width, float seconds) {
  const float reach = distance(from, to);
  const Vec2 across = perpendicular(normalized(to - from));
  const int tongues = 2 + static_cast<int>(reach / 0.55F);
  const float length = std::min(2.0F / std::max(reach, 0.1F), 0.6F);
  pen.line(from, to, width * 1.3F, faded(ink::gold, 0.25F));
  for (int tongue = tongues - 1; tongue >= 0; --tongue) {
    const auto place = static_cast<float>(tongue);
    const float along = (1.0F - length) * place / static_cast<float>(tongues - 1);
    const float spread = std::min(0.45F + along * reach * 0.3F, 1.0F);
    const Vec2 aside = across * (width * 0.3F * spread * std::sin(place * 2.4F - seconds * 18.0F));
    drawFlame(pen, lerp(from, to, along) + aside * 0.6F,
              lerp(from, to, along + length) + aside * 1.5F, std::min(width * 0.8F, 1.1F) * spread,
              seconds * 30.0F + place);
  }
}

void slash(Pen& pen, const Warning& warning, Facing facing, bool around, float seconds) {
  const float strength = strengthOf(warning);
  const auto swept = [&](float reach) {
    std::vector<Vec2> arc =
        around ? archOf(warning, facing, reach) : sweepOf(warning, facing, reach);
    const float head = std::min(0.65F + warning.progress * 1.5F, 1.0F);
    const float tail = std::max(warning.progress - 0.45F, 0.0F);
    const auto indexAt = [&](float along) {
      return arc.begin() + std::lround(along * static_cast<float>(arc.size()));
    };
    return std::vector<Vec2>(indexAt(tail), indexAt(head));
  };
  const sf::Color colour = warning.blockable ? ink::white : ink::vermilion;
  const float width = std::min(std::abs(warning.to.y - warning.from.y) * 0.25F, 0.5F) * strength;
  const Element element = elementOf(warning.look);
  const Box box = Box::spanning(warning.from, warning.to);
  if (element == Element::Fire && !around) {
    const Vec2 half{sign(facing) * box.size().x / 2, 0.0F};
    pourFire(pen, box.centre() - half, box.centre() + half, box.size().y * strength, seconds);
    return;
  }
  const std::vector<Vec2> edge = swept(0.93F);
  if (element == Element::Storm && !edge.empty()) {
    drawLightningAlong(pen, edge, 0.28F * strength, seconds);
  } else {
    pen.brush(edge, width, {colour, 0.9F}, 0.6F);
  }
  pen.brush(swept(0.74F), width * 0.3F, faded(colour, 0.85F), 0.5F);
  pen.brush(swept(0.6F), width * 0.15F, faded(colour, 0.6F), 0.4F);
  drawElementAlong(pen, element, swept(0.7F), strength, 0.8F, seconds);
}

void stormBeam(Pen& pen, const Warning& warning, float seconds) {
  const float strength = strengthOf(warning);
  const float width = std::max(warning.width, 0.3F) * strength;
  const std::array line{warning.from, warning.to};
  pen.line(warning.from, warning.to, width * 1.4F, faded(ink::white, 0.35F));
  drawLightningAlong(pen, line, 0.1F * strength, seconds + 1.0F);
  drawLightningAlong(pen, std::array{warning.to, warning.from}, std::min(width * 0.6F, 0.34F),
                     seconds);
  for (const Vec2 end : line) {
    pen.star(end, 0.9F * strength, 8, seconds * 300.0F, {ink::white, 0.6F});
  }
}

void fireBeam(Pen& pen, const Warning& warning, float seconds) {
  const float strength = strengthOf(warning);
  pourFire(pen, warning.from, warning.to, std::max(warning.width, 0.7F) * strength, seconds);
  pen.glow(warning.to, 1.4F * strength, faded(ink::gold, 0.7F));
  drawElementAlong(pen, Element::Fire,
                   std::array{warning.to - Vec2{0.6F, 0.0F}, warning.to + Vec2{0.6F, 0.0F}},
                   strength, 0.4F, seconds);
}

void blaze(Pen& pen, const Warning& warning, float seconds) {
  const float strength = strengthOf(warning);
  const float width =
      std::max(warning.width, 0.3F) * strength * (1 + 0.12F * std::sin(seconds * 70));
  pen.line(warning.from, warning.to, width * 2.1F, faded(ink::gold, 0.3F));
  pen.line(warning.from, warning.to, width * 1.15F, {ink::vermilion, 0.9F});
  pen.line(warning.from, warning.to, width * 0.8F, ink::gold);
  pen.line(warning.from, warning.to, width * 0.42F, ink::white);
  for (const auto& [end, radius] : {std::pair{warning.from, 0.7F}, std::pair{warning.to, 1.0F}}) {
    pen.glow(end, radius * 1.5F * strength, faded(ink::gold, 0.8F));
    pen.star(end, radius * strength, 12, seconds * 300.0F, ink::gold);
    pen.star(end, radius * strength * 0.7F, 12, seconds * 300.0F, ink::white);
  }
}

void glare(Pen& pen, const Warning& warning, float seconds) {
  const sf::Color venom{0xbf, 0xe0, 0x9a};
  const float strength = strengthOf(warning);
  const std::vector<Vec2> front = frontOf(warning);
  pen.fan(warning.from, front, faded(ink::white, 0.9F * strength), faded(venom, 0.4F * strength));
  // The gaze's rays writhe like snakes.
  for (std::size_t ray = 0; ray < front.size(); ray += 2) {
    const Vec2 side = perpendicular(normalized(front[ray] - warning.from));
    std::array<Vec2, 36> snake;
    for (std::size_t index = 0; index < snake.size(); ++index) {
      const float along = static_cast<float>(index) / (snake.size() - 1);
      snake[index] = lerp(warning.from, front[ray], along) +
                     side * (0.14F * along * std::sin(along * 26.0F - seconds * 30.0F));
    }
    pen.brush(snake, 0.1F * strength, {venom, 0.8F}, 0.75F);
  }
  pen.star(warning.from, 0.7F * strength, 8, 0.0F, ink::white);
}

void thunderbolt(Pen& pen, const Warning& warning, float seconds) {
  const float strength = strengthOf(warning);
  const Vec2 half{warning.width / 2, 0.0F};
  Random random{std::bit_cast<std::uint32_t>(warning.to.x) +
                static_cast<std::uint64_t>(seconds * 15.0F)};
  pen.wash(warning.to - half, warning.from + half, faded(ink::white, 0.55F * strength),
           faded(ink::white, 0.15F * strength));
  const std::vector<Vec2> trunk = zigzag(warning.from, warning.to, half.x * 0.7F, random);
  for (std::size_t joint = 2; joint + 2 < trunk.size(); joint += 3) {
    const Vec2 reach{(joint % 2 == 0 ? 1.0F : -1.0F) * random.between(0.8F, 1.5F), -2.0F};
    pen.brush(zigzag(trunk[joint], trunk[joint] + reach, 0.25F, random), 0.14F * strength,
              {ink::gold, 0.9F}, 0.2F);
  }
  pen.stroke(trunk, 0.36F * strength, {ink::gold, 0.9F});
  pen.stroke(trunk, 0.18F * strength, ink::white);
  pen.star(warning.to, 1.2F * strength, 12, 0.0F, ink::white);
}

void drawBeam(Pen& pen, const Warning& warning, float seconds) {
  drawSweep(pen, warning, seconds);
  switch (elementOf(warning.look)) {
    case Element::Plain:
      return blaze(pen, warning, seconds);
    case Element::Fire:
      return fireBeam(pen, warning, seconds);
    case Element::Storm:
      return stormBeam(pen, warning, seconds);
  }
}

}  // namespace

void drawStrike(Pen& pen, const Warning& warning, Facing facing, float seconds) {
  drawStrikeFrom(pen, warning, facing, usualFootOf(warning, facing), seconds);
}

void drawStrikeFrom(Pen& pen, const Warning& warning, Facing facing, Vec2 foot, float seconds) {
  switch (warning.shape) {
    case Warning::Shape::Blow:
      return slash(pen, warning, facing, reachesAround(warning, facing, foot), seconds);
    case Warning::Shape::Beam:
      return drawBeam(pen, warning, seconds);
    case Warning::Shape::Gaze:
      return glare(pen, warning, seconds);
    case Warning::Shape::Bolt:
      return thunderbolt(pen, warning, seconds);
    case Warning::Shape::Path:
      // The rest of the way is still to come.
      return drawWindUp(pen, warning, facing, seconds);
    case Warning::Shape::Ground:
    case Warning::Shape::Shot:
    case Warning::Shape::Mark:
      // A projectile is the strike.
      return;
  }
}

}  // namespace anabasis
