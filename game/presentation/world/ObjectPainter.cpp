#include "presentation/world/ObjectPainter.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "presentation/art/Angles.hpp"
#include "presentation/world/Pen.hpp"
#include "presentation/world/detail/Joined.hpp"

namespace anabasis {
namespace {

/// How much of an open gate still shows, in tiles.
constexpr float gateStub = 0.7F;
constexpr float spinDegreesPerSecond = 24.0F;
const sf::Color dormantGrey{0x77, 0x74, 0x70, 0xa8};

/// How many repeats, of about a tile each, fill a length.
int repeatsIn(float tiles) {
  return std::max(static_cast<int>(std::lround(tiles)), 1);
}

class ObjectPainter {
 public:
  ObjectPainter(SpriteBatch& batch, const ObjectLook& look, const ActorView& actor, Vec2 foot,
                float seconds)
      : batch_(batch),
        look_(look),
        actor_(actor),
        pose_(actor.appearance.pose),
        // Neighbours are out of step with each other.
        seconds_(seconds + static_cast<float>(actor.id.slot % 64) * 0.37F),
        origin_(foot + Vec2{0.0F, actor.size.y * look.anchor +
                                      look.bob * (1.0F + std::sin(seconds_ * 2.6F))}) {}

  void draw() {
    drawLight();
    if (look_.chain && actor_.appearance.chainedTo) {
      drawChain(*look_.chain, *actor_.appearance.chainedTo);
    }
    const sf::Transform body = bodyTransform();
    for (const ObjectPart& part : look_.parts) {
      if (showsIn(part.pose) && (part.unless.empty() || !showsIn(part.unless))) {
        layOut(part, body);
      }
    }
  }

 private:
  bool isDormant() const { return look_.sleeps && actor_.appearance.fixture.awaitsSwitch; }
  bool showsIn(const Name& pose) const {
    return pose.empty() || pose == (isDormant() ? Name{"dormant"} : pose_.clip);
  }
  float progress() const { return pose_.progress.value_or(1.0F); }

  void drawLight() {
    Pen pen{batch_};
    if (look_.glow && showsIn(look_.glow->pose)) {
      pen.glow(origin_ + look_.glow->at, look_.glow->radius * (1 + 0.06F * std::sin(seconds_ * 5)),
               look_.glow->colour);
    }
    if (look_.trail) {
      pen.brush(origin_ - actor_.appearance.velocity * 0.11F, origin_,
                std::clamp(actor_.size.y * 0.5F, 0.12F, 0.6F), *look_.trail, 0.8F);
    }
  }

  /// The chain runs to the object's origin, and the object hides its end.
  void drawChain(const ChainLook& chain, Vec2 ceiling) {
    constexpr float linkPitch = 0.38F;
    const Vec2 way = normalized(ceiling - origin_);
    const float degrees = std::atan2(way.x, way.y) * degreesPerRadian;
    const int links = static_cast<int>(distance(origin_, ceiling) / linkPitch);
    for (int link = 1; link <= links; ++link) {
      const Vec2 at = ceiling - way * (linkPitch * static_cast<float>(link));
      batch_.add(chain.link, sf::Transform{}.translate(toStage(at)).rotate(degrees));
    }
    batch_.add(chain.boss, sf::Transform{}.translate(toStage(ceiling)));
  }

  /// Covers the box with repeats of about a tile each way. Each row mirrors the one below.
  void fillBox(const ObjectPart& part, const sf::Transform& body) {
    const Vec2 size = actor_.size;
    const int columns = repeatsIn(size.x);
    const int rows = repeatsIn(size.y);
    const Vec2 pitch{size.x / static_cast<float>(columns), size.y / static_cast<float>(rows)};
    for (int row = 0; row < rows; ++row) {
      for (int column = 0; column < columns; ++column) {
        const Vec2 foot{(static_cast<float>(column) + 0.5F) * pitch.x - size.x / 2,
                        static_cast<float>(row) * pitch.y};
        drawPiece(part,
                  sf::Transform{body}
                      .translate(toStage(part.at + foot))
                      .scale(row % 2 == 0 ? pitch.x : -pitch.x, pitch.y),
                  static_cast<float>(row * columns + column), foot.y);
      }
    }
  }

  sf::Transform bodyTransform() const {
    const Appearance& appearance = actor_.appearance;
    float radians = appearance.rotation;
    if (look_.aims && radians == 0.0F) {
      radians = std::atan2(appearance.velocity.y, appearance.velocity.x);
    }
    const float across = look_.drawnWidth ? actor_.size.x / *look_.drawnWidth : 1.0F;
    const float up = look_.drawnHeight ? actor_.size.y / *look_.drawnHeight : across;
    return sf::Transform{}
        .translate(toStage(origin_))
        .rotate(-radians * degreesPerRadian)
        .scale(across * look_.scale * (look_.mirrors ? sign(actor_.facing) : 1), up * look_.scale);
  }

