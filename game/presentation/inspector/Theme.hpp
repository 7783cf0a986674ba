#pragma once

#include <imgui.h>

#include "ai/tokens/TokenPool.hpp"

namespace anabasis::inspector {

inline constexpr float fontSize = 16.0F;
/// ImGui breaks a line after any full stop, even that of "0.6". This looks like one, and holds.
inline constexpr ImWchar unbreakableDot = 0x2024;

/// Inks like the HUD's, and a few that tell lines apart over any region's sky.
namespace tint {

inline constexpr ImU32 black = IM_COL32(0x17, 0x10, 0x0d, 0xff);
inline constexpr ImU32 soot = IM_COL32(0x24, 0x18, 0x12, 0xff);
inline constexpr ImU32 umber = IM_COL32(0x3a, 0x27, 0x1c, 0xff);
inline constexpr ImU32 bark = IM_COL32(0x5c, 0x3b, 0x25, 0xff);
inline constexpr ImU32 clay = IM_COL32(0xd9, 0x80, 0x3f, 0xff);
inline constexpr ImU32 red = IM_COL32(0x7c, 0x2a, 0x1c, 0xff);
inline constexpr ImU32 scarlet = IM_COL32(0xf0, 0x65, 0x4a, 0xff);
inline constexpr ImU32 ivory = IM_COL32(0xf4, 0xe6, 0xc8, 0xff);
inline constexpr ImU32 ash = IM_COL32(0xab, 0x9a, 0x82, 0xff);
inline constexpr ImU32 gold = IM_COL32(0xf2, 0xc1, 0x4e, 0xff);
inline constexpr ImU32 sky = IM_COL32(0x7f, 0xc4, 0xd4, 0xff);
inline constexpr ImU32 slate = IM_COL32(0x45, 0x6b, 0x78, 0xff);
inline constexpr ImU32 olive = IM_COL32(0xa9, 0xd4, 0x7f, 0xff);

ImU32 faded(ImU32 colour, float opacity);
ImU32 of(AIToken::State state);

}  // namespace tint

void applyTheme(float scale);

/// A length in the design's pixels, at the size that the window has now.
inline float scaled(float length) {
  return length * ImGui::GetFontSize() / fontSize;
}

}  // namespace anabasis::inspector
