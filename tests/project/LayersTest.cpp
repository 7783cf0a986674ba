#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <map>
#include <regex>
#include <set>

#include <gmock/gmock.h>

namespace anabasis {
namespace {

/// A layer includes only itself and those before it.
constexpr std::array<std::string_view, 14> layerOrder{
    "core",    "platform", "data",   "physics", "entities",     "ai",  "components",
    "content", "world",    "routes", "bot",     "presentation", "app", "compat"};

/// The libraries that may be included, and the first and last layer that may.
struct Library {
  std::string_view prefix;
  std::string_view first;
  std::string_view last;
  bool inHeaders = false;
};
constexpr std::array<Library, 14> libraries{{{"fmt/", "core", "app", true},
                                             {"rapidjson/", "data", "data"},
                                             {"utf8proc.h", "data", "data"},
                                             {"nlohmann/", "data", "app"},
                                             {"box2d/", "physics", "physics"},
                                             {"CLI/", "world", "app", true},
                                             {"SFML/", "presentation", "app", true},
                                             {"imgui", "presentation", "app", true},
                                             {"pugixml.hpp", "content", "content"},
                                             {"zlib.h", "content", "content"},
                                             {"zstd", "content", "content"},
                                             {"png.h", "content", "presentation"},
                                             {"al.h", "presentation", "presentation"},
                                             {"alc.h", "presentation", "presentation"}}};

std::string_view layerOf(std::string_view path) {
  return path.substr(0, path.find('/'));
}

std::string_view folderOf(std::string_view path) {
  return path.substr(0, path.rfind('/'));
}

std::ptrdiff_t rankOf(std::string_view path) {
  return std::ranges::find(layerOrder, layerOf(path)) - layerOrder.begin();
}

bool isOurs(std::string_view header) {
  return rankOf(header) < std::ssize(layerOrder);
}

/// The bots and their routes go by typed settings and the View's facts.
bool isBotCode(std::string_view file) {
  return layerOf(file) == "bot" || layerOf(file) == "routes";
}

bool mayIncludeOurs(std::string_view file, std::string_view header) {
  if (header == "physics/Worlds.hpp") {
    return layerOf(file) == "physics" && file.ends_with(".cpp");
  }
  if (const std::size_t detail = header.find("/detail/"); detail != std::string_view::npos) {
    return file.starts_with(header.substr(0, detail + 1));
  }
  if (layerOf(file) == "ai" && layerOf(header) == "ai") {
    return folderOf(file) == folderOf(header);
  }
  return rankOf(header) <= rankOf(file) && !(isBotCode(file) && layerOf(header) == "data");
}

/// `file` is relative to game/. System headers are visible whatever a target links, which is why
/// the include lines themselves are checked.
bool mayInclude(std::string_view file, std::string_view header) {
  if (header.find("..") != std::string_view::npos ||
      (isBotCode(file) && header.starts_with("nlohmann/"))) {
    return false;
  }
  if (header.find('/') != std::string_view::npos && isOurs(header)) {
    return mayIncludeOurs(file, header);
  }
  const bool isSource = file.ends_with(".cpp") || file == "physics/Worlds.hpp";
  for (const Library& library : libraries) {
    if (header.starts_with(library.prefix)) {
      return rankOf(file) >= rankOf(library.first) && rankOf(file) <= rankOf(library.last) &&
             (isSource || library.inHeaders);
    }
  }
  // The standard library's headers have neither an ending nor a folder.
  const bool isStandard =
      header.find_first_of("./") == std::string_view::npos && header != "csignal";
  return isStandard || (layerOf(file) == "platform" && isSource);
}

/// Whether a line of code reads JSON, or looks at the name of a clip or a picture.
bool readsJsonOrLooks(const std::string& line) {
  static const std::regex forbidden{
      R"(\b(Value|Fields)\b|(\.|->)(source|has|clip|sprite|figure|pose|overlay)\b)"};
  return std::regex_search(line.substr(0, line.find("//")), forbidden);
}

using FolderGraph = std::map<std::string, std::set<std::string>>;

/// The folders that are left when those that lead to no circle have been taken away.
std::vector<std::string> foldersLeadingToACircle(FolderGraph graph) {
  const auto leadsNowhere = [&graph](const FolderGraph::value_type& entry) {
    return std::ranges::none_of(entry.second, [&](const std::string& other) {
      return other != entry.first && graph.contains(other);
    });
  };
  while (std::erase_if(graph, leadsNowhere) > 0) {
  }
  std::vector<std::string> left;
  for (const auto& entry : graph) {
    left.push_back(entry.first);
  }
  return left;
}

struct SourceFile {
  std::string path;
  std::vector<std::string> lines;
  std::vector<std::string> includes;
};

/// Every C++ file below a folder of the project's, with its path from there.
std::vector<SourceFile> sourcesIn(const char* folder) {
  const std::filesystem::path root = std::filesystem::path{ANABASIS_SOURCE_DIR} / folder;
  constexpr std::string_view directive = "#include ";
  std::vector<SourceFile> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator{root}) {
    if (entry.path().extension() != ".cpp" && entry.path().extension() != ".hpp") {
      continue;
    }
    SourceFile& file =
        files.emplace_back(SourceFile{entry.path().lexically_relative(root).generic_string()});
    std::ifstream source{entry.path()};
    for (std::string line; std::getline(source, line);) {
      file.lines.push_back(line);
      if (const std::size_t start = directive.size() + 1; line.starts_with(directive)) {
        file.includes.push_back(line.substr(start, line.find_first_of("\">", start) - start));
      }
    }
  }
  return files;
}

}  // namespace