  void layOut(const ObjectPart& part, const sf::Transform& body) {
    const auto at = [&](Vec2 offset, float widthScale = 1.0F) {
      return sf::Transform{body}.translate(toStage(offset)).scale(widthScale, 1.0F);
    };
    const Vec2 size = actor_.size;
    switch (part.layout) {
      case ObjectPart::Layout::Once:
        return drawPiece(part, at(part.at), 0.0F);
      case ObjectPart::Layout::Top:
        return drawPiece(part, at(part.at + Vec2{0.0F, size.y}, size.x), 0.0F);
      case ObjectPart::Layout::Middle:
        return drawPiece(part, at(part.at + Vec2{0.0F, size.y * (0.5F - look_.anchor)}), 0.0F);
      case ObjectPart::Layout::Fill:
        return fillBox(part, body);
      case ObjectPart::Layout::Ends:
        drawPiece(part, at({-size.x / 2 - part.at.x, part.at.y}, -1.0F), -1.0F);
        return drawPiece(part, at({size.x / 2 + part.at.x, part.at.y}), -2.0F);
      case ObjectPart::Layout::Across: {
        const int count = repeatsIn(size.x);
        const float pitch = size.x / static_cast<float>(count);
        for (int index = 0; index < count; ++index) {
          const auto place = static_cast<float>(index);
          drawPiece(part, at(part.at + Vec2{(place + 0.5F) * pitch - size.x / 2, 0}, pitch), place);
        }
        return;
      }
      case ObjectPart::Layout::Upward:
        for (int row = 0; static_cast<float>(row) + part.at.y < size.y; ++row) {
          drawPiece(part, at(part.at + Vec2{0.0F, static_cast<float>(row)}, size.x), 0.0F,
                    static_cast<float>(row));
        }
        return;
    }
  }

  /// `place` tells apart the repeats of a part, and `height` is that of a repeat in a column.
  void drawPiece(const ObjectPart& part, sf::Transform transform, float place, float height = 0) {
    Sprite sprite = part.sprite;
    float opacity = 1.0F;
    switch (part.motion) {
      case ObjectPart::Motion::Still:
        break;
      case ObjectPart::Motion::Flame:
        transform.rotate(4.0F * std::sin(seconds_ * 7.0F))
            .scale(1 + 0.07F * std::sin(seconds_ * 11.0F), 1 + 0.12F * std::sin(seconds_ * 15.0F));
        break;
      case ObjectPart::Motion::Flip:
        transform.scale(0.4F + 0.6F * std::sqrt(std::abs(std::cos(seconds_ * 2.2F))), 1.0F);
        break;
      case ObjectPart::Motion::Pulse:
        opacity = 0.7F + 0.3F * std::sin(seconds_ * 2.4F);
        break;
      case ObjectPart::Motion::Burst: {
        const float grown = 1.0F - 0.8F * std::pow(1.0F - progress(), 4.0F);
        transform.scale(grown, grown * (1.0F - 0.35F * progress() * progress()));
        opacity = 2.0F * (1.0F - progress());
        break;
      }
      case ObjectPart::Motion::Spin:
        transform.rotate(seconds_ * spinDegreesPerSecond);
        break;
      case ObjectPart::Motion::Throw: {
        const float eased = 1.0F - std::pow(1.0F - progress(), 3.0F);
        const float thrown = pose_.clip == "on" ? eased : 1.0F - eased;
        transform.translate(toStage(part.travel * thrown))
            .rotate(-std::lerp(part.swingDegrees.x, part.swingDegrees.y, thrown));
        break;
      }
      case ObjectPart::Motion::Collapse: {
        const float fallen = pose_.clip == "broken" ? progress() : 0.0F;
        if (fallen >= 1.0F) {
          return;
        }
        const float aside = std::sin(place * 2.4F + 1.0F);
        transform.translate(toStage({1.1F * aside * fallen, -height * fallen * fallen}))
            .rotate(70.0F * aside * fallen)
            .scale(1.0F - 0.5F * fallen, 1.0F - 0.5F * fallen);
        opacity = 4.0F * (1.0F - fallen);
        break;
      }
      case ObjectPart::Motion::Slide: {
        const float open = pose_.clip == "open" ? progress() : 1.0F - progress();
        const float rise = open * open * (3 - 2 * open) * (actor_.size.y - gateStub);
        const float room = (actor_.size.y - part.at.y - height - rise) * pixelsPerTile;
        transform.translate(toStage({0.0F, rise}));
        sprite = sprite.cropped({-pixelsPerTile, -room, 2 * pixelsPerTile, stageHeight});
        break;
      }
    }
    if (pose_.clip == "cracking") {
      const float tremble = 0.6F + 2.2F * progress();
      transform.translate(tremble * std::sin(seconds_ * 55.0F + place * 2.1F),
                          tremble * (0.6F + 0.6F * std::sin(seconds_ * 43.0F + place * 4.7F)));
    } else if (pose_.clip == "gone") {
      // A faint image shows where the object will return, and grows stronger as that nears.
      opacity *= 0.12F + 0.4F * std::pow(progress(), 4.0F);
    }
    if (isDormant() && part.pose.empty()) {
      batch_.addCoated(sprite, transform, dormantGrey);
    } else {
      batch_.add(sprite, transform, faded(sf::Color::White, opacity));
    }
  }

