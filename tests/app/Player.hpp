#pragma once

#include <functional>
#include <memory>
#include <sstream>
#include <string>
#include <vector>

#include "app/screens/Director.hpp"
#include "app/screens/PlayScreen.hpp"
#include "support/TemporaryFolder.hpp"

namespace anabasis {

/// Plays the whole game without a window, by sending a Director the events that one would. The
/// campaign is two short corridors, "one" and "two": a coin, a checkpoint, a coin and the exit.
/// Whatever does not come about throws.
class Player {
 public:
  static constexpr Control padA = Control::padButton(0);
  static constexpr Control padB = Control::padButton(1);
  static constexpr Control padStart = Control::padButton(7);

  /// `spawns` are added to the first level.
  explicit Player(Device device = Device::Keyboard, const std::string& spawns = {});

  /// Starts the program, or starts it again with the same files.
  void launch(Options options = {}, Vocabulary vocabulary = Vocabulary::standard());

  /// From now on it plays with the same save and settings as `other`, as a second copy would.
  void shareFilesWith(const Player& other) { files_ = other.files_; }

  /// From the next launch, the title screen offers the mods in mods/ of its folder.
  void keepMods() { files_.mods = folder_.path() / "mods"; }

  void send(sf::Event::EventType type);
  void press(Control control);
  void release(Control control);
  void tap(Control control);
  void lean(sf::Joystick::Axis axis, float position);
  void click(sf::Vector2f onStage);
  void wait(Ticks frames);
  void waitUntil(const std::function<bool()>& condition);

  /// These work on the player's own device, by its default controls.
  void moveTo(const std::string& label);
  void choose(const std::string& label);
  void pause() { tap(device_ == Device::Pad ? padStart : Control{Key::Escape}); }
  void runRightUntil(const std::function<bool()>& condition);
  void runToTheResults();
  /// From the title screen to the first level.
  void beginNewGame(const std::string& difficulty = "Normal");

  Director& game() { return *director_; }
  /// Of the page on top. Empty without one.
  std::vector<std::string> labels() const;
  template <class Kind>
  bool isOn() const {
    return dynamic_cast<const Kind*>(&director_->screen()) != nullptr;
  }
  template <class Kind>
  const Kind& screen() const {
    return dynamic_cast<const Kind&>(director_->screen());
  }
  const Run& run() const { return screen<PlayScreen>().run(); }
  const View& view() const { return screen<PlayScreen>().presenter().view(); }
  Vec2 heroAt() const { return view().find(view().hero.id)->position; }
  std::vector<std::string> warnings() const;
  SavedGame savedOnDisk() const;

  const TemporaryFolder& folder() const { return folder_; }
  const UserFiles& files() const { return files_; }
  std::string log() const { return log_.str(); }

 private:
  void send(Control control, bool pressed);

  Device device_;
  TemporaryFolder folder_;
  UserFiles files_;
  std::ostringstream log_;
  std::unique_ptr<Director> director_;
};

}  // namespace anabasis
