#pragma once

#include <string>
#include <vector>

#include "app/program/Screen.hpp"

namespace anabasis {

/// Offers what title.json lists.
class TitleScreen final : public Screen {
 public:
  explicit TitleScreen(const Services& services);

  void handle(const sf::Event& event, sf::Vector2u windowSize) override;
  void update(std::chrono::nanoseconds elapsed) override;
  void draw(sf::RenderTarget& target, Canvas& canvas) override;
  bool showsMenu() const override { return true; }

 private:
  struct Offer {
    /// Empty for the offer to quit.
    std::string level;
    std::string title;
    std::string about;
  };
  struct Programme {
    Name music;
    std::vector<Offer> offers;
  };

  static Programme readProgramme(const ContentFiles& files);
  std::vector<std::string> labels() const;

  Services services_;
  Programme programme_;
  Menu menu_;
  Sprite tondo_;
  std::chrono::nanoseconds shownFor_{0};
};

}  // namespace anabasis