  SpriteBatch& batch_;
  const ObjectLook& look_;
  const ActorView& actor_;
  const ClipChoice& pose_;
  float seconds_;
  Vec2 origin_;
};

void drawThoughtBubble(Pen& pen, Vec2 centre, float radius) {
  const std::vector<Vec2> rim = ellipse(centre, {radius, radius});
  pen.stroke(rim, 0.03F, {ink::ivory, 1.0F});
  pen.fan(centre, rim, ink::ivory, ink::ivory);
}

/// Any object's sprites, scaled to fit a bubble.
void drawThoughtPicture(SpriteBatch& batch, const ObjectLook& look, Vec2 centre, float radius) {
  std::optional<Box> extent;
  for (const ObjectPart& part : look.parts) {
    const sf::FloatRect& bounds = part.sprite.bounds;
    const Vec2 corner{bounds.left + toStage(part.at).x, bounds.top + toStage(part.at).y};
    const Box box{corner, corner + Vec2{bounds.width, bounds.height}};
    extent = joined(extent.value_or(box), box);
  }
  for (const ObjectPart& part : look.parts) {
    const Box box = extent.value_or(Box{});
    const float scale = 2.2F * radius * pixelsPerTile / std::max(length(box.size()), 1.0F);
    batch.add(part.sprite,
              sf::Transform{}
                  .translate(toStage(centre))
                  .scale(scale, scale)
                  .translate(toStage(part.at) - sf::Vector2f{box.centre().x, box.centre().y}));
  }
}

}  // namespace

void drawObject(SpriteBatch& batch, const ObjectLook& look, const ActorView& actor, Vec2 foot,
                float seconds) {
  ObjectPainter{batch, look, actor, foot, seconds}.draw();
}

void drawThought(SpriteBatch& batch, const ObjectLook& look, Vec2 overhead, Facing facing,
                 float /*seconds*/) {
  Pen pen{batch};
  const auto bubble = [&](Vec2 offset, float radius) {
    const Vec2 centre = overhead + Vec2{offset.x * sign(facing), offset.y};
    drawThoughtBubble(pen, centre, radius);
    return centre;
  };
  bubble({0.1F, 0.3F}, 0.07F);
  bubble({0.35F, 0.52F}, 0.12F);
  const Vec2 centre = bubble({0.95F, 1.1F}, 0.62F);
  drawThoughtPicture(batch, look, centre, 0.62F);
}

void drawPlanOfThoughts(SpriteBatch& batch, const ObjectCatalogue& objects,
                        std::span<const Name> plan, bool underWay, Vec2 overhead,
                        const Box& visible) {
  constexpr float firstRadius = 0.66F;
  constexpr float laterRadius = 0.48F;
  constexpr float gap = 0.36F;
  if (plan.empty()) {
    return;
  }
  const float width =
      2 * firstRadius + static_cast<float>(plan.size() - 1) * (2 * laterRadius + gap);
  // It clears the attack mark.
  const float y = std::min(overhead.y + 1.8F, visible.max.y - firstRadius);
  float x = std::max(std::min(overhead.x - firstRadius, visible.max.x - width), visible.min.x);
  Pen pen{batch};
  drawThoughtBubble(pen, overhead + Vec2{-0.45F, 0.5F}, 0.07F);
  drawThoughtBubble(pen, overhead + Vec2{-0.56F, 0.92F}, 0.12F);
  for (std::size_t step = 0; step < plan.size(); ++step) {
    const float radius = step == 0 ? firstRadius : laterRadius;
    const Vec2 centre{x + radius, y};
    if (step > 0) {
      pen.tooth({x - gap + 0.08F, y}, {x - 0.07F, y}, 0.28F, {ink::gold, 1.0F});
    }
    drawThoughtBubble(pen, centre, radius);
    if (step == 0 && underWay) {
      pen.stroke(ellipse(centre, {radius, radius}), 0.09F, {ink::gold, 1.0F});
    }
    drawThoughtPicture(batch, objects.look(plan[step]), centre, radius);
    x += 2 * radius + gap;
  }
}

}  // namespace anabasis
