#include "presentation/world/RangeBands.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "presentation/art/Palette.hpp"
#include "presentation/world/BandColours.hpp"

namespace anabasis {
namespace {

constexpr float motifPitch = 0.5F;

/// One repeat of a band's pattern: rays, chevrons or beads. `outward` is 1 or -1.
void drawMotif(Pen& pen, std::size_t band, Vec2 centre, float outward, sf::Color colour) {
  constexpr float half = bandDepth * 0.27F;
  if (band % 3 == 0) {
    pen.tooth(centre - Vec2{0.0F, half}, centre + Vec2{0.0F, half}, motifPitch * 0.8F, colour);
  } else if (band % 3 == 1) {
    const float back = -0.11F * outward;
    pen.stroke(std::array{centre + Vec2{back, half * 0.9F}, centre - Vec2{back, 0.0F},
                          centre + Vec2{back, -half * 0.9F}},
               0.1F, colour);
  } else {
    pen.stroke(ellipse(centre, {0.14F, 0.14F}), 0.09F, colour);
  }
}

void drawBand(Pen& pen, std::size_t band, const RangeTrialView::Task& task, float to, Vec2 foot,
              float outward, const Box& within) {
  const auto at = [&](float tiles, float height) {
    return Vec2{std::clamp(foot.x + outward * tiles, within.min.x, within.max.x), foot.y + height};
  };
  const sf::Color colour = bandColour(band);
  const sf::Color ground = task.running ? colour : mix(ink::dark, colour, 0.16F);
  const sf::Color motif = task.running ? ink::dark : mix(ink::dark, colour, 0.8F);
  pen.wash(at(task.from, 0.0F), at(to, task.running ? 2.4F : 0.7F),
           faded(colour, task.running ? 0.5F : 0.25F), faded(colour, 0.0F));
  pen.wash(at(task.from, 0.0F), at(to, -bandDepth), ground, ground);
  for (const float height : {-0.04F, 0.04F - bandDepth}) {
    pen.line(at(task.from, height), at(to, height), 0.07F, colour);
  }

  const int motifs = std::max(static_cast<int>((to - task.from) / motifPitch), 1);
  for (int index = 0; index < motifs; ++index) {
    const float along = (static_cast<float>(index) + 0.5F) / static_cast<float>(motifs);
    const Vec2 centre = at(std::lerp(task.from, to, along), -bandDepth / 2);
    if (centre.x > within.min.x && centre.x < within.max.x) {
      drawMotif(pen, band, centre, outward, motif);
    }
  }
}

}  // namespace

void drawRangeBands(Pen& pen, const RangeTrialView& trial, Vec2 subjectFoot, const Box& within) {
  for (const float outward : {-1.0F, 1.0F}) {
    std::size_t band = 0;
    for (const RangeTrialView::Task& task : trial.tasks) {
      if (task.to) {
        drawBand(pen, band, task, *task.to, subjectFoot, outward, within);
      }
      ++band;
    }
    // The posts come last, so that no band covers half of one.
    for (const RangeTrialView::Task& task : trial.tasks) {
      const Vec2 edge = subjectFoot + Vec2{outward * task.to.value_or(0.0F), 0.0F};
      if (task.to && edge.x >= within.min.x && edge.x <= within.max.x) {
        pen.line(edge - Vec2{0.0F, bandDepth}, edge + Vec2{0.0F, 0.3F}, 0.06F, {ink::ivory, 1});
        pen.tooth(edge + Vec2{0.0F, 0.5F}, edge + Vec2{0.0F, 0.2F}, 0.26F, {ink::ivory, 1});
      }
    }
  }
}

}  // namespace anabasis
