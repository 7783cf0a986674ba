#include "presentation/figures/FigureLibrary.hpp"

#include <algorithm>

#include "data/Spelling.hpp"

namespace anabasis {

const Figure& FigureLibrary::figure(std::string_view name, const Palette& palette) {
  NameAndColours key{name, palette.figure.toInteger(), palette.incision.toInteger()};
  return figures_.try_emplace(std::move(key), definition(name), art_, palette).first->second;
}

const Figure& FigureLibrary::figureInLevel(std::string_view name, Palette region) {
  const StandOut& own = definition(name).standOut;
  region.figure = own.figure.value_or(region.figure);
  region.incision = own.incision.value_or(region.incision);
  return figure(name, region);
}

std::vector<std::string> FigureLibrary::names() const {
  return art_.files().namesIn("figures");
}

const FigureDefinition& FigureLibrary::definition(std::string_view name) {
  if (const auto found = definitions_.find(name); found != definitions_.end()) {
    return found->second;
  }
  const std::vector<std::string> known = names();
  if (std::ranges::find(known, name) == known.end()) {
    throw DataError{Place::wholeFile("figures"), unknownName("figure", name, known)};
  }
  return definitions_.emplace(name, readFigure(art_.files(), name)).first->second;
}

}  // namespace anabasis