TEST(Layers, TheRuleRefusesEachKindOfBreach) {
  EXPECT_FALSE(mayInclude("ai/tasks/Task.hpp", "components/health/Hit.hpp"));
  EXPECT_FALSE(mayInclude("ai/tasks/Task.hpp", "ai/tokens/TokenPool.hpp"));
  EXPECT_FALSE(mayInclude("world/view/View.hpp", "SFML/Graphics.hpp"));
  EXPECT_FALSE(mayInclude("entities/Scene.cpp", "box2d/box2d.h"));
  EXPECT_FALSE(mayInclude("data/Json.hpp", "nlohmann/json.hpp"));
  EXPECT_FALSE(mayInclude("core/Box.cpp", "../world/view/View.hpp"));
  EXPECT_FALSE(mayInclude("bot/Bot.cpp", "data/Fields.hpp"));
  EXPECT_FALSE(mayInclude("routes/model/HeroMoves.cpp", "nlohmann/json.hpp"));
  EXPECT_FALSE(mayInclude("data/WriteFile.cpp", "unistd.h"));
  EXPECT_FALSE(mayInclude("app/program/Game.cpp", "sys/file.h"));
  EXPECT_FALSE(mayInclude("platform/system/Files.hpp", "unistd.h"));
  EXPECT_FALSE(mayInclude("app/screens/Screen.cpp", "world/run/detail/Thing.hpp"));
  EXPECT_TRUE(mayInclude("platform/system/Files.cpp", "unistd.h"));

  EXPECT_TRUE(readsJsonOrLooks(R"(const Value* lift = definition.source.find("lift");)"));
  EXPECT_TRUE(readsJsonOrLooks(R"(if (spawn.definition->has("encounter")) {)"));
  EXPECT_TRUE(readsJsonOrLooks(R"(return actor.appearance.pose.clip == "shut";)"));
  EXPECT_TRUE(readsJsonOrLooks(R"(return actor.identity.sprite != "javelin";)"));

  EXPECT_THAT(
      foldersLeadingToACircle({{"a", {"b"}}, {"b", {"c", "d"}}, {"c", {"a"}}, {"d", {"d"}}}),
      testing::ElementsAre("a", "b", "c"));
}

TEST(Layers, TheToolsIncludeNoSystemHeaderEither) {
  for (const SourceFile& file : sourcesIn("tools")) {
    for (const std::string& header : file.includes) {
      const bool isSystem = header.starts_with("sys/") ||
                            (header.ends_with(".h") && header.find('/') == std::string::npos);
      // The benchmarks are for Linux alone.
      EXPECT_TRUE(!isSystem || file.path.starts_with("bench/")) << file.path << ": " << header;
    }
  }
}

TEST(Layers, EveryIncludeLineKeepsToThem) {
  std::vector<std::string> breaches;
  std::size_t includes = 0;
  for (const SourceFile& file : sourcesIn("game")) {
    ASSERT_TRUE(isOurs(file.path)) << file.path << " is in no layer";
    includes += file.includes.size();
    for (const std::string& header : file.includes) {
      if (!mayInclude(file.path, header)) {
        breaches.push_back(file.path + ": " + header);
      }
    }
  }

  EXPECT_THAT(breaches, testing::IsEmpty());
  EXPECT_GT(includes, 500U);
}

TEST(Layers, NoFoldersIncludeEachOtherInACircle) {
  FolderGraph graph;
  for (const SourceFile& file : sourcesIn("game")) {
    for (const std::string& header : file.includes) {
      // A detail/ folder is a part of the folder that holds it.
      const auto ownerOf = [](std::string_view path) {
        return std::string{folderOf(path).substr(0, path.find("/detail/"))};
      };
      graph[ownerOf(file.path)].insert(ownerOf(header));
    }
  }

  EXPECT_TRUE(graph.at("components/tasks").contains("components/perception"));
  EXPECT_THAT(foldersLeadingToACircle(graph), testing::IsEmpty());
}

TEST(Layers, TheBotsReadNoJsonAndNoNameOfAClipOrSprite) {
  std::vector<std::string> breaches;
  std::size_t lines = 0;
  for (const SourceFile& file : sourcesIn("game")) {
    if (isBotCode(file.path)) {
      lines += file.lines.size();
      std::ranges::copy_if(file.lines, std::back_inserter(breaches), readsJsonOrLooks);
    }
  }

  EXPECT_THAT(breaches, testing::IsEmpty());
  EXPECT_GT(lines, 1000U);
}

TEST(Layers, OnlyTheCompatibilityTestIncludesAnOldPathAndItIncludesThemAll) {
  std::set<std::string> oldPaths;
  for (const SourceFile& file : sourcesIn("game/compat")) {
    if (std::ranges::count(file.includes, "compat/DeprecatedHeader.hpp") > 0) {
      oldPaths.insert(file.path);
    }
  }
  std::set<std::string> tested;
  for (const char* folder : {"game", "tests", "tools"}) {
    for (const SourceFile& file : sourcesIn(folder)) {
      for (const std::string& header : file.includes) {
        if (oldPaths.contains(header)) {
          EXPECT_EQ(layerOf(file.path), "compat") << file.path << " includes " << header;
          if (std::string_view{folder} == "tests") {
            tested.insert(header);
          }
        }
      }
    }
  }

  EXPECT_EQ(tested, oldPaths);
  EXPECT_FALSE(oldPaths.empty());
}

}  // namespace anabasis
