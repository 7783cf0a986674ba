#pragma once

#include <filesystem>
#include <optional>

#include <SFML/System/Vector2.hpp>

namespace anabasis {

/// The size that the player last gave the window. Trouble with the file is only a warning on
/// standard error, and with an empty path nothing is kept.
std::optional<sf::Vector2u> readWindowSize(const std::filesystem::path& file);
void writeWindowSize(const std::filesystem::path& file, sf::Vector2u size);

}  // namespace anabasis
