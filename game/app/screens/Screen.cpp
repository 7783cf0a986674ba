#include "app/screens/Screen.hpp"

namespace anabasis {

Choice Screen::choiceOfGoing(std::string label, NextScreen destination, std::string about) {
  return {std::move(label), [this, there = std::move(destination)] { goTo(there); },
          std::move(about)};
}

Choice Screen::choiceOfListing(std::string label, const Challenge& selected,
                               const RunSettings& rules, std::string about) {
  return choiceOfGoing(std::move(label),
                       {.kind = NextScreen::Kind::Challenges,
                        .plan = {.settings = rules},
                        .challenge = ChallengeRun{selected}},
                       std::move(about));
}

Choice Screen::choiceOfSettings() {
  const auto open = [this] {
    const SettingsContext context{services_.preferences, services_.legends, services_.sound};
    pages_.open(std::make_unique<SettingsPage>(context, pages_));
  };
  return {"Settings", open, "Keys and pad, sound, comfort and assists."};
}

Choice Screen::choiceOfQuitting(std::string about) {
  const auto quit = [this] {
    if (save()) {
      goTo({NextScreen::Kind::Quit});
      return;
    }
    pages_.open(ChoicePage::question(
        services_.sound, "Not saved",
        "If you quit now, you lose all that you have done since the last save.",
        {{"Stay"}, choiceOfGoing("Quit all the same", {NextScreen::Kind::Quit})}));
  };
  return {"Quit", quit, std::move(about)};
}

bool Screen::pauses(const PlayerInput& input) const {
  return input.kind == PlayerInput::Kind::Press &&
         services_.settings().bindings.pauses(input.control);
}

}  // namespace anabasis
