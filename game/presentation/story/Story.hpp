#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "presentation/story/Tableau.hpp"
#include "presentation/ui/widgets/Canvas.hpp"

namespace anabasis {

/// The opening or the ending of story.json: a few panels, each with its words.
class Story {
 public:
  enum class Part : std::uint8_t { Opening, Ending };

  /// `art` must outlive the story. A bad file is a DataError. Only draw() needs a display.
  Story(ArtLibrary& art, Part part);

  const Name& music() const { return music_; }
  std::size_t panelCount() const { return panels_.size(); }
  std::size_t current() const { return current_; }
  void show(std::size_t panel);

  void update(float seconds);
  void draw(sf::RenderTarget& target, Canvas& canvas);

 private:
  struct Panel {
    Tableau picture;
    std::string text;
  };

  FigureLibrary figures_;
  Name music_;
  std::vector<Panel> panels_;
  std::size_t current_ = 0;
  float shownFor_ = 0.0F;
};

}  // namespace anabasis
