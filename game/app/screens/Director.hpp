#pragma once

#include <functional>
#include <iosfwd>
#include <memory>

#include "app/input/MashGuard.hpp"
#include "app/screens/Production.hpp"
#include "app/screens/Screen.hpp"
#include "platform/pads/Pads.hpp"
#include "presentation/story/Story.hpp"

namespace anabasis {

/// The whole game but for its window: it takes events and time, and leads from screen to screen.
/// Only draw() needs a display.
class Director {
 public:
  /// Reads what the first screen needs. A plan with neither a level nor a campaign starts at the
  /// title screen. Warnings go to `log`, which must outlive it.
  Director(Options options, Recording plan, UserFiles userFiles, std::ostream& log,
           Vocabulary vocabulary = Vocabulary::standard());

  /// Until then it is silent.
  void openSound();
  void setLayout(KeyboardLayout layout) { reader_.setLayout(std::move(layout)); }

  void handle(const sf::Event& event, sf::Vector2u windowSize);
  /// Call it once a frame. It takes the pads' events, and rumbles the one in the player's hand.
  void serve(Pads& pads);
  void update(std::chrono::nanoseconds elapsed) { update(elapsed, elapsed); }
  /// Notices and sounds go by the real time, however little of it the screen is given.
  void update(std::chrono::nanoseconds elapsed, std::chrono::nanoseconds forTheScreen);
  /// Art that cannot be drawn is told of, and the next update() leaves that screen. It is a
  /// DataError only in a scripted run, or if not even a menu can be drawn.
  void draw(sf::RenderTarget& target);
  /// Saves, and writes the recording. The last screen can still be drawn.
  void quit();
  bool hasQuit() const { return hasQuit_; }

  /// While a mod from the title screen is open, it is the last content folder of these two.
  const Options& options() const { return production().options; }
  const ContentFiles& files() const { return production().content.files(); }
  const Settings& settings() const { return preferences_.current(); }
  const Notices& notices() const { return notices_; }
  const Screen& screen() const { return *screen_; }
  Screen& screen() { return *screen_; }
  /// Whether something on a pad is held, or was a moment ago.
  bool padIsInUse() const { return padInUseFor_ > std::chrono::nanoseconds{0}; }
  /// What prompts show now.
  KeyNames prompts() const { return keyNames(settings().bindings, reader_.legends()); }

 private:
  void pass(const std::vector<PlayerInput>& inputs);
  /// Returns whether the step went through. A bad file ends a scripted run, with a DataError; a
  /// person is told `sentence`, and keeps the window.
  bool attempt(const std::string& sentence, const std::function<void()>& step);
  /// Lets the screen do something, and then goes where it leads.
  void advance(const std::function<void()>& step);
  void changeScreen(NextScreen destination);
  std::unique_ptr<Screen> screenFor(NextScreen destination);
  /// A story that cannot be read is skipped.
  std::unique_ptr<Screen> storyScreen(Story::Part part, const NextScreen& afterwards);
  /// If its files are faulty, a screen that offers to try again.
  std::unique_ptr<Screen> titleScreen();
  void leaveUndrawableScreen();
  /// Opens the mod, or else lists it with its fault.
  std::unique_ptr<Screen> modScreen(const std::filesystem::path& mod);
  Services services();
  Production& production() const { return mod_ ? *mod_ : *plain_; }

  UserFiles userFiles_;
  RunSettings rules_;
  Notices notices_;
  std::unique_ptr<Production> plain_;
  /// Null but from opening a mod until the list of mods or the title screen is shown again.
  std::unique_ptr<Production> mod_;
  GameSound sound_;
  bool wantsSound_ = false;
  Preferences preferences_;
  InputReader reader_;
  MashGuard mashGuard_;
  std::chrono::nanoseconds padInUseFor_{0};
  /// What is left of the last pulse.
  Rumble rumble_;
  std::unique_ptr<Screen> screen_;
  bool hasQuit_ = false;
  bool drawHasFailed_ = false;
};

}  // namespace anabasis
