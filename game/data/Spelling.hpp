#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace anabasis {

/// Lowers ASCII letters and leaves every other byte alone.
std::string lowerCase(std::string_view text);

/// Whether one word could be a typo for the other.
bool looksLike(std::string_view word, std::string_view other);

/// `unknown kind "skelton"; did you mean "skeleton"?`, with `what` in the place of "kind".
std::string unknownName(std::string_view what, std::string_view word,
                        const std::vector<std::string>& valid);

}  // namespace anabasis
