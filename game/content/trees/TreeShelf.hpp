#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>

#include "data/ContentFiles.hpp"

namespace anabasis {

inline constexpr std::string_view treeExtension = ".behavior";

/// The files that a `lookup` can name. Each is parsed when it is first asked for.
class TreeShelf {
 public:
  /// The trees in the content's behaviors/.
  explicit TreeShelf(const ContentFiles& files) { add(files, "behaviors"); }
  /// Adds the trees in a folder, in place of any with the same names.
  void add(const ContentFiles& files, const std::filesystem::path& folder);

  std::vector<std::string> names() const;
  /// Resolves a name in any letter case, with or without a module, or throws with the nearest.
  std::string resolve(const Value& name) const;
  /// The parsed file of a tree. `name` must come from resolve().
  const Value& open(const std::string& name);

 private:
  std::map<std::string, std::function<Value()>> readers_;
  std::map<std::string, Value> parsed_;
};

}  // namespace anabasis
