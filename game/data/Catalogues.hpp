#pragma once

#include <filesystem>

#include "data/Editions.hpp"

namespace anabasis {

/// Whether the file is a list of named entries, which a mod's file adds to instead of hiding.
bool isCatalogue(const std::filesystem::path& relative);

/// A mod's catalogue, with each entry of the game's that it lacks. An entry of null is left out.
Value withShippedEntries(Value own, const Value& shipped);

/// Calls `read` for an entry of `catalogue`. One that a mod only takes from the game may need a
/// sprite that the mod's sheet lacks, and is then passed over.
template <class Read>
void readCatalogueEntry(const Value& catalogue, const Value& entry, const Read& read) {
  try {
    read();
  } catch (const DataError&) {
    if (isShipped(catalogue.place()) || !isShipped(entry.place())) {
      throw;
    }
  }
}

}  // namespace anabasis
