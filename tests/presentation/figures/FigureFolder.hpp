#pragma once

#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>

#include <gtest/gtest.h>
#include <unistd.h>

#include "presentation/figures/FigureDefinition.hpp"

namespace anabasis {

/// A temporary folder of figures, laid over the shipped content.
class FigureFolder {
 public:
  FigureFolder() { std::filesystem::create_directories(root_ / "figures"); }
  FigureFolder(const FigureFolder&) = delete;
  FigureFolder& operator=(const FigureFolder&) = delete;
  ~FigureFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(root_, ignored);
  }

  /// Writes figures/sample.json with `members` after its "format".
  ContentFiles write(std::string_view members) const {
    std::ofstream{root_ / "figures" / "sample.json"} << R"({"format": 1, )" << members << "}";
    return ContentFiles::shipped(root_);
  }

 private:
  std::filesystem::path root_ =
      std::filesystem::path{testing::TempDir()} / ("anabasis-figures-" + std::to_string(getpid()));
};

inline FigureDefinition figureOf(std::string_view members) {
  return readFigure(FigureFolder{}.write(members), "sample");
}

}  // namespace anabasis
