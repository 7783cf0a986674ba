#pragma once

#include "components/items/ItemSpec.hpp"
#include "data/Value.hpp"

namespace anabasis {

ItemSpec readItem(const Name& name, const Value& file);

/// Reads an object such as {"amount": 5, "every": 2, "times": 5}.
Dose readDose(const Value& value);

}  // namespace anabasis
