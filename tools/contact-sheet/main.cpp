#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <iterator>
#include <stdexcept>
#include <string>
#include <vector>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "Frames.hpp"
#include "Page.hpp"
#include "data/Spelling.hpp"
#include "presentation/baking/Baking.hpp"
#include "presentation/figures/FigureLibrary.hpp"
#include "world/run/RunOptions.hpp"

namespace anabasis {
namespace {

struct SheetOptions {
  std::string output = "contact-sheet.png";
  std::vector<std::string> figures;
  std::vector<std::string> clips;
  std::string region;
  std::vector<std::filesystem::path> mods;
  FrameOptions frames;
  PageOptions page;
};

std::vector<std::string> clipNamesOf(const Figure& figure) {
  std::vector<std::string> names;
  names.reserve(figure.definition.clips.size());
  for (const Clip& clip : figure.definition.clips) {
    names.emplace_back(clip.name.text());
  }
  return names;
}

const Clip& requireClip(const Figure& figure, const std::string& name) {
  const Clip& clip = figure.definition.clipFor(Name{name});
  if (clip.name == "idle" && name != "idle") {
    throw std::runtime_error(unknownName("clip", name, clipNamesOf(figure)));
  }
  return clip;
}

std::vector<Frame> framesNamed(const std::string& clip, const Figure& figure,
                               const FrameOptions& options) {
  if (clip == "shatter") {
    return framesOfShatter(figure, options.count);
  }
  if (clip == "looks") {
    return framesOfLooks(figure);
  }
  return framesOfClip(figure, requireClip(figure, clip), options);
}

void addFrames(std::vector<Frame>& sheet, const std::string& name, const Figure& figure,
               const SheetOptions& options) {
  if (!options.frames.overlay.empty()) {
    requireClip(figure, options.frames.overlay);
  }
  const std::size_t first = sheet.size();
  for (const std::string& clip : options.clips.empty() ? clipNamesOf(figure) : options.clips) {
    std::vector<Frame> frames = framesNamed(clip, figure, options.frames);
    frames.front().startsRow = options.frames.count > 1;
    std::ranges::move(frames, std::back_inserter(sheet));
  }
  sheet[first].label = fmt::format("{}: {}", name, sheet[first].label);
  sheet[first].startsRow = sheet[first].startsRow || options.clips.empty();
}

void writeSheet(const SheetOptions& options) {
#if defined(__linux__)
  if (std::getenv("DISPLAY") == nullptr) {
    throw std::runtime_error("drawing needs a display: run this under xvfb-run -a");
  }
#endif
  bakeMods(options.mods);
  ArtLibrary art{ContentFiles::withMods(options.mods)};
  FigureLibrary library{art};
  const Palette palette =
      options.region.empty() ? Palette{} : Palette::load(art.files(), options.region);
  std::vector<Frame> frames;
  for (const std::string& name : options.figures.empty() ? library.names() : options.figures) {
    addFrames(frames, name, library.figure(name, palette), options);
  }
  sf::Font font;
  if (!font.loadFromFile(art.files().locate("fonts/lettering.otf").string())) {
    throw std::runtime_error("cannot read the font");
  }
  if (!renderPage(frames, palette, font, options.page).saveToFile(options.output)) {
    throw std::runtime_error(fmt::format("cannot write {}", options.output));
  }
}

int runContactSheet(int argc, char** argv) {
  SheetOptions options;
  CLI::App app{"Draws every figure in every clip to a PNG file."};
  app.add_option("-o,--output", options.output, "The file to write")->capture_default_str();
  app.add_option("-f,--figure", options.figures, "Only these figures");
  app.add_option("-c,--clip", options.clips, R"(Only these clips, or "shatter" or "looks")");
  app.add_option("-n,--frames", options.frames.count, "Draw each clip as a strip of this many")
      ->check(CLI::Range(1, 120));
  app.add_option("--overlay", options.frames.overlay, "Play this clip over the others");
  app.add_option("--aim", options.frames.aimDegrees, "Degrees above straight ahead")
      ->check(CLI::Range(-90.0, 90.0));
  app.add_option("-z,--zoom", options.page.zoom, "1 is the size in play")
      ->check(CLI::Range(0.25, 12.0));
  app.add_option("-w,--width", options.page.widthPixels, "In pixels")
      ->check(CLI::Range(200, 8000))
      ->capture_default_str();
  app.add_option("-r,--region", options.region, "Use this region's palette");
  RunRequest request;
  addContentOption(app, request);
  CLI11_PARSE(app, argc, argv);
  options.mods = contentFoldersOf(request);
  writeSheet(options);
  return EXIT_SUCCESS;
}

}  // namespace
}  // namespace anabasis

int main(int argc, char** argv) {
  try {
    return anabasis::runContactSheet(argc, argv);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return EXIT_FAILURE;
  }
}
