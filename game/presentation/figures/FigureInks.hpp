#pragma once

#include <vector>

#include "presentation/figures/FigureDefinition.hpp"

namespace anabasis {

/// The colours that a figure's sheets are drawn with, in order of how much of the idle figure they
/// cover. It reads the sheets, and needs no display.
std::vector<sf::Color> inksOfFigure(const FigureDefinition& definition, const ContentFiles& files);

}  // namespace anabasis
