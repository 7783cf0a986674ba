#pragma once

#include <functional>
#include <memory>

#include "content/Content.hpp"

namespace anabasis {

using DefinitionReading = std::function<Definition(const Content&)>;

/// Reads a definition against `content`. If that fails because a mod has changed the kinds or trees
/// that it builds on, reads it against the game's own. If that fails too, throws the first fault.
std::shared_ptr<const Definition> readWithShippedFallback(const Content& content,
                                                          const DefinitionReading& read);

}  // namespace anabasis
