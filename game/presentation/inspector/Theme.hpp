#pragma once

#include <imgui.h>

#include "ai/tokens/TokenPool.hpp"
#include "presentation/art/Ink.hpp"

namespace anabasis::inspector {

inline constexpr float fontSize = 16.0F;
/// ImGui breaks a line after any full stop, even that of "0.6". This looks like one, and holds.
inline constexpr ImWchar unbreakableDot = 0x2024;

/// The inspector's colours, in ImGui's format.
namespace tint {

/// From 0xRRGGBBAA.
constexpr ImU32 fromRgba(std::uint32_t rgba) {
  return IM_COL32(rgba >> 24, rgba >> 16 & 0xff, rgba >> 8 & 0xff, rgba & 0xff);
}

inline constexpr ImU32 black = fromRgba(ink::rgba::black);
inline constexpr ImU32 clay = fromRgba(ink::rgba::clay);
inline constexpr ImU32 red = fromRgba(ink::rgba::red);
inline constexpr ImU32 ivory = fromRgba(ink::rgba::ivory);
inline constexpr ImU32 ash = fromRgba(ink::rgba::ash);
inline constexpr ImU32 gold = fromRgba(ink::rgba::gold);

// Lighter than the HUD's inks of the same names.
inline constexpr ImU32 umber = fromRgba(0x3a271cff);
inline constexpr ImU32 scarlet = fromRgba(0xf0654aff);

// The inspector's own: two for controls, and three that tell lines apart over any region's sky.
inline constexpr ImU32 soot = fromRgba(0x241812ff);
inline constexpr ImU32 bark = fromRgba(0x5c3b25ff);
inline constexpr ImU32 sky = fromRgba(0x7fc4d4ff);
inline constexpr ImU32 slate = fromRgba(0x456b78ff);
inline constexpr ImU32 olive = fromRgba(0xa9d47fff);

/// Replaces the alpha, where ink::faded() multiplies it.
ImU32 withOpacity(ImU32 colour, float opacity);
ImU32 of(AIToken::State state);

[[deprecated("use withOpacity")]] inline ImU32 faded(ImU32 colour, float opacity) {
  return withOpacity(colour, opacity);
}

}  // namespace tint

void applyTheme(float scale);

/// A length in the design's pixels, at the size that the window has now.
inline float scaled(float length) {
  return length * ImGui::GetFontSize() / fontSize;
}

}  // namespace anabasis::inspector
