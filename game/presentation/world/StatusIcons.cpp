#include "presentation/world/StatusIcons.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace anabasis {
namespace {

constexpr float healthBarSeconds = 3.0F;
constexpr float markSpacing = 0.68F;

sf::Transform placed(Vec2 at, float scale = 1.0F) {
  return sf::Transform{}.translate(toStage(at)).scale(scale, scale);
}

void drawAegis(Pen& pen, const Box& body, float seconds) {
  const float radius = body.size().y * 0.72F;
  const std::vector<Vec2> rim = ellipse(body.centre(), {radius, radius});
  pen.fan(body.centre(), rim, faded(ink::gold, 0.0F), faded(ink::gold, 0.35F));
  pen.stroke(rim, 0.05F, {ink::gold, 0.6F});
  constexpr int rays = 16;
  for (int ray = 0; ray < rays; ++ray) {
    const Vec2 way =
        turned({1.0F, 0.0F}, seconds * 25.0F + 360.0F * static_cast<float>(ray) / rays);
    pen.tooth(body.centre() + way * radius, body.centre() + way * (radius + 0.17F), 0.14F,
              {ink::gold, 0.6F});
  }
}

void drawHealthBar(Pen& pen, const ActorView& actor, const ActorVisual& visual, Vec2 middle) {
  const float opacity = (healthBarSeconds - visual.secondsSinceHurt()) * 3.0F;
  const Vec2 half{std::clamp(actor.size.x * 0.6F, 0.55F, 1.1F), 0.0F};
  const auto bar = [&](float share, float width, Ink ink) {
    ink.colour = faded(ink.colour, opacity);
    pen.line(middle - half, lerp(middle - half, middle + half, share), width, ink);
  };
  const Appearance& appearance = actor.appearance;
  bar(1.0F, 0.11F, {sf::Color{0x4a, 0x22, 0x1a}, 1.0F});
  bar(visual.laggingHealth(), 0.1F, ink::ivory);
  bar(static_cast<float>(appearance.health) / static_cast<float>(appearance.maxHealth), 0.1F,
      ink::vermilion);
}

Sprite fightSprite(const SpriteSheet& sheet, std::string_view name) {
  return sheet.companion("fights").sprite(name);
}

}  // namespace

StatusIcons::StatusIcons(const SpriteSheet& sheet)
    : token_(sheet.sprite("mark_token")),
      poison_(sheet.sprite("mark_poison")),
      anger_(sheet.sprite("mark_anger")),
      daze_(sheet.sprite("mark_daze")),
      link_(sheet.sprite("chain_link")),
      stake_(sheet.sprite("chain_stake")),
      unblockable_(fightSprite(sheet, "mark_unblockable")),
      waiting_(fightSprite(sheet, "mark_waiting")),
      guard_(fightSprite(sheet, "mark_guard")),
      strain_{fightSprite(sheet, "guard_cracked"), fightSprite(sheet, "guard_split"),
              fightSprite(sheet, "guard_broken")} {}

void StatusIcons::drawGuard(SpriteBatch& batch, const ActorView& actor,
                            const ActorVisual& visual) const {
  const sf::Color tint = faded(sf::Color::White, 0.9F * visual.guardShown());
  const Box body = visual.bounds();
  const float forwards = sign(actor.facing);
  if (visual.guard().front) {
    // It is at the height of the hero's spear.
    const float height = std::clamp(body.size().y * 0.75F, 1.2F, 2.2F);
    const Vec2 at = visual.foot() + Vec2{forwards * (body.size().x / 2 + 0.4F),
                                         std::min(body.size().y * 0.55F, 1.4F)};
    batch.add(guard_, placed(at).scale(forwards * height, height), tint);
  }
  if (visual.guard().above) {
    const float width = std::clamp(body.size().x, 1.3F, 2.2F);
    batch.add(guard_, placed(visual.overhead(), width).rotate(-90.0F), tint);
  }
}

void StatusIcons::drawGuardStrain(SpriteBatch& batch, const ActorView& hero,
                                  const ActorVisual& visual, float strain) const {
  if (strain > 0.0F && hero.appearance.health > 0) {
    const Sprite& sprite = strain >= 1.0F ? strain_[2] : strain_[strain > 0.5F ? 1 : 0];
    batch.add(sprite, placed(visual.overhead() + Vec2{-sign(hero.facing) * 0.75F, 0.35F}));
  }
}

