#include "content/CampaignReader.hpp"

#include <algorithm>

#include "content/LevelFiles.hpp"
#include "data/Fields.hpp"

namespace anabasis {

std::vector<std::string> readCampaign(const Value& file, const ContentFiles& files) {
  Fields fields{file};
  fields.format();
  const Value& list = fields.required("levels");
  fields.finish();
  const std::vector<std::string> known = levelNames(files);
  std::vector<std::string> levels;
  for (const Value& name : list.items()) {
    const std::string& level = known[name.indexIn("level", known)];
    if (std::ranges::count(levels, level) > 0) {
      name.fail("a level can be in the campaign only once");
    }
    levels.push_back(level);
  }
  if (levels.empty()) {
    list.fail("the campaign needs at least one level");
  }
  return levels;
}

}  // namespace anabasis
