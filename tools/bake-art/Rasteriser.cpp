#include "Rasteriser.hpp"

#include <array>
#include <filesystem>
#include <fstream>
#include <stdexcept>

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace anabasis {

sf::Image Rasteriser::render(const std::string& svg) const {
  std::string command = program;
  std::string input = scratchStem + ".scratch.svg";
  std::string output = scratchStem + ".scratch.png";
  std::string outputOption = "--output=" + output;
  std::ofstream{input} << svg;

  const std::array<char*, 4> arguments{command.data(), outputOption.data(), input.data(), nullptr};
  pid_t child = 0;
  int status = 0;
  sf::Image image;
  if (posix_spawnp(&child, command.c_str(), nullptr, nullptr, arguments.data(), environ) != 0 ||
      waitpid(child, &status, 0) != child || status != 0 || !image.loadFromFile(output)) {
    throw std::runtime_error(program + " could not draw it");
  }
  std::filesystem::remove(input);
  std::filesystem::remove(output);
  return image;
}

}  // namespace anabasis