void StatusIcons::drawChain(SpriteBatch& batch, Vec2 post, Vec2 collar) const {
  constexpr float linkPitch = 0.42F;
  const Vec2 ring = post + Vec2{0.0F, 0.75F};
  const int links = 2 + static_cast<int>(distance(ring, collar) / linkPitch);
  const auto at = [&](int link) {
    const float along = static_cast<float>(link) / static_cast<float>(links);
    return lerp(ring, collar, along) - Vec2{0.0F, 2.4F * along * (1.0F - along)};
  };
  for (int link = 0; link < links; ++link) {
    const Vec2 step = at(link + 1) - at(link);
    const float degrees = std::atan2(-step.y, step.x) * 180.0F / std::numbers::pi_v<float>;
    batch.add(link_, placed(at(link)).rotate(degrees).scale(length(step) / linkPitch, 1.0F));
  }
  batch.add(stake_, placed(post));
}

void StatusIcons::drawBehind(SpriteBatch& batch, const ActorView& actor, const ActorVisual& visual,
                             float seconds) const {
  if (const std::optional<Vec2>& post = actor.appearance.chainedTo) {
    drawChain(batch, *post, visual.collar());
  }
  if (actor.appearance.aegis) {
    Pen pen{batch};
    drawAegis(pen, visual.bounds(), seconds);
  }
}

void StatusIcons::drawAbove(SpriteBatch& batch, const ActorView& actor, const ActorVisual& visual,
                            bool showsHealth, float seconds) const {
  const Appearance& appearance = actor.appearance;
  if (appearance.health <= 0) {
    return;
  }
  if (visual.guardShown() > 0.0F) {
    drawGuard(batch, actor, visual);
  }
  if (showsHealth && visual.secondsSinceHurt() < healthBarSeconds) {
    Pen pen{batch};
    drawHealthBar(pen, actor, visual, visual.overhead() + Vec2{0.0F, 0.14F});
  }
  const bool isDazed = appearance.pose.clip == "stagger" && !appearance.petrified;
  for (int star = 0; star < 3 && isDazed; ++star) {
    const Vec2 orbit = turned({1.0F, 0.0F}, seconds * 320.0F + 120.0F * static_cast<float>(star));
    batch.add(daze_, placed(visual.overhead() + Vec2{orbit.x * 0.55F, orbit.y * 0.14F - 0.2F},
                            0.9F - 0.2F * orbit.y));
  }

  Vec2 next = visual.markPoint();
  const auto mark = [&](const Sprite& sprite, float scale) {
    batch.add(sprite, placed(next, scale));
    next.y += markSpacing;
  };
  if (appearance.poisoned) {
    mark(poison_, 1.0F + 0.07F * std::sin(seconds * 6.0F));
  }
  if (appearance.provoked) {
    mark(anger_, 1.0F + 0.1F * std::sin(seconds * 11.0F));
  }
  if (const float shown = visual.tokenShown(); shown > 0.0F) {
    // It pops up past its size, and settles. It is small for as long as it can be stolen.
    mark(spriteOf(visual.mark()),
         shown * (1.0F + 2.2F * (1.0F - shown)) * (visual.mark().locked ? 1.1F : 0.8F));
  } else if (visual.waitingShown() > 0.0F) {
    batch.add(waiting_, placed(next - Vec2{0.0F, 0.16F}),
              faded(sf::Color::White, 0.9F * visual.waitingShown()));
  }
}

void drawStreak(Pen& pen, const Streak& streak, Vec2 foot, Facing facing, float progress) {
  const float out = std::clamp((progress - 0.05F) / 0.13F, 0.0F, 1.0F);
  const float spent = std::clamp((progress - 0.3F) / 0.35F, 0.0F, 1.0F);
  if (out <= 0.0F || spent >= 1.0F) {
    return;
  }
  const auto at = [&](float along) {
    const Vec2 offset = lerp(streak.from, streak.to, along);
    return foot + Vec2{offset.x * sign(facing), offset.y};
  };
  const Vec2 tip = at(out);
  const Vec2 tail = at(spent * 0.8F);
  const Vec2 side = perpendicular(normalized(tip - tail)) * (streak.width * (1.3F + spent));
  const float width = streak.width * (1.0F - spent);
  pen.brush(tail, tip, width, {streak.colour, 0.6F}, 0.8F);
  for (const float flank : {-1.0F, 1.0F}) {
    pen.brush(lerp(tail, tip, 0.3F) + side * (flank * 1.5F),
              lerp(tail, tip, 0.92F) + side * (flank * 0.55F), width * 0.3F, streak.colour, 0.6F);
  }
}

}  // namespace anabasis
