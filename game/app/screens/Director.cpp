#include "app/screens/Director.hpp"

#include <algorithm>
#include <utility>

#include "app/screens/ChallengeScreen.hpp"
#include "app/screens/ModListScreen.hpp"
#include "app/screens/PlayScreen.hpp"
#include "app/screens/ResultsScreen.hpp"
#include "app/screens/StoryScreen.hpp"
#include "app/screens/TitleScreen.hpp"
#include "app/screens/detail/FaultScreen.hpp"
#include "app/screens/detail/ModScreen.hpp"

namespace anabasis {
namespace {

constexpr const char* cannotBePlayed = "That level cannot be played until its file is mended.";
constexpr std::chrono::nanoseconds padUseLingers = std::chrono::seconds{1};

Volumes volumesOf(const Settings& settings) {
  const auto share = [](int percent) { return static_cast<float>(percent) / 100; };
  return {share(settings.masterVolume), share(settings.musicVolume), share(settings.effectsVolume)};
}

}  // namespace

Director::Director(Options options, Recording plan, UserFiles userFiles, std::ostream& log,
                   Vocabulary vocabulary)
    : userFiles_(std::move(userFiles)),
      rules_(plan.settings),
      notices_(log),
      plain_(Production::ofCommandLine(std::move(options), std::move(vocabulary), userFiles_,
                                       notices_)),
      preferences_(userFiles_.settings, notices_) {
  const bool plays = plan.campaign || !plan.level.empty();
  screen_ = screenFor({plays ? NextScreen::Kind::Play : NextScreen::Kind::Title, std::move(plan)});
}

void Director::openSound() {
  wantsSound_ = true;
  attempt("The sounds cannot be read, so the game is silent.", [&] { sound_.open(files()); });
}

Services Director::services() {
  Production& now = production();
  return {now.options,  userFiles_,        now.content,  now.art, sound_,
          preferences_, reader_.legends(), now.autosave, notices_};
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
    case Challenges:
      return std::make_unique<ChallengeScreen>(
          services(), destination.challenge.value_or(ChallengeRun{}).challenge,
          destination.plan.settings);
    case Mods:
      return std::make_unique<ModListScreen>(services(), destination.mod, "");
    case Mod:
      return modScreen(destination.mod);
    default:
      return titleScreen();
  }
}

std::unique_ptr<Screen> Director::modScreen(const std::filesystem::path& mod) {
  try {
    mod_ = plain_->withMod(mod, userFiles_, notices_);
    auto screen = std::make_unique<ModScreen>(services(), rules_);
    plain_->art.unload();
    return screen;
  } catch (const DataError& error) {
    mod_.reset();
    return std::make_unique<ModListScreen>(services(), mod, error.what());
  }
}

std::unique_ptr<Screen> Director::titleScreen() {
  std::unique_ptr<Screen> title;
  attempt("The title screen cannot be shown until its file is mended.",
          [&] { title = std::make_unique<TitleScreen>(services(), rules_); });
  return title ? std::move(title) : std::make_unique<FaultScreen>(services());
}

std::unique_ptr<Screen> Director::storyScreen(Story::Part part, const NextScreen& afterwards) {
  std::unique_ptr<Screen> story;
  attempt(StoryScreen::cannotBeRead,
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
  pass(reader_.read(event, windowSize));
}

void Director::serve(Pads& pads) {
  for (const PadEvent& event : pads.poll()) {
    pass(reader_.read(event, settings().bindings));
    padInUseFor_ = reader_.padIsHeld() ? padUseLingers : padInUseFor_;
  }
  const Rumble pulse = screen_->takeRumble();
  const std::optional<PadId> pad = reader_.padInHand();
  if (settings().rumble && pad && pulse.strength() > 0.0F &&
      pulse.strength() >= rumble_.strength()) {
    rumble_ = pulse;
    pads.rumble(*pad, pulse);
  }
}

void Director::pass(const std::vector<PlayerInput>& inputs) {
  for (const PlayerInput& input : inputs) {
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
  if (std::exchange(drawHasFailed_, false)) {
    leaveUndrawableScreen();
  }
  // However long a level took to load, a notice is there to be read afterwards, and a control has
  // not been resting.
  constexpr std::chrono::nanoseconds longestStep = std::chrono::milliseconds{100};
  const std::chrono::nanoseconds step = std::min(elapsed, longestStep);
  notices_.update(std::chrono::duration<float>{step}.count());
  mashGuard_.elapse(step);
  padInUseFor_ = reader_.padIsHeld() ? padUseLingers : padInUseFor_ - std::min(padInUseFor_, step);
  rumble_.seconds -= std::min(rumble_.seconds, std::chrono::duration<float>{elapsed}.count());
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
    if (options().scripted()) {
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
  using enum NextScreen::Kind;
  screen_->leave();
  const Production* before = &production();
  // A mod that is closed must outlive its last screen.
  std::unique_ptr<Production> closed = destination.kind == Mods ? std::move(mod_) : nullptr;
  if (destination.kind == Title ||
      !attempt(cannotBePlayed, [&] { screen_ = screenFor(destination); })) {
    if (mod_) {
      closed = std::move(mod_);
    }
    screen_ = screenFor({Title});
  }
  if (wantsSound_ && before != &production()) {
    openSound();
  }
}

void Director::leaveUndrawableScreen() {
  if (dynamic_cast<const TitleScreen*>(screen_.get()) == nullptr) {
    changeScreen({NextScreen::Kind::Title});
    return;
  }
  screen_->leave();
  screen_ = std::make_unique<FaultScreen>(services());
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
  Canvas& canvas = production().canvas;
  canvas.setKeys(prompts());
  const auto drawScreen = [&] {
    canvas.begin(target.getSize());
    screen_->draw(target, canvas);
    notices_.draw(canvas);
    canvas.paint(target);
  };
  if (dynamic_cast<const FaultScreen*>(screen_.get()) != nullptr) {
    drawScreen();
    return;
  }
  const sf::View view = target.getView();
  if (!attempt("That cannot be drawn until its file is mended.", drawScreen)) {
    // The inspector may be in the middle of using the screen, so it is replaced later.
    drawHasFailed_ = true;
    target.setView(view);
  }
}

}  // namespace anabasis
