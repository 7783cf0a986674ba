#include "presentation/world/HazardPainter.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "presentation/world/Strikes.hpp"
#include "presentation/world/WarningLine.hpp"

namespace anabasis {
namespace {

/// The box for which a hammer's head is drawn.
constexpr Vec2 drawnHammerHead{2.0F, 1.1F};
/// How tall a blaze's flame is drawn. It is a tile wide.
constexpr float drawnBlazeHeight = 3.0F;

class HazardPainter {
 public:
  HazardPainter(SpriteBatch& batch, const ClipChoice& pose, const Box& box, float seconds)
      : batch_(batch),
        pen_(batch),
        box_(box),
        warns_(pose.clip == "warning"),
        strikes_(pose.clip == "active"),
        isOff_(pose.clip == "off"),
        progress_(pose.progress.value_or(1.0F)),
        seconds_(seconds) {}

  void drawFlames() {
    if (isOff_) {
      return;
    }
    float height = 0.62F;
    if (warns_) {
      height += 0.25F + 0.55F * progress_;
    } else if (strikes_) {
      const float swell =
          std::min({0.6F + progress_ * 6.0F, 1.0F, 0.55F + (1.0F - progress_) * 5.0F});
      height = box_.size().y * 1.08F * swell;
      pen_.glow(box_.centre(), std::min(box_.size().y * 0.6F, 2.5F), faded(ink::gold, 0.35F));
    }
    const float girth = strikes_ ? 1.0F : 0.45F;
    drawTongues(height, girth, {ink::vermilion, 1.0F});
    drawTongues(height * 0.82F, girth * 0.62F, ink::gold);
    drawTongues(height * 0.55F, girth * 0.3F, ink::white);
  }

  /// Two ranks of flames, the taller at the back. They only stretch, since upright sprites are the
  /// cheapest to fill.
  void drawBlaze(const Sprite& flame) {
    if (!strikes_) {
      return drawFlames();
    }
    const auto drawRank = [&](float spacing, float height) {
      forEachColumn(spacing, [&](float x, float pitch, float place) {
        const float phase = seconds_ * 9.0F + place * 2.4F + height;
        const float side = std::sin(phase * 0.7F) < 0.0F ? -1.0F : 1.0F;
        batch_.add(flame, sf::Transform{}
                              .translate(toStage({x, box_.min.y}))
                              .scale(side * pitch * (1.25F - 0.1F * std::sin(phase)),
                                     height * (0.96F + 0.1F * std::sin(phase)) / drawnBlazeHeight));
      });
    };
    drawRank(0.85F, box_.size().y);
    drawRank(0.7F, box_.size().y * 0.45F);
  }

  void drawHammer(const Sprite& head) {
    const Vec2 size{box_.size().x, std::min(drawnHammerHead.y, box_.size().y / 3)};
    const float tremble = warns_ ? 0.05F * progress_ * std::sin(seconds_ * 60.0F) : 0.0F;
    const Vec2 face{box_.centre().x + tremble,
                    box_.min.y + hammerRaised() * (box_.size().y - size.y - 0.3F)};
    const Vec2 socket{face.x, face.y + size.y * 0.9F};
    const Vec2 top{face.x, box_.max.y};
    pen_.line(socket, top, size.x * 0.2F, {ink::dark, 1.0F});
    pen_.line(socket, top, size.x * 0.04F, ink::gold);
    batch_.add(head, sf::Transform{}
                         .translate(toStage(face))
                         .scale(size.x / drawnHammerHead.x, size.y / drawnHammerHead.y));
  }

  void drawLightning() {
    if (isOff_) {
      return;
    }
    forEachColumn(2.0F, [&](float x, float pitch, float place) {
      const Vec2 top{x, box_.max.y};
      if (strikes_) {
        Warning bolt;
        bolt.shape = Warning::Shape::Bolt;
        bolt.from = top;
        bolt.to = {x, box_.min.y};
        bolt.width = pitch;
        bolt.progress = progress_ * 0.9F;
        drawStrike(pen_, bolt, Facing::Right, seconds_);
        return;
      }
      // The tip of the bolt always shows, which tells this cloud from one to stand on.
      const float reach = warns_ ? 1.3F + 1.1F * progress_ : 1.15F;
      const float sway = warns_ ? 0.06F * std::sin(seconds_ * 40.0F + place) : 0.0F;
      pen_.brush(std::array{top + Vec2{0.2F, 0.0F}, top + Vec2{sway - 0.18F, -0.68F * reach},
                            top + Vec2{sway + 0.18F, -0.62F * reach}, top + Vec2{-0.1F, -reach}},
                 warns_ ? 0.2F : 0.12F, {ink::gold, 1.0F});
    });
  }

