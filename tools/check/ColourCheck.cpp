#include "check/ColourCheck.hpp"

#include "presentation/figures/FigureLibrary.hpp"

namespace anabasis {

void checkColours(const Definition& kind, const ContentFiles& files) {
  const Identity& identity = kind.identity;
  if (identity.colours && !identity.colours->swaps.empty()) {
    ArtLibrary art{files};
    FigureLibrary{art}.recoloured(identity.figure.text(), {}, *identity.colours);
  }
}

}  // namespace anabasis
