#include "content/ModInfo.hpp"

#include "data/ContentFiles.hpp"
#include "data/Fields.hpp"
#include "data/Json.hpp"

namespace anabasis {

ModInfo readModInfo(const Value& file) {
  Fields fields{file};
  fields.format();
  ModInfo info{fields.text("title"), fields.text("about")};
  fields.finish();
  return info;
}

ModInfo modInfoOf(const std::filesystem::path& mod) {
  const std::optional<std::filesystem::path> file = ContentFiles{{mod}}.find("mod.json");
  return file ? readModInfo(readJsonFile(*file)) : ModInfo{};
}

}  // namespace anabasis
