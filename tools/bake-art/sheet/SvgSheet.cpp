#include "SvgSheet.hpp"

#include <algorithm>
#include <cctype>
#include <sstream>
#include <stdexcept>

#include <fmt/format.h>

namespace anabasis {

SvgSheet::SvgSheet(std::string_view text) {
  // White space is kept, because it shows between the spans of a <text>.
  const pugi::xml_parse_result result =
      document_.load_buffer(text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata);
  if (!result) {
    throw std::runtime_error(fmt::format(
        "line {}: {}",
        1 + std::ranges::count(text.substr(0, static_cast<std::size_t>(result.offset)), '\n'),
        result.status == pugi::status_end_element_mismatch
            ? "the opening and closing tags do not pair up"
            : result.description()));
  }
  for (const pugi::xml_node node : document_.document_element().children()) {
    const std::string_view element = node.name();
    const pugi::xml_attribute id = node.attribute("id");
    if (element == "defs" || element == "style") {
      definitions_.push_back(node);
    } else if (element == "g" && !id.empty()) {
      if (std::ranges::count(names_, id.value()) > 0) {
        throw std::runtime_error(fmt::format("two sprites are named \"{}\"", id.value()));
      }
      names_.emplace_back(id.value());
      groups_.push_back(node);
    }
  }
  if (names_.empty()) {
    throw std::runtime_error("there is no top-level <g id=\"...\">, so no sprite");
  }
}

std::string SvgSheet::arranged(sf::Vector2i size, const std::vector<sf::Vector2i>& origins,
                               float pixelsPerUnit) const {
  pugi::xml_document result;
  pugi::xml_node svg = result.append_child("svg");
  for (const pugi::xml_attribute attribute : document_.document_element().attributes()) {
    svg.append_copy(attribute);
  }
  for (const char* name : {"width", "height", "viewBox"}) {
    svg.remove_attribute(name);
  }
  svg.append_attribute("width") = size.x;
  svg.append_attribute("height") = size.y;
  for (const pugi::xml_node definition : definitions_) {
    svg.append_copy(definition);
  }
  for (std::size_t index = 0; index < groups_.size(); ++index) {
    pugi::xml_node placed = svg.append_child("g");
    placed.append_attribute("transform") =
        fmt::format("translate({} {}) scale({})", origins[index].x, origins[index].y, pixelsPerUnit)
            .c_str();
    placed.append_copy(groups_[index]).remove_attribute("transform");
  }
  std::ostringstream text;
  result.print(text, "", pugi::format_raw);
  return text.str();
}

std::string withColourReplaced(std::string svg, std::string_view colour,
                               std::string_view replacement) {
  const auto lower = [](unsigned char letter) { return static_cast<char>(std::tolower(letter)); };
  for (std::size_t at = 0; (at = svg.find('#', at)) != std::string::npos; ++at) {
    if (std::ranges::equal(std::string_view{svg}.substr(at, colour.size()), colour, {}, lower)) {
      svg.replace(at, colour.size(), replacement);
    }
  }
  return svg;
}

}  // namespace anabasis
