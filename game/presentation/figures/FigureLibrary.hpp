#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "entities/Recolouring.hpp"
#include "presentation/art/ArtLibrary.hpp"
#include "presentation/figures/Figure.hpp"

namespace anabasis {

/// Loads each figure when it is first asked for, and keeps it.
class FigureLibrary {
 public:
  /// `art` must outlive the library.
  explicit FigureLibrary(ArtLibrary& art) : art_(art) {}
  FigureLibrary(const FigureLibrary&) = delete;
  FigureLibrary& operator=(const FigureLibrary&) = delete;

  /// figures/NAME.json, valid as long as the library. An unknown name is a DataError.
  const Figure& figure(std::string_view name, const Palette& palette = {});

  /// The figure as a level shows it: in any colours of its own, and otherwise in the region's.
  const Figure& figureInLevel(std::string_view name, Palette region);
  /// Like figureInLevel(), with a creature's "colours" over those. A colour that the figure is not
  /// drawn with is a DataError.
  const Figure& recoloured(std::string_view name, const Palette& region,
                           const Recolouring& colours);

  std::vector<std::string> names() const;

 private:
  using NameAndColours = std::tuple<std::string, sf::Uint32, sf::Uint32, ColourSwaps>;

  const FigureDefinition& definition(std::string_view name);
  const std::vector<sf::Color>& inksOf(std::string_view name);

  ArtLibrary& art_;
  std::map<std::string, FigureDefinition, std::less<>> definitions_;
  std::map<std::string, std::vector<sf::Color>, std::less<>> inks_;
  std::map<NameAndColours, Figure> figures_;
};

}  // namespace anabasis
