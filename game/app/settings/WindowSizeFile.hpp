#pragma once

#include <filesystem>
#include <optional>

#include <SFML/System/Vector2.hpp>

#include "data/Value.hpp"

namespace anabasis {

sf::Vector2u readWindowSize(const Value& file);

/// The size that the player last gave the window. Trouble with the file is only a warning on
/// standard error, and with an empty path nothing is kept.
std::optional<sf::Vector2u> loadWindowSize(const std::filesystem::path& file);
void storeWindowSize(const std::filesystem::path& file, sf::Vector2u size);

}  // namespace anabasis
