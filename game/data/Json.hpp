#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "data/Dialect.hpp"
#include "data/Value.hpp"

namespace anabasis {

inline constexpr std::size_t maxFileBytes = std::size_t{32} << 20U;
inline constexpr std::size_t maxNesting = 64;

/// The one reader behind every file. It accepts a byte-order mark, UTF-16, any line ending,
/// comments and trailing commas, and throws a DataError for anything else that is not JSON, for a
/// repeated key, and past the limits above.
Value parseJson(std::string bytes, const std::string& fileName, Dialect dialect = Dialect::Json);
Value readJsonFile(const std::filesystem::path& path, Dialect dialect = Dialect::Json);

/// `text` as a JSON string, quotes included.
std::string quoteJson(std::string_view text);

}  // namespace anabasis
