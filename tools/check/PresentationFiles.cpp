#include "check/PresentationFiles.hpp"

#include <algorithm>
#include <array>

#include <SFML/Audio/InputSoundFile.hpp>

#include "app/screens/TitleMenuData.hpp"
#include "app/settings/Settings.hpp"
#include "app/settings/WindowSizeFile.hpp"
#include "check/ContentRecipes.hpp"
#include "check/ModBaker.hpp"
#include "check/NamedValues.hpp"
#include "content/PropList.hpp"
#include "data/Json.hpp"
#include "data/Spelling.hpp"
#include "platform/system/MutedStandardError.hpp"
#include "presentation/art/AtlasFormat.hpp"
#include "presentation/art/PngRows.hpp"
#include "presentation/figures/FigureLibrary.hpp"
#include "presentation/scenery/PropCatalogue.hpp"
#include "presentation/scenery/RegionLook.hpp"
#include "presentation/sound/SoundFiles.hpp"
#include "presentation/sound/SoundIndex.hpp"
#include "presentation/story/Story.hpp"
#include "presentation/ui/text/Lettering.hpp"
#include "presentation/world/EffectBook.hpp"
#include "presentation/world/ObjectCatalogue.hpp"
#include "presentation/world/StatusIcons.hpp"
#include "synth/Score.hpp"

namespace anabasis {
namespace {

namespace fs = std::filesystem;

/// The paths below art/, without `ending`, of the files that have it.
std::vector<std::string> sheetsWith(const ContentFiles& files, std::string_view ending) {
  std::vector<std::string> sheets;
  for (const std::string& path : files.pathsBelow("art")) {
    if (path.ends_with(ending)) {
      sheets.push_back(path.substr(0, path.size() - ending.size()));
    }
  }
  return sheets;
}

std::vector<std::string> bakedAmbiences(const ContentFiles& files) {
  std::vector<std::string> names;
  for (const std::string& sound : soundsIn(files, "sounds")) {
    if (sound.starts_with(SoundIndex::ambiencePrefix)) {
      names.push_back(sound.substr(SoundIndex::ambiencePrefix.size()));
    }
  }
  return names;
}

void checkWave(const fs::path& file) {
  const MutedStandardError muted;
  if (!sf::InputSoundFile{}.openFromFile(file.string())) {
    throw DataError{Place::wholeFile(file.string()), "cannot be read as a sound"};
  }
}

void checkImage(const fs::path& file) {
  PngRows rows{file.string()};
  std::vector<std::uint8_t> row(std::size_t{4} * rows.size().x);
  for (unsigned y = 0; y < rows.size().y; ++y) {
    rows.read(row.data());
  }
}

void checkFont(const fs::path& file) {
  const MutedStandardError muted;
  const Lettering lettering{file};
}

/// Each function throws the faults of one file, and of those that it builds on.
class PresentationReader {
 public:
  explicit PresentationReader(const ContentFiles& files)
      : files_(files), art_(files), sheets_(sheetsWith(files, atlasIndexExtension)) {}

  void figure(const std::string& name) {
    readNamingSheets("figures/" + name + ".json");
    FigureLibrary{art_}.figure(name);
  }

  void region(const std::string& name) {
    requireNames(readNamingSheets("regions/" + name + ".json"), {"ambience"}, "ambience",
                 bakedAmbiences(files_));
    RegionLook::load(art_, name);
    art_.unload();
  }

  void props() {
    const Value list = readPropList(files_);
    PropCatalogue catalogue{art_, {}, false};
    const TerrainShape terrain{TileMap{1, 1}};
    Faults faults;
    for (const Value& prop : list.members()) {
      faults.attempt([&] {
        requireSheets(prop);
        catalogue.place({prop.keyName()}, terrain);
      });
    }
    faults.throwIfAny();
  }

  void sprites() {
    readNamingSheets("sprites.json");
    const StatusIcons icons{ObjectCatalogue{files_, art_, {}}.sheet()};
  }

  /// Of sprites.json it needs only the sheet, and its own syntax needs not even that.
  void effects() {
    readNamingSheets("effects.json");
    const Value sprites = readNamingSheets("sprites.json");
    const EffectBook book{files_, art_.sheet(Fields{sprites}.required("sheet").text())};
  }

  void story() {
    requireNames(readNamingSheets("story.json"), {"region"}, "region", files_.namesIn("regions"));
    Faults faults;
    for (const Story::Part part : {Story::Part::Opening, Story::Part::Ending}) {
      faults.attempt([&] { const Story story{art_, part}; });
    }
    for (const std::string& level : Story::levelsWithPanels(files_)) {
      faults.attempt([&] { const Story story{art_, level}; });
    }
    faults.throwIfAny();
  }

  void title() {
    requireNames(readNamingSheets("title.json"), {"region"}, "region", files_.namesIn("regions"));
    FigureLibrary figures{art_};
    for (const Challenge& challenge : TitleMenuData::read(files_).challenges) {
      readTableau(challenge.picture, art_, figures);
    }
  }

