#include "presentation/baking/Baking.hpp"

#include <fstream>

#include <fmt/format.h>

#include "data/ModFolders.hpp"
#include "platform/system/Process.hpp"
#include "platform/system/Subprocess.hpp"
#include "presentation/baking/BakeList.hpp"

namespace anabasis {

namespace fs = std::filesystem;

bool needsBaking(const std::vector<fs::path>& mods) {
  std::vector<fs::path> soFar;
  for (const fs::path& mod : mods) {
    soFar.push_back(mod);
    if (sourcesToBake(soFar) != bakedSourcesOf(mod)) {
      return true;
    }
  }
  return false;
}

fs::path requireBakedFolderOf(const fs::path& mod) {
  fs::path cache = bakedFolderOf(mod);
  if (cache.empty()) {
    throw DataError{
        Place::wholeFile(mod.string()),
        "its art and sound cannot be baked, as there is no home folder to keep them in"};
  }
  return cache;
}

void bakeMods(const std::vector<fs::path>& mods) {
  if (!needsBaking(mods)) {
    return;
  }
  const fs::path cache = requireBakedFolderOf(mods.back());
  const fs::path report = fs::path{cache} += fmt::format(".faults-{}", processId());
  const fs::path baker = siblingProgram("anabasis-check");
  std::vector<std::string> command{baker.string(), bakeCacheCommand, report.string()};
  for (const fs::path& mod : mods) {
    command.push_back(mod.string());
  }
  const std::optional<int> status = runAndWait(std::move(command));
  if (status == 0) {
    return;
  }
  std::vector<std::string> faults;
  std::ifstream lines{report, std::ios::binary};
  for (std::string line; std::getline(lines, line);) {
    faults.push_back(line);
  }
  lines.close();
  std::error_code ignored;
  fs::remove(report, ignored);
  if (!faults.empty()) {
    throw DataError{faults};
  }
  throw status ? DataError{Place::wholeFile(cache.parent_path().string()), "cannot be written"}
               : DataError{Place::wholeFile(baker.string()),
                           "is needed to bake a mod's art and sound, but could not be run"};
}

}  // namespace anabasis
