#pragma once

#include <memory>

#include "content/Content.hpp"

namespace anabasis {

/// The content and a level as they were read at one moment. A later edit cannot reach it.
struct LoadedContent {
  std::shared_ptr<const Content> content;
  Level level;
};

using Edition [[deprecated("use LoadedContent")]] = LoadedContent;

}  // namespace anabasis
