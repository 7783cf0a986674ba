#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include "app/pages/ChoicePage.hpp"
#include "app/pages/SettingsPage.hpp"
#include "app/screens/Autosave.hpp"
#include "app/screens/Challenge.hpp"
#include "app/screens/Options.hpp"
#include "content/Content.hpp"
#include "platform/pads/Rumble.hpp"
#include "presentation/art/ArtLibrary.hpp"

namespace anabasis {

/// What every screen works with. All of it outlives them.
struct Services {
  const Options& options;
  const UserFiles& userFiles;
  const Content& content;
  ArtLibrary& art;
  GameSound& sound;
  Preferences& preferences;
  const Legends& legends;
  Autosave& autosave;
  Notices& notices;

  const Settings& settings() const { return preferences.current(); }
};

struct NextScreen {
  enum class Kind : std::uint8_t {
    Title,
    Opening,
    Play,
    Ending,
    Results,
    Quit,
    Challenges,
    Mods,
    Mod
  };

  Kind kind = Kind::Quit;
  /// What to play. For the ending and the results, its campaign is the finished game.
  Recording plan;
  /// Only a campaign that was begun at the title screen is saved.
  bool saves = false;
  /// The challenge that is played, or whose list is shown.
  std::optional<ChallengeRun> challenge;
  /// The folder of the mod that is opened, or that is selected in the list.
  std::filesystem::path mod;
};

/// What fills the window, with any pages that lie over it. Only draw() needs a display.
class Screen {
 public:
  explicit Screen(const Services& services) : services_(services) {}
  virtual ~Screen() = default;
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;

  virtual void handle(const PlayerInput& input) { pages_.handle(input); }
  virtual void update(std::chrono::nanoseconds elapsed) = 0;
  virtual void draw(sf::RenderTarget& target, Canvas& canvas) = 0;
  /// Whether draw() leaves no pixel of the stage as it was, so that it need not be cleared.
  virtual bool coversStage() const { return false; }
  /// Whether the controls now move the hero, and no menu.
  virtual bool isInPlay() const { return false; }
  /// The strongest pulse that the player should have felt since the last call.
  virtual Rumble takeRumble() { return {}; }
  /// Called once, last.
  virtual void leave() { save(); }

  /// The one on top, or null.
  const Page* page() const { return pages_.top(); }
  bool showsMenu() const { return page() != nullptr; }
  /// Set when the screen is done.
  const std::optional<NextScreen>& destination() const { return destination_; }

 protected:
  const Services& services() const { return services_; }
  PageStack& pages() { return pages_; }
  void goTo(NextScreen destination) { destination_ = std::move(destination); }

  Choice choiceOfGoing(std::string label, NextScreen destination, std::string about = {});
  /// Goes to the list that `selected` is in.
  Choice choiceOfListing(std::string label, const Challenge& selected, const RunSettings& rules,
                         std::string about = {});
  Choice choiceOfSettings();
  /// It asks first if the game cannot be saved.
  Choice choiceOfQuitting(std::string about = {});
  /// False if there was a save to make, and it failed.
  virtual bool save() { return services_.autosave.flush(); }
  /// Whether a press is of something that pauses.
  bool pauses(const PlayerInput& input) const;

 private:
  Services services_;
  PageStack pages_;
  std::optional<NextScreen> destination_;
};

}  // namespace anabasis
