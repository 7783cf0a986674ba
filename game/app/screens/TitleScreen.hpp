#pragma once

#include <string>
#include <vector>

#include "app/screens/CampaignMenuScreen.hpp"
#include "app/screens/Demonstration.hpp"
#include "app/screens/TitleMenuData.hpp"

namespace anabasis {

/// Continue, a new game and its difficulty, the challenges, the trials, the mods, the settings, and
/// the way out.
class TitleScreen final : public CampaignMenuScreen {
 public:
  /// What it starts takes its seed and its rules from `rules`.
  TitleScreen(const Services& services, const RunSettings& rules);

  void handle(const PlayerInput& input) override;
  void update(std::chrono::nanoseconds elapsed) override;
  void draw(sf::RenderTarget& target, Canvas& canvas) override;

  const Demonstration& demonstration() const { return demonstration_; }

 private:
  ChoicePage& openList(const std::string& caption, std::vector<Choice> choices,
                       std::size_t selected = 0);
  void offerDifficulties();
  void offerTrials();

  TitleMenuData menuData_;
  Sprite tondo_;
  Demonstration demonstration_;
  std::chrono::nanoseconds shownFor_{0};
};

}  // namespace anabasis
