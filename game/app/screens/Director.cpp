#include "app/screens/Director.hpp"

#include <algorithm>
#include <utility>

#include "app/screens/PlayScreen.hpp"
#include "app/screens/ResultsScreen.hpp"
#include "app/screens/StoryScreen.hpp"
#include "app/screens/TitleScreen.hpp"

namespace anabasis {
namespace {

constexpr const char* cannotBePlayed = "That level cannot be played until its file is mended.";

Volumes volumesOf(const Settings& settings) {
  const auto share = [](int percent) { return static_cast<float>(percent) / 100; };
  return {share(settings.masterVolume), share(settings.musicVolume), share(settings.effectsVolume)};
}

}  // namespace

Director::Director(Options options, Recording plan, UserFiles userFiles, std::ostream& log,
                   Vocabulary vocabulary)
    : options_(std::move(options)),
      userFiles_(std::move(userFiles)),
      rules_(plan.settings),
      content_(ContentFiles::shipped(options_.run.content), std::move(vocabulary)),
      art_(content_.files()),
      canvas_(art_, keyNames()),
      notices_(log),
      preferences_(userFiles_.settings, notices_),
      autosave_(userFiles_.save, content_, notices_, userFiles_.savePerCampaign) {
  const bool plays = plan.campaign || !plan.level.empty();
  screen_ = screenFor({plays ? NextScreen::Kind::Play : NextScreen::Kind::Title, std::move(plan)});
}

Services Director::services() {
  return {options_,     userFiles_,        content_,  art_,    sound_,
          preferences_, reader_.legends(), autosave_, notices_};
}

std::unique_ptr<Screen> Director::screenFor(NextScreen destination) {
  using enum NextScreen::Kind;
  switch (destination.kind) {
    case Opening:
      destination.kind = Play;
      return storyScreen(Story::Part::Opening, destination);
    case Play:
      return std::make_unique<PlayScreen>(services(), std::move(destination));
    case Ending:
      destination.kind = Results;
      return storyScreen(Story::Part::Ending, destination);
    case Results:
      return std::make_unique<ResultsScreen>(
          services(), destination.plan.campaign.value_or(SavedGame{}), sound_.music());
    default:
      return std::make_unique<TitleScreen>(services(), rules_);
  }
}

std::unique_ptr<Screen> Director::storyScreen(Story::Part part, const NextScreen& afterwards) {
  std::unique_ptr<Screen> story;
  attempt("The story cannot be read, so it is skipped.",
          [&] { story = std::make_unique<StoryScreen>(services(), part, afterwards); });
  return story ? std::move(story) : screenFor(afterwards);
}

void Director::handle(const sf::Event& event, sf::Vector2u windowSize) {
  if (event.type == sf::Event::Closed) {
    quit();
  } else if (event.type == sf::Event::KeyPressed && event.key.code == fullScreenKey) {
    Settings changed = settings();
    changed.fullScreen = !changed.fullScreen;
    preferences_.change(std::move(changed));
  }
  for (const PlayerInput& input : reader_.read(event, windowSize)) {
    const bool wasInPlay = screen_->isInPlay();
    if (!hasQuit_ && mashGuard_.admits(input, wasInPlay)) {
      advance([&] { screen_->handle(input); });
    }
    // A player who pauses expects the menu.
    if (wasInPlay && !screen_->isInPlay()) {
      mashGuard_.clear();
    }
  }
}

void Director::update(std::chrono::nanoseconds elapsed, std::chrono::nanoseconds forTheScreen) {
  if (hasQuit_) {
    return;
  }
  // However long a level took to load, a notice is there to be read afterwards, and a control has
  // not been resting.
  constexpr std::chrono::nanoseconds longestStep = std::chrono::milliseconds{100};
  const std::chrono::nanoseconds step = std::min(elapsed, longestStep);
  notices_.update(std::chrono::duration<float>{step}.count());
  mashGuard_.elapse(step);
  sound_.setVolumes(volumesOf(settings()));
  if (elapsed > forTheScreen) {
    sound_.elapse(std::chrono::duration<float>{elapsed - forTheScreen}.count());
  }
  advance([&] { screen_->update(forTheScreen); });
}

bool Director::attempt(const std::string& sentence, const std::function<void()>& step) {
  try {
    step();
    return true;
  } catch (const DataError& error) {
    if (options_.scripted()) {
      throw;
    }
    notices_.warn(sentence, error.what());
    return false;
  }
}

void Director::advance(const std::function<void()>& step) {
  if (!attempt(cannotBePlayed, step)) {
    changeScreen({NextScreen::Kind::Title});
  } else if (const std::optional<NextScreen>& next = screen_->destination()) {
    next->kind == NextScreen::Kind::Quit ? quit() : changeScreen(*next);
  }
}

void Director::changeScreen(NextScreen destination) {
  screen_->leave();
  if (destination.kind == NextScreen::Kind::Title ||
      !attempt(cannotBePlayed, [&] { screen_ = screenFor(destination); })) {
    screen_ = screenFor({NextScreen::Kind::Title});
  }
}

void Director::quit() {
  if (!std::exchange(hasQuit_, true)) {
    screen_->leave();
  }
}

void Director::draw(sf::RenderTarget& target) {
  const sf::IntRect everyPixel{{}, sf::Vector2i{target.getSize()}};
  if (!screen_->coversStage() || letterbox(target.getSize()) != everyPixel) {
    target.clear();
  }
  canvas_.setKeys(prompts());
  canvas_.begin(target.getSize());
  screen_->draw(target, canvas_);
  notices_.draw(canvas_);
  canvas_.paint(target);
}

}  // namespace anabasis
