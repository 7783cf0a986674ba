#include "presentation/art/Palette.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include <fmt/format.h>

#include "data/Fields.hpp"
#include "data/LayOver.hpp"
#include "data/Spelling.hpp"

namespace anabasis {

Palette Palette::load(const ContentFiles& files, std::string_view region) {
  const Value file = readRegionFile(files, region);
  Fields fields{file};
  fields.format();
  return read(fields.required("palette"));
}

Palette Palette::read(const Value& palette) {
  Fields fields{palette};
  Palette result{.figure = readColour(fields.required("figure")),
                 .incision = readColour(fields.required("incision")),
                 .skyTop = readColour(fields.required("skyTop")),
                 .skyBottom = readColour(fields.required("skyBottom"))};
  fields.finish();
  return result;
}

Value readRegionFile(const ContentFiles& files, std::string_view region) {
  const std::string path = fmt::format("regions/{}.json", region);
  if (!files.find(path)) {
    throw DataError{Place::wholeFile(path),
                    unknownName("region", region, files.namesIn("regions"))};
  }
  Value file = files.read(path);
  const std::vector<std::string> regions = files.namesIn("regions");
  std::vector<std::string> line{std::string{region}};
  while (const Value* named = file.find("inherits")) {
    const std::string& parent = regions[named->indexIn("region", regions)];
    if (std::ranges::count(line, parent) > 0) {
      named->fail(fmt::format(R"(the region "{}" inherits from itself)", parent));
    }
    line.push_back(parent);
    file.erase("inherits");
    file = layOver(files.read(fmt::format("regions/{}.json", parent)), file);
  }
  return file;
}

sf::Color readColour(const Value& text) {
  const std::string& code = text.text();
  if ((code.size() != 7 && code.size() != 9) || code[0] != '#' ||
      code.find_first_not_of("0123456789abcdefABCDEF", 1) != std::string::npos) {
    text.fail(fmt::format(R"(a colour is written "#rrggbb" or "#rrggbbaa", not "{}")", code));
  }
  const std::string digits = (code + "ff").substr(1, 8);
  return sf::Color{static_cast<sf::Uint32>(std::stoul(digits, nullptr, 16))};
}

sf::Color mix(sf::Color from, sf::Color to, float fraction) {
  const auto channel = [share = std::clamp(fraction, 0.0F, 1.0F)](float a, float b) {
    return static_cast<sf::Uint8>(std::lround(std::lerp(a, b, share)));
  };
  return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b),
          channel(from.a, to.a)};
}

}  // namespace anabasis
