#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>

#include "data/Value.hpp"
#include "synth/RecipeBook.hpp"

namespace anabasis {

/// The level that no sample of a baked effect reaches. Music and ambience have their own.
inline constexpr float effectCeiling = 0.95F;
inline constexpr float musicCeiling = 0.27F;
inline constexpr float ambienceCeiling = 0.25F;
/// An effect's loudness is that of its loudest stretch of this length.
inline constexpr float effectWindowSeconds = 0.1F;

/// Vorbis is a twenty-fifth of the size, and takes twice as long to bake.
enum class SoundFormat : std::uint8_t { Wave, Vorbis };

/// Writes sounds/<name>.wav in `folder` for each recipe with a role, sounds/ambience.<name>.wav
/// for each ambience, and then sound-index.json. As Vorbis, the names end in .ogg.
void bakeEffects(const RecipeBook& book, const std::filesystem::path& folder,
                 SoundFormat format = SoundFormat::Wave);
/// `name` is that of the sound's file, without its ending.
using EffectChoice = std::function<bool(const std::string& name, const Recipe&)>;
/// Like bakeEffects(), for the effects and ambiences that `isWanted` accepts.
void bakeChosenEffects(const RecipeBook& book, const std::filesystem::path& folder,
                       SoundFormat format, const EffectChoice& isWanted);
/// Writes Vorbis if the name of `file` ends in .ogg, and otherwise WAV.
void bakeMusic(const Value& document, const RecipeBook& book, const std::filesystem::path& file);

}  // namespace anabasis
