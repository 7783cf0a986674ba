#include "presentation/inspector/Theme.hpp"

#include <array>
#include <initializer_list>

namespace anabasis::inspector {

ImU32 tint::withOpacity(ImU32 colour, float opacity) {
  return (colour & ~IM_COL32_A_MASK) | static_cast<ImU32>(opacity * 255) << IM_COL32_A_SHIFT;
}

ImU32 tint::of(AIToken::State state) {
  constexpr std::array colours{ash, gold, scarlet, slate};
  return colours.at(static_cast<std::size_t>(state));
}

void applyTheme(float scale) {
  ImGuiStyle style;
  style.WindowPadding = {10, 8};
  style.FramePadding = {7, 4};
  style.ItemSpacing = {6, 5};
  style.CellPadding = {4, 2};
  style.FrameRounding = style.TabRounding = style.GrabRounding = style.PopupRounding = 3;
  style.WindowBorderSize = 0;
  style.ScrollbarSize = 11;
  style.ScaleAllSizes(scale);
  // The glyphs are drawn unsmoothed, and textured lines need smoothing.
  style.AntiAliasedLinesUseTex = false;

  const auto paint = [&style](ImU32 colour, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) {
      style.Colors[part] = ImGui::ColorConvertU32ToFloat4(colour);
    }
  };
  paint(tint::ivory, {ImGuiCol_Text});
  paint(tint::ash, {ImGuiCol_TextDisabled});
  paint(tint::black, {ImGuiCol_WindowBg, ImGuiCol_ScrollbarBg});
  paint(tint::soot, {ImGuiCol_PopupBg, ImGuiCol_Tab, ImGuiCol_TableRowBgAlt});
  paint(tint::umber, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_Separator});
  paint(tint::bark, {ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered,
                     ImGuiCol_TabHovered, ImGuiCol_ScrollbarGrab, ImGuiCol_Border});
  paint(tint::red, {ImGuiCol_FrameBgActive, ImGuiCol_ButtonActive, ImGuiCol_HeaderActive,
                    ImGuiCol_TabActive, ImGuiCol_TextSelectedBg});
  paint(tint::clay, {ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
  paint(tint::gold, {ImGuiCol_CheckMark});
  ImGui::GetStyle() = style;
}

}  // namespace anabasis::inspector
