#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include <SFML/Graphics/Rect.hpp>

#include "presentation/inspector/Theme.hpp"

namespace anabasis::inspector {

/// The same text, made to wrap between words only, and never between a figure and its "s".
std::string unbroken(std::string_view text);
/// The same text with each control character spelt out, as in "\n".
std::string onOneLine(std::string_view text);
/// Wraps at the edge of the panel, or of the table's cell.
void say(std::string_view text, ImU32 colour = tint::ivory);
/// Stays on one line.
void label(std::string_view text, ImU32 colour = tint::ivory);
/// A label that lines up with the controls after it, which start `width` from the left.
void fieldLabel(std::string_view text, float width);
void heading(std::string_view text);
/// A heading that a click folds. Returns whether it is open. `id` outlasts a changing text.
bool section(const std::string& text, const char* id);
/// A tooltip for the latest item.
void hint(std::string_view text);
/// A button that shows whether it is on.
bool toggle(const std::string& text, bool isOn, float width = 0.0F);
/// Like toggle(), for a name from a file, which ImGui would cut at "##". `id` tells it from its
/// neighbours.
bool nameToggle(int id, std::string_view name, bool isOn, float width);
/// Writes a name from a file over the latest item, which has no label. `at` is its top left.
void overlayName(ImVec2 at, std::string_view name, ImU32 colour = tint::ivory);
/// A value between a minus and a plus. Returns -1, 0 or 1.
int stepper(const std::string& id, const std::string& value);
void meter(float fraction, ImU32 colour, const std::string& text);

/// A width of 0 takes what is left. Call ImGui::EndTable() if it returns true.
bool beginColumns(const char* id, std::initializer_list<float> widths);
/// A window that cannot be moved. Call ImGui::End().
void beginPane(const char* id, const sf::FloatRect& box, ImGuiWindowFlags flags = 0);

/// "1:05.25".
std::string clockTime(Ticks ticks);
/// "Melee" for "AIToken.Attack.Melee".
std::string shortTag(const Name& tag);

}  // namespace anabasis::inspector
