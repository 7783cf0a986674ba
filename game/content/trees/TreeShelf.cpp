#include "content/trees/TreeShelf.hpp"

#include "content/trees/TreeConditionReader.hpp"

namespace anabasis {

void TreeShelf::add(const ContentFiles& files, const std::filesystem::path& folder) {
  const auto kept = std::make_shared<const ContentFiles>(files);
  for (const std::string& name : files.namesIn(folder, treeExtension)) {
    if (const auto path = folder / (name + std::string{treeExtension}); files.find(path)) {
      readers_[name] = [kept, path] { return kept->read(path); };
    }
  }
}

std::vector<std::string> TreeShelf::names() const {
  std::vector<std::string> names;
  names.reserve(readers_.size());
  for (const auto& entry : readers_) {
    names.push_back(entry.first);
  }
  return names;
}

std::string TreeShelf::resolve(const Value& name) const {
  const Value bare = withoutModule(name);
  if (readers_.contains(bare.text())) {
    return bare.text();
  }
  const std::vector<std::string> known = names();
  return known[bare.indexIn("tree", known)];
}

const Value& TreeShelf::open(const std::string& name) {
  if (!parsed_.contains(name)) {
    parsed_.emplace(name, readers_.at(name)());
  }
  return parsed_.at(name);
}

}  // namespace anabasis
