#pragma once

#include <string>
#include <vector>

#include "app/screens/CampaignMenuScreen.hpp"
#include "app/screens/TitleMenuData.hpp"
#include "app/screens/detail/ModShelf.hpp"

namespace anabasis {

/// The campaign and the levels of the mod that lies on top of the content.
class ModScreen final : public CampaignMenuScreen {
 public:
  ModScreen(const Services& services, const RunSettings& rules);

  void update(std::chrono::nanoseconds elapsed) override;
  void draw(sf::RenderTarget& target, Canvas& canvas) override;

 private:
  void offerCampaign(std::vector<Choice>& choices, const std::string& label, std::string about);
  /// `faults` has one text for each choice, or fewer. An empty one is no fault.
  void openList(const std::string& heading, std::vector<Choice> choices,
                std::vector<std::string> faults, std::size_t selected = 0);

  TitleMenuData menuData_;
  ShelvedMod mod_;
};

}  // namespace anabasis
