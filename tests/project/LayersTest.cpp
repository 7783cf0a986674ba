#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>

#include <gmock/gmock.h>

namespace anabasis {
namespace {

/// A layer includes only itself and those before it.
constexpr std::array<std::string_view, 14> layerOrder{
    "core",    "platform", "data",   "physics", "entities",     "ai",  "components",
    "content", "world",    "routes", "bot",     "presentation", "app", "compat"};

std::string_view folderOf(std::string_view path, int depth = 1) {
  std::size_t end = 0;
  for (int level = 0; level < depth; ++level) {
    end = path.find('/', end + 1);
  }
  return path.substr(0, end);
}

std::ptrdiff_t rankOf(std::string_view path) {
  return std::ranges::find(layerOrder, folderOf(path)) - layerOrder.begin();
}

/// `file` is relative to game/. System headers are visible whatever a target links, which is why
/// the include lines themselves are checked.
bool mayInclude(std::string_view file, std::string_view header) {
  if (header.starts_with("box2d/") || header == "physics/Worlds.hpp") {
    return folderOf(file) == "physics" && (file.ends_with(".cpp") || file == "physics/Worlds.hpp");
  }
  if (header.starts_with("SFML/")) {
    return rankOf(file) >= rankOf("presentation");
  }
  if (header.starts_with("nlohmann/")) {
    return file.ends_with(".cpp");
  }
  if (folderOf(file) == "ai" && folderOf(header) == "ai") {
    return folderOf(file, 2) == folderOf(header, 2);
  }
  const bool isOurs = rankOf(header) < std::ssize(layerOrder);
  return header.find("..") == std::string_view::npos && (!isOurs || rankOf(header) <= rankOf(file));
}

}  // namespace

TEST(Layers, TheRuleRefusesEachKindOfBreach) {
  EXPECT_FALSE(mayInclude("ai/tasks/Task.hpp", "components/health/Hit.hpp"));
  EXPECT_FALSE(mayInclude("ai/tasks/Task.hpp", "ai/tokens/TokenPool.hpp"));
  EXPECT_FALSE(mayInclude("world/view/View.hpp", "SFML/Graphics.hpp"));
  EXPECT_FALSE(mayInclude("entities/Scene.cpp", "box2d/box2d.h"));
  EXPECT_FALSE(mayInclude("data/Json.hpp", "nlohmann/json.hpp"));
  EXPECT_FALSE(mayInclude("core/Box.cpp", "../world/View.hpp"));
}

TEST(Layers, EveryIncludeLineKeepsToThem) {
  const std::filesystem::path game = std::filesystem::path{ANABASIS_SOURCE_DIR} / "game";
  std::vector<std::string> breaches;
  int includes = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator{game}) {
    if (entry.path().extension() != ".cpp" && entry.path().extension() != ".hpp") {
      continue;
    }
    const std::string file = entry.path().lexically_relative(game);
    ASSERT_LT(rankOf(file), std::ssize(layerOrder)) << file << " is in no layer";
    std::ifstream source{entry.path()};
    for (std::string line; std::getline(source, line);) {
      const std::string_view directive = "#include ";
      if (!line.starts_with(directive)) {
        continue;
      }
      ++includes;
      const std::size_t start = directive.size() + 1;
      if (!mayInclude(file, line.substr(start, line.find_first_of("\">", start) - start))) {
        breaches.push_back(file);
        breaches.back() += ": " + line;
      }
    }
  }

  EXPECT_THAT(breaches, testing::IsEmpty());
  EXPECT_GT(includes, 500);
}

}  // namespace anabasis
