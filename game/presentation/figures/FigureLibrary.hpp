#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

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

  std::vector<std::string> names() const;

 private:
  using NameAndColours = std::tuple<std::string, sf::Uint32, sf::Uint32>;

  const FigureDefinition& definition(std::string_view name);

  ArtLibrary& art_;
  std::map<std::string, FigureDefinition, std::less<>> definitions_;
  std::map<NameAndColours, Figure> figures_;
};

}  // namespace anabasis
