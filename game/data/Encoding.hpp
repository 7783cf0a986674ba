#pragma once

#include <string>

#include "data/DataError.hpp"

namespace anabasis {

/// Turns a file's bytes into UTF-8: drops a byte-order mark, and converts UTF-16 of either order,
/// with or without one. Malformed UTF-16 is a DataError; malformed UTF-8 is passed through.
std::string toUtf8(std::string bytes, const Place& file);

}  // namespace anabasis
