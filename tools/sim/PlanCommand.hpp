#pragma once

#include <filesystem>

namespace anabasis {

/// Prints the cheapest plan. Having none is a DataError that names the fact out of reach.
void printPlan(const std::filesystem::path& file);

}  // namespace anabasis
