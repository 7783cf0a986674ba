#include "app/settings/WindowSizeFile.hpp"

#include <iostream>

#include "data/Fields.hpp"
#include "data/Json.hpp"
#include "data/JsonWriter.hpp"
#include "data/WriteFile.hpp"

namespace anabasis {

sf::Vector2u readWindowSize(const Value& file) {
  Fields fields{file};
  fields.format();
  const sf::Vector2i size{fields.required("width").integer(1),
                          fields.required("height").integer(1)};
  fields.finish();
  return sf::Vector2u{size};
}

std::optional<sf::Vector2u> loadWindowSize(const std::filesystem::path& file) {
  if (std::error_code unused; !std::filesystem::exists(file, unused)) {
    return std::nullopt;
  }
  try {
    return readWindowSize(readJsonFile(file));
  } catch (const DataError& error) {
    std::cerr << "warning: the window has its usual size: " << error.what() << '\n';
    return std::nullopt;
  }
}

void storeWindowSize(const std::filesystem::path& file, sf::Vector2u size) {
  if (file.empty()) {
    return;
  }
  try {
    writeUserFile(file, JsonLine{}
                            .integer("format", 1)
                            .integer("width", size.x)
                            .integer("height", size.y)
                            .finish());
  } catch (const DataError& error) {
    std::cerr << "warning: the window's size is not kept: " << error.what() << '\n';
  }
}

}  // namespace anabasis
