#pragma once

#include <memory>

#include "content/Content.hpp"

namespace anabasis {

/// The content and a level as they were read at one moment. A later edit cannot reach it.
struct LoadedContent {
  std::shared_ptr<const Content> content;
  Level level;
};

/// Does not own `content`, which must outlive the result.
inline std::shared_ptr<const LoadedContent> borrowContent(const Content& content, Level level) {
  const std::shared_ptr<const Content> unowned{std::shared_ptr<const Content>{}, &content};
  return std::make_shared<const LoadedContent>(LoadedContent{unowned, std::move(level)});
}

using Edition [[deprecated("use LoadedContent")]] = LoadedContent;

}  // namespace anabasis
