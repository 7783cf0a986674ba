#include <gmock/gmock.h>

#include "data/ModFolders.hpp"
#include "support/TemporaryFolder.hpp"

namespace anabasis {

TEST(ModFolders, AFolderThatIsGivenAgainMovesToTheTop) {
  const TemporaryFolder first;
  const TemporaryFolder second;
  const std::filesystem::path again = first.path() / ".";

  EXPECT_THAT(withModOnTop({first.path(), second.path()}, again),
              testing::ElementsAre(second.path(), again));
}

}  // namespace anabasis
