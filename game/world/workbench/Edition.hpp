#pragma once

#include <memory>

#include "content/Content.hpp"

namespace anabasis {

/// The content and a level as they were read at one moment. A later edit cannot reach it.
struct Edition {
  std::shared_ptr<const Content> content;
  Level level;
};

}  // namespace anabasis
