#pragma once

#include <filesystem>

#include <SFML/Graphics/Image.hpp>

namespace anabasis {

/// Saves flat art in half the bytes that sf::Image would take. False if it cannot be written.
bool writePng(const sf::Image& image, const std::filesystem::path& file);

}  // namespace anabasis
