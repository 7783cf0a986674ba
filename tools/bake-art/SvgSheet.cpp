#include "SvgSheet.hpp"

#include <algorithm>
#include <cctype>
#include <stdexcept>

#include <fmt/format.h>

namespace anabasis {
namespace {

constexpr std::string_view blanks = " \t\r\n";

std::size_t positionAfter(std::string_view text, std::string_view mark, std::size_t from) {
  const std::size_t found = text.find(mark, from);
  if (found == std::string_view::npos) {
    throw std::runtime_error(fmt::format("the file ends where {} was expected", mark));
  }
  return found + mark.size();
}

/// The tag, comment or declaration that starts `text`.
std::string_view markupAt(std::string_view text) {
  if (text.starts_with("<!--")) {
    return text.substr(0, positionAfter(text, "-->", 0));
  }
  if (text.starts_with("<![CDATA[")) {
    return text.substr(0, positionAfter(text, "]]>", 0));
  }
  std::size_t at = text.find_first_of("\"'>");
  while (at != std::string_view::npos && text[at] != '>') {
    at = text.find_first_of("\"'>", positionAfter(text, text.substr(at, 1), at + 1));
  }
  return text.substr(0, positionAfter(text, ">", at));
}

std::string_view elementOf(std::string_view tag) {
  return tag.substr(1, tag.find_first_of(" \t\r\n/>") - 1);
}

struct Attribute {
  std::string_view name;
  std::string_view quotedValue;
};

std::vector<Attribute> attributesOf(std::string_view tag) {
  std::vector<Attribute> attributes;
  tag.remove_prefix(1 + elementOf(tag).size());
  for (std::size_t quote = 0; (quote = tag.find_first_of("\"'")) != std::string_view::npos;) {
    const std::size_t start = tag.find_first_not_of(blanks);
    const std::size_t end = positionAfter(tag, tag.substr(quote, 1), quote + 1);
    attributes.push_back({tag.substr(start, tag.find_first_of(" \t\r\n=", start) - start),
                          tag.substr(quote, end - quote)});
    tag.remove_prefix(end);
  }
  return attributes;
}

std::string attributesExcept(std::string_view tag, const std::vector<std::string_view>& dropped) {
  std::string text;
  for (const Attribute& attribute : attributesOf(tag)) {
    if (std::ranges::count(dropped, attribute.name) == 0) {
      text += fmt::format(" {}={}", attribute.name, attribute.quotedValue);
    }
  }
  return text;
}

}  // namespace

SvgSheet::SvgSheet(std::string_view text) {
  int depth = 0;
  std::string_view openingTag;
  std::size_t bodyStart = 0;
  for (std::size_t at = 0; (at = text.find('<', at)) != std::string_view::npos;) {
    const std::string_view tag = markupAt(text.substr(at));
    at += tag.size();
    if (tag.starts_with("<!") || tag.starts_with("<?")) {
      continue;
    }
    const bool opens = !tag.starts_with("</");
    if (opens && depth == 0) {
      rootAttributes_ = attributesExcept(tag, {"width", "height", "viewBox"});
    } else if (opens && depth == 1) {
      openingTag = tag;
      bodyStart = at;
    }
    depth += opens ? 1 : 0;
    if ((!opens || tag.ends_with("/>")) && --depth == 1) {
      addTopLevel(openingTag, text.substr(bodyStart, at - bodyStart));
    }
  }
  if (depth != 0) {
    throw std::runtime_error("the opening and closing tags do not pair up");
  }
  if (names_.empty()) {
    throw std::runtime_error("there is no top-level <g id=\"...\">, so no sprite");
  }
}

void SvgSheet::addTopLevel(std::string_view openingTag, std::string_view rest) {
  const std::string_view element = elementOf(openingTag);
  if (element == "defs" || element == "style") {
    definitions_.append(openingTag).append(rest);
    return;
  }
  const std::vector<Attribute> attributes = attributesOf(openingTag);
  const auto id = std::ranges::find(attributes, "id", &Attribute::name);
  if (element != "g" || id == attributes.end()) {
    return;
  }
  const std::string name{id->quotedValue.substr(1, id->quotedValue.size() - 2)};
  if (std::ranges::count(names_, name) > 0) {
    throw std::runtime_error(fmt::format("two sprites are named \"{}\"", name));
  }
  names_.push_back(name);
  groups_.push_back(fmt::format("<g{}>{}", attributesExcept(openingTag, {"transform"}),
                                rest.empty() ? "</g>" : rest));
}

std::string SvgSheet::arranged(sf::Vector2i size, const std::vector<sf::Vector2i>& origins,
                               float pixelsPerUnit) const {
  std::string svg = fmt::format(R"(<svg{} width="{}" height="{}">{})", rootAttributes_, size.x,
                                size.y, definitions_);
  for (std::size_t index = 0; index < groups_.size(); ++index) {
    svg += fmt::format(R"svg(<g transform="translate({} {}) scale({})">{}</g>)svg",
                       origins[index].x, origins[index].y, pixelsPerUnit, groups_[index]);
  }
  return svg + "</svg>";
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
