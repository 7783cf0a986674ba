#pragma once

#include <string>

namespace anabasis {

/// Changes one value and keeps the syntax, which changing bytes seldom does. Empty if `text` is not
/// JSON.
std::string mutateJson(const std::string& text, unsigned seed);

}  // namespace anabasis
