#include "presentation/figures/FigureLibrary.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "data/Spelling.hpp"
#include "presentation/figures/FigureInks.hpp"

namespace anabasis {
namespace {

Palette standingOut(Palette region, const StandOut& own) {
  region.figure = own.figure.value_or(region.figure);
  region.incision = own.incision.value_or(region.incision);
  return region;
}

/// Has whatever was drawn in `from` painted in `to`.
void repaint(Palette& palette, sf::Color from, sf::Color to) {
  const Palette asDrawn;
  // Sherds take their bands from the last three.
  for (const auto ink :
       {&Palette::figure, &Palette::incision, &Palette::red, &Palette::ivory, &Palette::gold}) {
    palette.*ink = from == asDrawn.*ink ? to : palette.*ink;
  }
  if (from != asDrawn.figure && from != asDrawn.incision) {
    std::erase_if(palette.swaps, [&](const auto& swap) { return swap.first == from.toInteger(); });
    palette.swaps.emplace_back(from.toInteger(), to.toInteger());
  }
}

std::string codeOfColour(sf::Color colour) {
  return fmt::format("#{:06x}", colour.toInteger() >> 8U);
}

std::string wordMissingInk(std::string_view figure, sf::Color wanted,
                           const std::vector<sf::Color>& inks) {
  std::vector<std::string> codes(inks.size());
  std::ranges::transform(inks, codes.begin(), codeOfColour);
  return fmt::format(R"(the figure "{}" has no {}; its colours, commonest first, are {})", figure,
                     codeOfColour(wanted), fmt::join(codes, ", "));
}

}  // namespace

const Figure& FigureLibrary::figure(std::string_view name, const Palette& palette) {
  NameAndColours key{name, palette.figure.toInteger(), palette.incision.toInteger(), palette.swaps};
  return figures_.try_emplace(std::move(key), definition(name), art_, palette).first->second;
}

const Figure& FigureLibrary::figureInLevel(std::string_view name, Palette region) {
  return figure(name, standingOut(std::move(region), definition(name).standOut));
}

const Figure& FigureLibrary::recoloured(std::string_view name, const Palette& region,
                                        const Recolouring& colours) {
  const std::vector<sf::Color>& inks = inksOf(name);
  Palette palette = standingOut(region, definition(name).standOut);
  if (colours.main && !inks.empty()) {
    repaint(palette, inks.front(), sf::Color{*colours.main});
  }
  palette.figure = colours.figure ? sf::Color{*colours.figure} : palette.figure;
  palette.incision = colours.incision ? sf::Color{*colours.incision} : palette.incision;
  for (const Recolouring::Swap& swap : colours.swaps) {
    const sf::Color from{swap.from};
    if (std::ranges::find(inks, from) == inks.end()) {
      throw DataError{swap.place, wordMissingInk(name, from, inks)};
    }
    repaint(palette, from, sf::Color{swap.to});
  }
  return figure(name, palette);
}

const std::vector<sf::Color>& FigureLibrary::inksOf(std::string_view name) {
  if (const auto found = inks_.find(name); found != inks_.end()) {
    return found->second;
  }
  return inks_.emplace(name, inksOfFigure(definition(name), art_.files())).first->second;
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
