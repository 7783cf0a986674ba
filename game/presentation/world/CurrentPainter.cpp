#include "presentation/world/CurrentPainter.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/Random.hpp"
#include "core/TileMap.hpp"
#include "presentation/art/Angles.hpp"
#include "presentation/world/Pen.hpp"

namespace anabasis {
namespace {

/// From the floor down to the axles of a belt's wheels.
constexpr float beltAxleDepth = 0.28F;
/// The air is divided into cells of about this size, along and across its flow, with a mark in
/// each.
constexpr Vec2 windCell{4.2F, 1.7F};
constexpr float windMarkSeconds = 1.1F;
/// Marks outrun the hero whom the wind carries, or they would seem to stand still beside him.
constexpr float windMarkLead = 1.5F;
/// A wind of this many tiles a second has marks of the size that they are drawn.
constexpr float drawnWindSpeed = 5.0F;

/// Works in the wind's own frame, in which x runs along the flow from the middle of the box.
class WindPainter {
 public:
  WindPainter(SpriteBatch& batch, const WindLook& look, Vec2 flow, const Box& box,
              const Box& visible, float seconds)
      : batch_(batch),
        look_(look),
        box_(box),
        reach_(visible.grown(3.0F)),
        flow_(flow),
        rises_(std::abs(flow.y) > std::abs(flow.x)),
        along_(rises_ ? Vec2{0.0F, std::copysign(1.0F, flow.y)}
                      : Vec2{std::copysign(1.0F, flow.x), 0.0F}),
        size_(rises_ ? Vec2{box.size().y, box.size().x} : box.size()),
        seconds_(seconds) {}

  void drawMarks(float opacity) {
    const float speed = length(flow_);
    const float stretch = std::clamp(std::sqrt(speed / drawnWindSpeed), 0.7F, 1.35F);
    const float run = std::min(speed * windMarkLead * windMarkSeconds, size_.x * 0.8F);
    forEachCell(run, [&](Vec2 cell, Random& random) {
      const float age = seconds_ / windMarkSeconds + random.between(0.0F, 1.0F);
      const float life = age - std::floor(age);
      const Vec2 at{cell.x + random.between(-1.0F, 1.0F) + (life - 0.5F) * run,
                    cell.y + 0.3F * std::sin(std::floor(age) * 2.4F + cell.x) +
                        0.08F * std::sin(life * 7.0F)};
      const auto kind = static_cast<std::size_t>(random.between(0.0F, 64.0F)) % look_.marks.size();
      const float inside = std::min(size_.x / 2 + at.x - 0.3F, size_.x / 2 - at.x);
      const float shown = std::min({life * 5.0F, (1.0F - life) * 4.0F, inside, 1.0F});
      add(look_.marks[kind], at, {stretch, 1.0F}, opacity * shown);
    });
  }

  void drawWarning(float progress) {
    forEachCell(0.0F, [&](Vec2 cell, Random& random) {
      if (random.chance(0.4F)) {
        const float size = 0.7F + 0.4F * progress;
        for (const float rank : {0.0F, 1.0F, 2.0F}) {
          add(look_.warning, {cell.x + (rank - 1.0F) * 0.42F * size, cell.y}, {size, size},
              (progress * 3.3F - rank) * 3.0F + 0.3F);
        }
      }
    });
  }

  /// Shows where an updraught stands, and how far up it reaches.
  void drawShaft(float strength) {
    if (!rises_) {
      return;
    }
    if (strength > 0.0F) {
      Pen pen{batch_};
      pen.wash(box_.min, box_.max, faded(ink::white, 0.3F * strength),
               faded(ink::white, 0.1F * strength));
      for (const float x : {box_.min.x, box_.max.x}) {
        pen.brush({x, box_.min.y}, {x, box_.max.y}, 0.07F, {faded(ink::white, strength), 0.3F},
                  0.3F);
      }
    }
    const float size = std::min(size_.y / 2, 1.4F);
    batch_.add(look_.source,
               sf::Transform{}
                   .translate(toStage({box_.centre().x, box_.min.y}))
                   .scale(size, size * (0.7F + 0.3F * strength +
                                        0.05F * strength * std::sin(seconds_ * 9.0F))),
               faded(sf::Color::White, 0.5F + 0.5F * strength));
  }

 private:
  Vec2 inLevel(Vec2 at) const {
    return box_.centre() + along_ * at.x + perpendicular(along_) * at.y;
  }

