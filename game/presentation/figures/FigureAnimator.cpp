#include "presentation/figures/FigureAnimator.hpp"

#include <algorithm>

#include "presentation/art/Stage.hpp"

namespace anabasis {
namespace {

sf::Uint8 toAlpha(float fraction) {
  return static_cast<sf::Uint8>(std::clamp(fraction, 0.0F, 1.0F) * 255.0F);
}

sf::Transform bodyTransform(Vec2 foot, Facing facing, float squash) {
  return sf::Transform{}
      .translate(toStage(foot))
      .scale(sign(facing) * (1.0F + squash), 1.0F - squash);
}

/// The flash and the tint as one coat of paint.
sf::Color coatOf(const FigureLook& look) {
  const float flash = std::clamp(look.flash, 0.0F, 1.0F);
  const float cover = std::lerp(static_cast<float>(look.tint.a) / 255.0F, 1.0F, flash);
  sf::Color coat = mix(look.tint, sf::Color{255, 250, 235}, cover > 0.0F ? flash / cover : 0.0F);
  coat.a = toAlpha(cover * look.opacity);
  return coat;
}

}  // namespace

void FigureAnimator::wear(std::span<const Name> items) {
  drawn_ = spritesWhenWearing(figure_->definition.gear, figure_->sprites.size(), items);
}

void FigureAnimator::drawRim(SpriteBatch& batch, const sf::Transform& body,
                             sf::Color colour) const {
  for (const std::size_t bone : figure_->bonesBackToFront) {
    if (const std::optional<PosedPart> part = partOn(bone, body)) {
      batch.addRim(part->sprite, part->transform, colour);
    }
  }
}

void FigureAnimator::draw(SpriteBatch& batch, Vec2 foot, Facing facing,
                          const FigureLook& look) const {
  const sf::Transform body = bodyTransform(foot, facing, look.squash);
  const sf::Color coat = coatOf(look);
  const sf::Color fade{255, 255, 255, toAlpha(look.opacity)};
  if (look.rim.a > 0) {
    drawRim(batch, body, look.rim);
  }
  for (const std::size_t bone : figure_->bonesBackToFront) {
    if (const std::optional<PosedPart> part = partOn(bone, body)) {
      if (coat.a > 0 && fade.a == 255) {
        batch.addCoated(part->sprite, part->transform, coat);
        continue;
      }
      if (coat.a < fade.a) {
        batch.add(part->sprite, part->transform, fade);
      }
      if (coat.a > 0) {
        batch.addSilhouette(part->sprite, part->transform, coat);
      }
    }
  }
}

std::optional<Vec2> FigureAnimator::anchor(const Name& bone, Vec2 foot, Facing facing) const {
  if (const std::optional<Vec2> offset = player_.anchor(bone)) {
    return foot + Vec2{offset->x * sign(facing), offset->y};
  }
  return std::nullopt;
}

std::vector<PosedPart> FigureAnimator::parts(Vec2 foot, Facing facing) const {
  const sf::Transform body = bodyTransform(foot, facing, 0.0F);
  std::vector<PosedPart> parts;
  for (const std::size_t bone : figure_->bonesBackToFront) {
    if (const std::optional<PosedPart> part = partOn(bone, body)) {
      parts.push_back(*part);
    }
  }
  return parts;
}

std::optional<PosedPart> FigureAnimator::partOn(std::size_t bone, const sf::Transform& body) const {
  const BonePose& pose = player_.pose()[bone];
  const std::optional<std::size_t> sprite = pose.sprite ? drawn_[*pose.sprite] : std::nullopt;
  if (!sprite) {
    return std::nullopt;
  }
  const FigureDefinition& definition = figure_->definition;
  const Placement& placement = player_.placements()[bone];
  const float size = pose.size * definition.scale / definition.sheetScale;
  sf::Transform transform = body;
  transform.translate(toStage(placement.position * (definition.scale / rigUnitsPerTile)))
      .rotate(-placement.turnDegrees)
      .scale(size, size);
  return PosedPart{figure_->sprites[*sprite], transform};
}

}  // namespace anabasis
