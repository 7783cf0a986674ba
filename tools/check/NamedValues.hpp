#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "data/Value.hpp"

namespace anabasis {

using Keys = std::initializer_list<std::string_view>;

/// Each text, at any depth of `value`, that one of `keys` holds alone or in a list.
std::vector<const Value*> textsUnder(const Value& value, Keys keys);

/// Throws a fault, with the nearest name, for each such text that is not exactly one of `valid`.
void requireNames(const Value& value, Keys keys, std::string_view what,
                  const std::vector<std::string>& valid);

}  // namespace anabasis
