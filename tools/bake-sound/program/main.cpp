#include <cstdio>
#include <exception>
#include <filesystem>
#include <span>
#include <vector>

#include <fmt/core.h>

#include "data/Json.hpp"
#include "synth/Bake.hpp"

namespace {

using Paths = std::span<const std::filesystem::path>;

anabasis::RecipeBook readRecipeFiles(Paths paths) {
  std::vector<anabasis::Value> documents;
  for (const std::filesystem::path& path : paths) {
    documents.push_back(anabasis::readJsonFile(path));
  }
  return anabasis::RecipeBook{documents};
}

int run(Paths arguments) {
  if (arguments.size() >= 4 && arguments[0] == "--score") {
    const anabasis::RecipeBook book = readRecipeFiles(arguments.subspan(3));
    anabasis::bakeMusic(anabasis::readJsonFile(arguments[1]), book, arguments[2]);
    return 0;
  }
  const bool isVorbis = !arguments.empty() && arguments[0] == "--ogg";
  arguments = arguments.subspan(isVorbis ? 1 : 0);
  if (arguments.size() >= 2 && !arguments[0].string().starts_with('-')) {
    anabasis::bakeEffects(readRecipeFiles(arguments.subspan(1)), arguments[0],
                          isVorbis ? anabasis::SoundFormat::Vorbis : anabasis::SoundFormat::Wave);
    return 0;
  }
  fmt::print(stderr,
             "usage: anabasis-bake-sound [--ogg] OUT_FOLDER RECIPES.json...\n"
             "       anabasis-bake-sound --score SCORE.json OUT.wav|OUT.ogg RECIPES.json...\n");
  return 2;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    return run(std::vector<std::filesystem::path>{argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
