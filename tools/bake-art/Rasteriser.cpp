#include "Rasteriser.hpp"

#include <filesystem>
#include <fstream>
#include <stdexcept>

#include "platform/system/Subprocess.hpp"

namespace anabasis {

sf::Image Rasteriser::render(const std::string& svg) const {
  const std::string input = scratchStem + ".scratch.svg";
  const std::string output = scratchStem + ".scratch.png";
  std::ofstream{input} << svg;

  sf::Image image;
  if (!runToSuccess({program, "--output=" + output, input}) || !image.loadFromFile(output)) {
    throw std::runtime_error(program + " could not draw it");
  }
  std::filesystem::remove(input);
  std::filesystem::remove(output);
  return image;
}

}  // namespace anabasis
