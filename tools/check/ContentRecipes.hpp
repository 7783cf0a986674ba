#pragma once

#include <vector>

#include "data/ContentFiles.hpp"
#include "synth/RecipeBook.hpp"

namespace anabasis {

/// The files in sounds/, less each entry that a later content folder defines too, in whatever file.
std::vector<Value> readRecipeFiles(const ContentFiles& files);

inline RecipeBook readAllRecipes(const ContentFiles& files) {
  return RecipeBook{readRecipeFiles(files)};
}

}  // namespace anabasis
