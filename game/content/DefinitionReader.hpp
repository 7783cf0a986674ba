#pragma once

#include "content/definition/Definition.hpp"

namespace anabasis {

class Content;

/// Reads a definition whose inherited keys have been filled in, and reports every faulty part.
Definition readDefinition(const Name& kind, Value source, const Content& content);

}  // namespace anabasis
