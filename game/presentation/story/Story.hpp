#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "presentation/story/Tableau.hpp"
#include "presentation/ui/widgets/Canvas.hpp"

namespace anabasis {

/// One chapter of story.json: a few panels, each with its words.
class Story {
 public:
  enum class Part : std::uint8_t { Opening, Ending };
  /// A part, or the name of the level that the panels come before.
  using Chapter = std::variant<Part, std::string>;

  static std::vector<std::string> levelsWithPanels(const ContentFiles& files);

  /// `art` must outlive the story. A bad file is a DataError. Only draw() needs a display.
  Story(ArtLibrary& art, const Chapter& chapter);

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
