#pragma once

#include "app/screens/Screen.hpp"
#include "presentation/story/Story.hpp"

namespace anabasis {

/// The opening, the ending, or what comes between two levels. Each panel waits for the player.
class StoryScreen final : public Screen {
 public:
  static constexpr const char* cannotBeRead = "The story cannot be read, so it is skipped.";

  StoryScreen(const Services& services, const Story::Chapter& chapter, NextScreen afterwards);

  void handle(const PlayerInput& input) override;
  void update(std::chrono::nanoseconds elapsed) override;
  void draw(sf::RenderTarget& target, Canvas& canvas) override;

  const Story& story() const { return story_; }

 private:
  void turnTo(std::size_t panel);
  void pause();

  Story story_;
  NextScreen afterwards_;
};

}  // namespace anabasis
