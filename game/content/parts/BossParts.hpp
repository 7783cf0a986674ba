#pragma once

#include "content/definition/DefinitionBuilder.hpp"

namespace anabasis {

void readBoss(const Value& value, DefinitionBuilder& builder);
void readChain(const Value& value, DefinitionBuilder& builder);

}  // namespace anabasis
