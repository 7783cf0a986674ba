#include <filesystem>
#include <string>

#include <gmock/gmock.h>

#include "data/ReadFile.hpp"

namespace anabasis {

TEST(FirstModPage, ShowsEachFileAsTheExampleModHasIt) {
  const std::filesystem::path docs = ANABASIS_SOURCE_DIR "/docs";
  const std::string page = readFile(docs / "first-mod.md");
  const std::string cue = "Save this as `";
  int compared = 0;
  for (auto at = page.find(cue); at != std::string::npos; at = page.find(cue, at)) {
    at += cue.size();
    const std::string name = page.substr(at, page.find('`', at) - at);
    const auto start = page.find('\n', page.find("```", at)) + 1;
    // The page has the reader turn this one into a map, and delete it.
    if (name != "sketch.json") {
      EXPECT_EQ(page.substr(start, page.find("```", start) - start),
                readFile(docs / "example-mod" / name))
          << name;
      ++compared;
    }
  }
  EXPECT_EQ(compared, 6);
}

}  // namespace anabasis
