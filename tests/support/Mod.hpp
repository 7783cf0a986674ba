#pragma once

#include <string>
#include <utility>
#include <vector>

#include "content/Content.hpp"
#include "support/Scenario.hpp"
#include "support/TemporaryFolder.hpp"

namespace anabasis {

/// The game's content with a content folder of these files, given by path and text.
class Mod {
 public:
  using Files = std::vector<std::pair<std::string, std::string>>;

  explicit Mod(const Files& files) : content_(ContentFiles::shipped(fill(folder_, files))) {}

  const Content& content() const { return content_; }
  /// These spawns in a hall.
  Layout hallWith(std::vector<std::string> spawns) const {
    return {.spawns = std::move(spawns), .content = &content_};
  }

 private:
  static std::filesystem::path fill(const TemporaryFolder& folder, const Files& files) {
    for (const auto& [path, text] : files) {
      folder.write(path, text);
    }
    return folder.path();
  }

  TemporaryFolder folder_;
  Content content_;
};

}  // namespace anabasis
