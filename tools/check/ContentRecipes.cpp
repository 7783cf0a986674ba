#include "check/ContentRecipes.hpp"

#include <algorithm>
#include <map>

#include "data/Fields.hpp"
#include "data/ModFolders.hpp"

namespace anabasis {
namespace {

void keepLatestEntries(std::vector<Value>& documents, const std::string& section,
                       const ContentFiles& files) {
  std::map<std::string, std::size_t> latest;
  for (const Value& document : documents) {
    for (const Value& entry : Fields{document}.members(section)) {
      std::size_t& precedence = latest[entry.key()];
      precedence = std::max(precedence, precedenceOf(entry.place(), files.mods()));
    }
  }
  for (Value& document : documents) {
    Value kept{Value::Type::Object, document.place()};
    for (const Value& entry : Fields{document}.members(section)) {
      if (precedenceOf(entry.place(), files.mods()) == latest.at(entry.key())) {
        kept.set(entry.key(), entry);
      }
    }
    document.set(section, std::move(kept));
  }
}

}  // namespace

std::vector<Value> readRecipeFiles(const ContentFiles& files) {
  std::vector<Value> documents;
  Faults faults;
  for (const std::string& name : files.namesIn("sounds")) {
    faults.attempt([&] { documents.push_back(files.read("sounds/" + name + ".json")); });
  }
  faults.throwIfAny();
  for (const char* section : {"recipes", "roles", "ambiences"}) {
    keepLatestEntries(documents, section, files);
  }
  return documents;
}

}  // namespace anabasis
