#pragma once

#include "app/screens/Screen.hpp"
#include "presentation/story/Story.hpp"

namespace anabasis {

/// The opening or the ending. Each panel waits for the player.
class StoryScreen final : public Screen {
 public:
  StoryScreen(const Services& services, Story::Part part, NextScreen afterwards);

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