  /// Calls visit(middle, random) for each cell within `margin` of the view. A cell has the same
  /// random numbers in every frame.
  template <class Visit>
  void forEachCell(float margin, Visit visit) const {
    const int columns =
        std::max(static_cast<int>(std::lround(size_.x / windCell.x * (rises_ ? 2.0F : 1.0F))), 2);
    const int rows = std::max(static_cast<int>(std::lround(size_.y / windCell.y)), 1);
    const Box near = reach_.grown(margin / 2);
    for (int row = 0; row < rows; ++row) {
      for (int column = 0; column < columns; ++column) {
        const float stagger = row % 2 == 0 ? 0.3F : 0.7F;
        const Vec2 cell{
            ((static_cast<float>(column) + stagger) / static_cast<float>(columns) - 0.5F) * size_.x,
            ((static_cast<float>(row) + 0.5F) / static_cast<float>(rows) - 0.5F) * size_.y};
        if (near.contains(inLevel(cell))) {
          Random random{static_cast<std::uint64_t>(row) * 7919U +
                        static_cast<std::uint64_t>(column)};
          visit(cell, random);
        }
      }
    }
  }

  void add(const Sprite& sprite, Vec2 at, Vec2 scale, float opacity) {
    if (opacity <= 0.0F || !reach_.contains(inLevel(at))) {
      return;
    }
    // A wind to the left is mirrored, and not turned upside down.
    const float mirror = flow_.x < 0.0F ? -1.0F : 1.0F;
    batch_.add(sprite,
               sf::Transform{}
                   .translate(toStage(inLevel(at)))
                   .scale(mirror, 1.0F)
                   .rotate(-std::atan2(flow_.y, std::abs(flow_.x)) * degreesPerRadian)
                   .scale(scale.x, scale.y),
               faded(sf::Color::White, opacity));
  }

  SpriteBatch& batch_;
  const WindLook& look_;
  Box box_;
  Box reach_;
  Vec2 flow_;
  bool rises_;
  Vec2 along_;
  Vec2 size_;
  float seconds_;
};

}  // namespace

void drawBelt(SpriteBatch& batch, const BeltLook& look, const Appearance& appearance,
              const Box& box, const Box& visible, float seconds) {
  const float speed = appearance.fixture.flow.x;
  const float run = appearance.pose.clip == "active" ? speed * seconds : 0.0F;
  const float forwards = std::copysign(1.0F, speed);
  const std::array axles{box.min.x + beltAxleDepth, box.max.x - beltAxleDepth};
  const float from = std::max(axles[0], visible.min.x);
  const float to = std::min(axles[1], visible.max.x);
  const float shift = run - std::floor(run);
  for (int tile = TileMap::cellOf(from) - 1; tile <= TileMap::cellOf(to) + 1; ++tile) {
    const float x = static_cast<float>(tile) + shift;
    const float left = std::max(from - x, -0.5F);
    const float right = std::min(to - x, 0.5F);
    if (left < right) {
      const sf::FloatRect window{(forwards > 0.0F ? left : -right) * pixelsPerTile, -pixelsPerTile,
                                 (right - left) * pixelsPerTile, 2 * pixelsPerTile};
      batch.add(look.tread.cropped(window),
                sf::Transform{}.translate(toStage({x, box.min.y})).scale(forwards, 1.0F));
    }
  }
  for (const float x : axles) {
    batch.add(look.wheel, sf::Transform{}
                              .translate(toStage({x, box.min.y - beltAxleDepth}))
                              .rotate(run / beltAxleDepth * degreesPerRadian / 2));
  }
}

void drawWind(SpriteBatch& batch, const WindLook& look, const Appearance& appearance,
              const Box& box, const Box& visible, float seconds) {
  const ClipChoice& pose = appearance.pose;
  const float progress = pose.progress.value_or(1.0F);
  float strength = 0.0F;
  if (pose.clip == "active") {
    strength = 1.0F;
  } else if (pose.clip == "warning") {
    strength = 0.3F * progress;
  } else if (pose.clip == "idle") {
    // The last of a gust dies away.
    strength = std::max(1.0F - progress * 8.0F, 0.0F);
  }
  WindPainter painter{batch, look, appearance.fixture.flow, box, visible, seconds};
  painter.drawShaft(strength);
  painter.drawMarks(strength);
  if (pose.clip == "warning") {
    painter.drawWarning(progress);
  }
}

}  // namespace anabasis
