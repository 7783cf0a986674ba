#include "Rasteriser.hpp"

#include <filesystem>
#include <fstream>
#include <stdexcept>

#include "platform/system/Subprocess.hpp"
#include "sheet/BakeSheet.hpp"

namespace anabasis {

sf::Image Rasteriser::render(const std::string& svg) const {
  const std::string input = scratchStem + ".scratch.svg";
  const std::string output = scratchStem + ".scratch.png";
  std::ofstream{input} << svg;

  const std::optional<int> status = runAndWait({program, "--output=" + output, input});
  if (!status) {
    throw MissingConverter{program + " could not be run"};
  }
  sf::Image image;
  if (*status != 0 || !image.loadFromFile(output)) {
    throw std::runtime_error(program + " could not draw it");
  }
  std::filesystem::remove(input);
  std::filesystem::remove(output);
  return image;
}

}  // namespace anabasis
