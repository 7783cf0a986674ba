#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <SFML/System/Vector2.hpp>
#include <pugixml.hpp>

namespace anabasis {

/// An SVG document taken apart into its sprites: the top-level groups that have an id.
class SvgSheet {
 public:
  /// Throws std::runtime_error if the text is not XML, has no sprite, or repeats a name.
  explicit SvgSheet(std::string_view text);

  const std::vector<std::string>& names() const { return names_; }

  /// A document of `size` pixels, with each sprite's pivot at its entry of `origins`.
  std::string arranged(sf::Vector2i size, const std::vector<sf::Vector2i>& origins,
                       float pixelsPerUnit) const;

 private:
  pugi::xml_document document_;
  /// The top-level <defs> and <style> elements.
  std::vector<pugi::xml_node> definitions_;
  std::vector<std::string> names_;
  /// Each sprite's <g>, in the order of names_.
  std::vector<pugi::xml_node> groups_;
};

/// `svg` with every `colour`, written as lower-case "#rrggbb" here and in any case there, replaced.
std::string withColourReplaced(std::string svg, std::string_view colour,
                               std::string_view replacement);

}  // namespace anabasis
