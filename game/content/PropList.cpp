#include "content/PropList.hpp"

#include <set>

#include "data/Fields.hpp"
#include "data/ModFolders.hpp"

namespace anabasis {

Value readPropList(const ContentFiles& files) {
  std::vector<std::string> paths{"props.json"};
  for (const std::string& name : files.namesIn("props")) {
    paths.push_back("props/" + name + ".json");
  }
  Value props{Value::Type::Object, Place::wholeFile(files.locate(paths.front()).string())};
  std::set<std::string> mainLists;
  const auto precedence = [&](const Value& prop) {
    return precedenceOf(prop.place(), files.mods());
  };
  for (const std::string& path : paths) {
    const Value file = files.read(path);
    Fields fields{file};
    fields.format();
    for (const Value& prop : fields.required("props").members()) {
      if (path == paths.front()) {
        mainLists.insert(*prop.place().file);
      }
      // A later folder's prop wins. Among one folder's own, only props.json may win.
      const Value* earlier = props.find(prop.key());
      if (earlier == nullptr || precedence(*earlier) < precedence(prop)) {
        props.set(prop.key(), prop);
      } else if (precedence(*earlier) == precedence(prop) &&
                 !mainLists.contains(*earlier->place().file)) {
        prop.fail(*earlier->place().file + " already defines this prop");
      }
    }
    fields.finish();
  }
  return props;
}

}  // namespace anabasis
