#include "content/PropList.hpp"

#include <set>

#include "data/Editions.hpp"
#include "data/Fields.hpp"

namespace anabasis {

Value readPropList(const ContentFiles& files) {
  std::vector<std::string> paths{"props.json"};
  for (const std::string& name : files.namesIn("props")) {
    paths.push_back("props/" + name + ".json");
  }
  Value props{Value::Type::Object, Place::wholeFile(files.locate(paths.front()).string())};
  std::set<std::string> mainLists;
  for (const std::string& path : paths) {
    const Value file = files.read(path);
    Fields fields{file};
    fields.format();
    for (const Value& prop : fields.required("props").members()) {
      if (path == paths.front()) {
        mainLists.insert(*prop.place().file);
      }
      // A mod's prop wins over the game's. Among either's own, only props.json may win.
      const Value* earlier = props.find(prop.key());
      if (earlier == nullptr || (isShipped(earlier->place()) && !isShipped(prop.place()))) {
        props.set(prop.key(), prop);
      } else if (isShipped(earlier->place()) == isShipped(prop.place()) &&
                 !mainLists.contains(*earlier->place().file)) {
        prop.fail(*earlier->place().file + " already defines this prop");
      }
    }
    fields.finish();
  }
  return props;
}

}  // namespace anabasis