 private:
  /// Calls visit(x, pitch, place) for equal columns of the box that are about `width` wide.
  template <class Visit>
  void forEachColumn(float width, Visit visit) const {
    const int count = std::max(static_cast<int>(std::lround(box_.size().x / width)), 1);
    const float pitch = box_.size().x / static_cast<float>(count);
    for (int index = 0; index < count; ++index) {
      const auto place = static_cast<float>(index);
      visit(box_.min.x + (place + 0.5F) * pitch, pitch, place);
    }
  }

  void drawTongues(float height, float girth, Ink ink) {
    forEachColumn(0.45F, [&](float x, float pitch, float place) {
      const float length = height * (0.92F + 0.08F * std::sin(seconds_ * 17.0F + place * 2.4F));
      std::array<Vec2, 14> spine;
      for (std::size_t index = 0; index < spine.size(); ++index) {
        const float along = static_cast<float>(index) / (spine.size() - 1);
        const float curl = std::sin(along * length * 2.6F - seconds_ * 16.0F + place * 1.9F);
        spine[index] = {x + curl * along * std::min(0.16F, length * 0.1F),
                        box_.min.y + along * length};
      }
      pen_.brush(spine, pitch * 1.5F * girth, ink, 0.35F);
    });
  }

  /// The hammer's height, from 0 on the floor to 1 at the top. It falls at once, and is wound back
  /// up while idle.
  float hammerRaised() const {
    if (isOff_) {
      return 1.0F;
    }
    if (strikes_) {
      return std::max(0.5F - progress_ * 8.0F, 0.0F);
    }
    const float wound = std::min(progress_ * 4.0F, 1.0F);
    return warns_ ? 0.92F + 0.08F * progress_ : 0.92F * wound * (2.0F - wound);
  }

  SpriteBatch& batch_;
  Pen pen_;
  Box box_;
  bool warns_;
  bool strikes_;
  bool isOff_;
  float progress_;
  float seconds_;
};

}  // namespace

void drawHazard(SpriteBatch& batch, const HazardLook& look, const ClipChoice& pose, const Box& box,
                float seconds) {
  HazardPainter painter{batch, pose, box, seconds};
  switch (look.strike) {
    case HazardLook::Strike::Flames:
      return painter.drawFlames();
    case HazardLook::Strike::Hammer:
      return painter.drawHammer(look.head);
    case HazardLook::Strike::Lightning:
      return painter.drawLightning();
    case HazardLook::Strike::Blaze:
      return painter.drawBlaze(look.head);
  }
}

void drawHazardWarning(Pen& pen, const Warning& warning) {
  if (warning.striking) {
    return;
  }
  const WarningLine line{pen, warning};
  const Box box = Box::spanning(warning.from, warning.to);
  const float outline = 0.25F + warning.progress * 3.0F;
  pen.wash(box.min, {box.max.x, std::lerp(box.min.y, box.max.y, warning.progress)}, line.wash(0.1F),
           line.wash(0.25F));
  line.along(std::array{box.min, Vec2{box.min.x, box.max.y}}, outline);
  line.along(std::array{box.max, Vec2{box.max.x, box.min.y}}, outline);
}

void drawStormCloud(SpriteBatch& batch, const Sprite& cloud, const Warning& bolt) {
  const float gathered = bolt.striking ? 1.0F : std::min(0.4F + bolt.progress * 3.0F, 1.0F);
  const float opacity = bolt.striking ? 3.0F * (1.0F - bolt.progress) : 1.0F;
  batch.add(cloud, sf::Transform{}.translate(toStage(bolt.from)).scale(gathered, gathered),
            faded(sf::Color::White, opacity));
}

}  // namespace anabasis
