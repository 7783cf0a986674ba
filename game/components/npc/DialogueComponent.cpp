#include "components/npc/DialogueComponent.hpp"

#include <algorithm>

#include "components/TaskEvents.hpp"
#include "components/hero/HeroControls.hpp"
#include "components/hero/ShopDisplay.hpp"
#include "entities/LifeEvents.hpp"
#include "entities/Scene.hpp"

namespace anabasis {
namespace {

Ticks readingTime(const std::string& line) {
  return toTicks(1.5F) + 4 * static_cast<Ticks>(line.size());
}

}  // namespace

void DialogueComponent::create() {
  Events& own = entity().events();
  own.on(events::standStart, [this](const StandingPose& pose) {
    if (pose.clip == "talk") {
      beginTalk();
    }
  });
  own.on(events::standStop, [this] { talking_ = false; });
  own.on(events::hurt, [this] {
    timesHurt_ += isCryingOut() ? 0U : 1U;
    hurtAt_ = time().now();
  });
}

void DialogueComponent::say(const Lines& lines) {
  sayBorrowed(lines);
  ownLines_ = lines;
  lines_ = ownLines_;
}

void DialogueComponent::sayBorrowed(const Lines& lines) {
  if (!std::ranges::equal(lines, lines_)) {
    lines_ = lines;
    line_ = 0;
  }
}

void DialogueComponent::beginTalk() {
  entity().events().trigger(events::talkStart);
  talking_ = !lines_.empty();
  if (talking_) {
    showLine(line_);
  }
}

void DialogueComponent::showLine(std::size_t index) {
  line_ = index % lines_.size();
  lineShownAt_ = time().now();
  entity().cue("talk", entity().identity().figure);
}

void DialogueComponent::update(Phase /*phase*/) {
  // Standing to talk already means that the hero is near.
  constexpr float anyRange = 100.0F;
  if (!talking_ || lines_.size() < 2) {
    return;
  }
  if (isCryingOut() || scene().hero()->get<ShopDisplay>().isOpen()) {
    // The line is hidden, so its time starts again when it is back.
    lineShownAt_ = time().now();
  } else if (heroInteractsWith(entity(), anyRange) ||
             time().since(lineShownAt_) > readingTime(lines_[line_])) {
    showLine(line_ + 1);
  }
}

bool DialogueComponent::isCryingOut() const {
  return !outcries_.empty() && time().since(hurtAt_) < 3 * ticksPerSecond;
}

void DialogueComponent::describe(Appearance& appearance) const {
  if (isCryingOut()) {
    appearance.speech = outcries_[(timesHurt_ - 1) % outcries_.size()];
  } else if (talking_) {
    appearance.speech = lines_[line_];
    appearance.prompt = lines_.size() > 1 ? "Next" : "";
  }
}

}  // namespace anabasis
