#pragma once

#include "content/definition/Vocabulary.hpp"
#include "content/trees/TreeShelf.hpp"

namespace anabasis {

/// The size limit of a tree. It and maxTreeDepth include looked-up trees, once for each lookup.
inline constexpr std::size_t maxTreeNodes = 4096;
inline constexpr std::size_t maxTreeDepth = 128;

/// Resolves every name in the tree called `name`, and in the trees that it looks up. One DataError
/// lists all the faults.
LoadedTree readTree(const std::string& name, const Value& file, const Vocabulary& vocabulary,
                    TreeShelf& shelf);

}  // namespace anabasis
