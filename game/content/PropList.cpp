#include "content/PropList.hpp"

#include "data/Fields.hpp"

namespace anabasis {

Value readPropList(const ContentFiles& files) {
  std::vector<std::string> paths{"props.json"};
  for (const std::string& name : files.namesIn("props")) {
    paths.push_back("props/" + name + ".json");
  }
  Value props{Value::Type::Object, Place::wholeFile(files.locate(paths.front()).string())};
  for (const std::string& path : paths) {
    const Value file = files.read(path);
    Fields fields{file};
    fields.format();
    for (const Value& prop : fields.required("props").members()) {
      // props.json comes first and wins, so that a new shipped prop never breaks a user's own.
      const Value* earlier = props.find(prop.key());
      if (earlier == nullptr) {
        props.set(prop.key(), prop);
      } else if (*earlier->place().file != *props.place().file) {
        prop.fail(*earlier->place().file + " already defines this prop");
      }
    }
    fields.finish();
  }
  return props;
}

}  // namespace anabasis
