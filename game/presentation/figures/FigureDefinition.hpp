#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/Name.hpp"
#include "data/ContentFiles.hpp"
#include "data/Value.hpp"
#include "presentation/art/Palette.hpp"
#include "presentation/figures/Clip.hpp"
#include "presentation/figures/Gear.hpp"
#include "presentation/figures/Rig.hpp"

namespace anabasis {

/// What keeps a figure from being lost against a level's scenery, or among other figures.
struct StandOut {
  /// In place of the region's colours.
  std::optional<sf::Color> figure;
  std::optional<sf::Color> incision;
  /// An outline round the whole figure.
  sf::Color rim = sf::Color::Transparent;
};

/// A figure's file laid over its rig's: everything about it but the pictures.
struct FigureDefinition {
  /// A sprite is taken from the first of these sheets that has it.
  std::vector<std::string> sheets;
  float scale = 1.0F;
  /// The scale at which the sheets were drawn.
  float sheetScale = 1.0F;
  Rig rig;
  /// Sprite names, kept as values so that a missing one is reported where it was written.
  std::vector<Value> sprites;
  /// The clips, sorted by name. One is "idle".
  std::vector<Clip> clips;
  std::vector<GearRule> gear;
  StandOut standOut;

  const Clip* findClip(const Name& name) const;
  /// The named clip or its fallback: "attack.windup" for "bite.windup", "walk" for "run", and
  /// failing those "idle".
  const Clip& clipFor(const Name& name) const;
};

/// Reads figures/NAME.json and what it builds on. Throws a DataError for bad content.
FigureDefinition readFigure(const ContentFiles& files, std::string_view name);
/// Reads rigs/NAME.json with no figure laid over it. Throws a DataError for bad content.
void checkRig(const ContentFiles& files, std::string_view name);

}  // namespace anabasis
