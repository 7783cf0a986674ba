// Does for the other programs what needs the readers or the bakers of art and sound:
//   CONTENT_FOLDER... "" FILE...            anabasis-sim check
//   --convert FROM TO MOD...                anabasis-sim convert
//   --bake MOD                              anabasis-sim bake
//   --bake-cache FAULTS_FILE MOD...         bakeMods()

#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

#include "check/ModBaker.hpp"
#include "check/PalettePictures.hpp"
#include "data/WriteFile.hpp"
#include "platform/system/Terminal.hpp"
#include "presentation/baking/Baking.hpp"
#include "sim/CheckCommand.hpp"

namespace {

int runChecker(const std::vector<std::string>& words) {
  using namespace anabasis;
  if (words.size() == 2 && words[0] == "--bake") {
    bakeSheetsInto(words[1]);
    return 0;
  }
  if (words.size() > 2 && words[0] == bakeCacheCommand) {
    try {
      bakeSources({words.begin() + 2, words.end()});
      return 0;
    } catch (const std::exception& error) {
      writeUserFile(words[1], error.what());
      return 1;
    }
  }
  if (words.size() > 2 && words[0] == "--convert") {
    convertLevelWithArt(words[1], words[2], {words.begin() + 3, words.end()});
    return 0;
  }
  const auto gap = std::ranges::find(words, "");
  if (gap == words.end()) {
    std::cerr << "This is a part of `anabasis-sim check`. Run that instead.\n";
    return 2;
  }
  checkFiles({gap + 1, words.end()}, {words.begin(), gap});
  return 0;
}

}  // namespace

int main(int argc, char** argv) {
  anabasis::prepareStandardStreams();
  try {
    const int status = runChecker({argv + 1, argv + argc});
    if (!std::cout.flush()) {
      throw std::runtime_error("standard output: cannot be written");
    }
    return status;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
