#include "Frames.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "presentation/figures/FigureAnimator.hpp"
#include "presentation/figures/Shatter.hpp"

namespace anabasis {
namespace {

/// The phase that best shows a clip: the end of a wind-up, or a third of the way into an action.
float tellingPhase(const Clip& clip) {
  const std::string_view name = clip.name.text();
  return name.ends_with(".windup") || name == "death" ? 1.0F : 0.35F;
}

float phaseOfFrame(const Clip& clip, int index, int count) {
  if (count == 1) {
    return tellingPhase(clip);
  }
  return static_cast<float>(index) / static_cast<float>(clip.loops ? count : count - 1);
}

}  // namespace

std::vector<Frame> framesOfClip(const Figure& figure, const Clip& clip,
                                const FrameOptions& options) {
  const FigureDefinition& definition = figure.definition;
  const Clip* overlay = definition.findClip(Name{options.overlay});
  const Clip& timed = overlay != nullptr ? *overlay : clip;
  FigureRequest request{.clip = clip.name, .aimDegrees = options.aimDegrees};
  if (clip.gait) {
    request.speed = clip.gait->stride * definition.scale / rigUnitsPerTile / clip.seconds;
  }
  if (overlay != nullptr) {
    request.overlay = overlay->name;
  }
  FigureAnimator animator{figure};
  if (clip.gait) {
    // Whole strides, to get the wind into cloaks and tails.
    animator.update(request, clip.seconds * 2.0F);
  }
  std::vector<Frame> frames(static_cast<std::size_t>(options.count));
  float lastPhase = 0.0F;
  int index = 0;
  for (Frame& frame : frames) {
    const float phase = phaseOfFrame(timed, index++, options.count);
    (overlay != nullptr ? request.overlayProgress : request.progress) = phase;
    animator.update(request, (phase - lastPhase) * timed.seconds);
    lastPhase = phase;
    animator.draw(frame.picture, {}, Facing::Right);
    frame.tilesTravelled = request.speed * phase * timed.seconds;
    frame.label = index == 1 ? std::string{timed.name.text()} : fmt::format("{:.2f}", phase);
  }
  return frames;
}

std::vector<Frame> framesOfLooks(const Figure& figure) {
  const FigureAnimator animator{figure};
  std::vector<Frame> frames;
  const auto add = [&](const char* label, Facing facing, const FigureLook& look) {
    animator.draw(frames.emplace_back(Frame{label}).picture, {}, facing, look);
  };
  add("flash", Facing::Right, {.flash = 0.7F});
  add("tint", Facing::Right, {.tint = {150, 150, 145, 200}});
  add("opacity", Facing::Right, {.opacity = 0.5F});
  add("squash", Facing::Right, {.squash = 0.2F});
  add("left", Facing::Left, {});
  return frames;
}

std::vector<Frame> framesOfShatter(const Figure& figure, int count) {
  constexpr float stepSeconds = 1.0F / 60.0F;
  FigureAnimator animator{figure};
  animator.update({.clip = "death", .progress = 1.0F}, 0.0F);
  Random random{1};
  Shatter shatter{animator, {}, Facing::Right, 0.0F, {}, random};
  std::vector<Frame> frames(static_cast<std::size_t>(count));
  const int stepsAFrame = std::clamp(60 / count, 1, 8);
  for (Frame& frame : frames) {
    for (int step = 0; step < stepsAFrame; ++step) {
      shatter.update(stepSeconds);
    }
    shatter.draw(frame.picture);
  }
  frames.front().label = "shatter";
  return frames;
}

}  // namespace anabasis
