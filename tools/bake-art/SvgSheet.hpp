#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <SFML/System/Vector2.hpp>

namespace anabasis {

/// An SVG document taken apart into its sprites: the top-level groups that have an id.
class SvgSheet {
 public:
  /// Throws std::runtime_error if the text is cut short, has no sprite, or repeats a name.
  explicit SvgSheet(std::string_view text);

  const std::vector<std::string>& names() const { return names_; }

  /// A document of `size` pixels, with each sprite's pivot at its entry of `origins`.
  std::string arranged(sf::Vector2i size, const std::vector<sf::Vector2i>& origins,
                       float pixelsPerUnit) const;

 private:
  void addTopLevel(std::string_view openingTag, std::string_view rest);

  std::string rootAttributes_;
  std::string definitions_;
  std::vector<std::string> names_;
  std::vector<std::string> groups_;
};

/// `svg` with every `colour`, written as lower-case "#rrggbb" here and in any case there, replaced.
std::string withColourReplaced(std::string svg, std::string_view colour,
                               std::string_view replacement);

}  // namespace anabasis
