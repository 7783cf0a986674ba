#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <SFML/Graphics/Rect.hpp>

namespace anabasis {

class Canvas;

struct MenuInput {
  enum class Kind : std::uint8_t { Previous, Next, Choose, Back, Point, Click, Less, More, Clear };

  Kind kind = Kind::Choose;
  /// Where the mouse is on the stage, for Point and Click.
  sf::Vector2f at;
};

/// Choices in boxes, worked by keys or the mouse.
class Menu {
 public:
  struct Item {
    std::string label;
    sf::FloatRect box;
  };
  enum class Response : std::uint8_t { None, Moved, Chosen };

  /// `items` must not be empty.
  explicit Menu(std::vector<Item> items) : items_(std::move(items)) {}
  /// A menu of one item below another, each as large as `first`.
  static Menu column(const std::vector<std::string>& labels, sf::FloatRect first);

  Response handle(const MenuInput& input);
  Response select(std::size_t index);
  std::size_t selected() const { return selected_; }
  const std::vector<Item>& items() const { return items_; }

  /// Draws the items from `first` on.
  void draw(Canvas& canvas, std::size_t first = 0) const;

 private:
  std::vector<Item> items_;
  std::size_t selected_ = 0;
};

}  // namespace anabasis
