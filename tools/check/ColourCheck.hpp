#pragma once

#include "content/definition/Definition.hpp"
#include "data/ContentFiles.hpp"

namespace anabasis {

/// Throws if the kind's "colours" name one that its figure is not drawn with.
void checkColours(const Definition& kind, const ContentFiles& files);

}  // namespace anabasis
