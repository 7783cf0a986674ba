#include "content/trees/TreeShelf.hpp"

#include "content/trees/TreeConditionReader.hpp"
#include "data/Json.hpp"

namespace anabasis {

void TreeShelf::add(const ContentFiles& files, const std::filesystem::path& folder) {
  for (const std::string& name : files.namesIn(folder, treeExtension)) {
    if (const auto path = files.find(folder / (name + std::string{treeExtension}))) {
      paths_[name] = *path;
    }
  }
}

std::vector<std::string> TreeShelf::names() const {
  std::vector<std::string> names;
  names.reserve(paths_.size());
  for (const auto& entry : paths_) {
    names.push_back(entry.first);
  }
  return names;
}

std::string TreeShelf::resolve(const Value& name) const {
  const Value bare = withoutModule(name);
  if (paths_.contains(bare.text())) {
    return bare.text();
  }
  const std::vector<std::string> known = names();
  return known[bare.indexIn("tree", known)];
}

const Value& TreeShelf::open(const std::string& name) {
  if (!parsed_.contains(name)) {
    parsed_.emplace(name, readJsonFile(paths_.at(name), Dialect::Behavior));
  }
  return parsed_.at(name);
}

}  // namespace anabasis