  void atlas(const std::string& sheet) {
    Atlas::readIndex(files_, sheet);
    checkImage(files_.locate("art/" + sheet + atlasImageExtension));
    // No file names the sprites of these: the screens ask for them as they draw.
    constexpr std::array sheetsOfScreens{"ui", "title", "medals", "wares", "pads", "map"};
    if (std::ranges::count(sheetsOfScreens, sheet) == 0) {
      return;
    }
    for (const Atlas::Entry& needed : Atlas::readIndex(ContentFiles::shipped(), sheet)) {
      art_.sheet(sheet).sprite(needed.name);
    }
  }

  const std::vector<std::string>& sheets() const { return sheets_; }

 private:
  /// The game's readers would blame the missing sheet, and not the place that names it.
  void requireSheets(const Value& value) const {
    for (const Value* name : textsUnder(value, {"sheet", "sheets"})) {
      if (!files_.find("art/" + name->text() + atlasIndexExtension)) {
        name->fail(unknownName("sheet", name->text(), sheets_));
      }
    }
  }

  Value readNamingSheets(const std::string& relative) const {
    Value file = files_.read(relative);
    requireSheets(file);
    return file;
  }

  const ContentFiles& files_;
  ArtLibrary art_;
  std::vector<std::string> sheets_;
};

/// Puts `path` where the game looks for its kind. Returns the name that it has there.
std::string substituteInto(ContentFiles& files, const fs::path& path, FileKind kind) {
  using enum FileKind;
  std::string name = path.stem().string();
  if (kind == Atlas) {
    name = path.stem().stem().string();
    for (const char* ending : {atlasImageExtension, atlasIndexExtension}) {
      files.substitute("art/" + name + ending, path.parent_path() / (name + ending));
    }
    return name;
  }
  const std::map<FileKind, std::string> places{{Figure, "figures/" + name},
                                               {Rig, "rigs/" + name},
                                               {Region, "regions/" + name},
                                               {Props, name == "props" ? name : "props/" + name},
                                               {Recipes, "sounds/" + name},
                                               {Sprites, "sprites"},
                                               {Effects, "effects"},
                                               {Story, "story"},
                                               {Title, "title"}};
  if (const auto place = places.find(kind); place != places.end()) {
    files.substitute(place->second + ".json", path);
  }
  return name;
}

}  // namespace

void checkPresentation(const ContentFiles& files, Findings& findings) {
  PresentationReader read{files};
  const auto each = [&](const std::vector<std::string>& names, const auto& step) {
    for (const std::string& name : names) {
      findings.attempt([&] { step(name); });
    }
  };
  each(read.sheets(), [&](const std::string& name) { read.atlas(name); });
  each(files.namesIn("rigs"), [&](const std::string& name) { checkRig(files, name); });
  each(files.namesIn("figures"), [&](const std::string& name) { read.figure(name); });
  each(files.namesIn("regions"), [&](const std::string& name) { read.region(name); });
  findings.attempt([&] { read.props(); });
  findings.attempt([&] { read.sprites(); });
  findings.attempt([&] { read.effects(); });
  findings.attempt([&] { read.story(); });
  findings.attempt([&] { read.title(); });
  for (const char* font : {"fonts/lettering.otf", "fonts/inspector.ttf"}) {
    if (const std::optional<fs::path> path = files.find(font)) {
      findings.attempt([&] { checkFont(*path); });
    }
  }

  findings.attempt([&] { const SoundIndex index{files.read(SoundIndex::file)}; });
  std::optional<RecipeBook> book;
  findings.attempt([&] { book = readAllRecipes(files); });
  each(files.namesIn("music"), [&](const std::string& name) {
    const Value score = files.read("music/" + name + ".json");
    if (book) {
      readScore(score, *book);
    }
  });
  for (const fs::path folder : {"sounds", "music"}) {
    for (const std::string_view extension : soundExtensions) {
      each(files.namesIn(folder, extension),
           [&](std::string name) { checkWave(files.locate(folder / name.append(extension))); });
    }
  }
}

void checkPresentationFile(const fs::path& path, FileKind kind, ContentFiles files,
                           Findings& findings) {
  const std::string name = substituteInto(files, path, kind);
  PresentationReader read{files};
  findings.attempt([&] {
    switch (kind) {
      case FileKind::Figure:
        return read.figure(name);
      case FileKind::Rig:
        return checkRig(files, name);
      case FileKind::Region:
        return read.region(name);
      case FileKind::Props:
        return read.props();
      case FileKind::Sprites:
        return read.sprites();
      case FileKind::Effects:
        return read.effects();
      case FileKind::Story:
        return read.story();
      case FileKind::Atlas:
        return read.atlas(name);
      case FileKind::Font:
        return checkFont(path);
      case FileKind::Wave:
        return checkWave(path);
      case FileKind::Title:
        return read.title();
      case FileKind::Settings:
        readSettings(readJsonFile(path));
        return;
      case FileKind::WindowSize:
        readWindowSize(readJsonFile(path));
        return;
      case FileKind::Recipes:
        readAllRecipes(files);
        return;
      case FileKind::Music:
        readScore(readJsonFile(path), readAllRecipes(files));
        return;
      case FileKind::SoundIndex:
        SoundIndex{readJsonFile(path)}.all();
        return;
      default:
        return checkSheet(path);
    }
  });
}

}  // namespace anabasis
