#include "presentation/inspector/Widgets.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace anabasis::inspector {
namespace {

void colouredText(std::string_view text, ImU32 colour) {
  ImGui::PushStyleColor(ImGuiCol_Text, colour);
  ImGui::TextUnformatted(text.data(), text.data() + text.size());
  ImGui::PopStyleColor();
}

}  // namespace

std::string onOneLine(std::string_view text) {
  std::string line;
  for (const char letter : text) {
    if (letter == '\n') {
      line += "\\n";
    } else if (static_cast<unsigned char>(letter) < ' ') {
      line += fmt::format("\\x{:02X}", static_cast<unsigned char>(letter));
    } else {
      line += letter;
    }
  }
  return line;
}

std::string unbroken(std::string_view text) {
  std::string joined;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view rest = text.substr(at);
    const bool isBeforeSeconds =
        rest.starts_with(" s") &&
        (rest.size() == 2 || std::string_view{" ;,.)"}.find(rest[2]) != std::string_view::npos);
    if (rest.size() > 1 && rest[0] == '.' && rest[1] != ' ') {
      joined += "\u2024";
    } else if (isBeforeSeconds) {
      joined += "\u00A0";
    } else {
      joined += rest[0];
    }
  }
  return joined;
}

void label(std::string_view text, ImU32 colour) {
  colouredText(onOneLine(text), colour);
}

void say(std::string_view text, ImU32 colour) {
  ImGui::PushTextWrapPos();
  colouredText(unbroken(text), colour);
  ImGui::PopTextWrapPos();
}

void fieldLabel(std::string_view text, float width) {
  ImGui::AlignTextToFramePadding();
  label(text, tint::ash);
  ImGui::SameLine(scaled(width));
}

void heading(std::string_view text) {
  ImGui::Spacing();
  label(text, tint::clay);
  ImGui::Separator();
}

bool section(const std::string& text, const char* id) {
  ImGui::PushStyleColor(ImGuiCol_Text, tint::clay);
  ImGui::PushStyleColor(ImGuiCol_Header, tint::soot);
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 padding = ImGui::GetStyle().FramePadding;
  const bool isOpen =
      ImGui::CollapsingHeader(fmt::format("###{}", id).c_str(), ImGuiTreeNodeFlags_DefaultOpen);
  overlayName({corner.x + ImGui::GetFontSize() + 3 * padding.x, corner.y + padding.y}, text,
              tint::clay);
  ImGui::PopStyleColor(2);
  return isOpen;
}

void hint(std::string_view text) {
  if (ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) {
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1.0F);
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(scaled(340));
    colouredText(unbroken(text), tint::ivory);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
    ImGui::PopStyleVar();
  }
}

bool toggle(const std::string& text, bool isOn, float width) {
  ImGui::PushStyleColor(ImGuiCol_Button, isOn ? tint::gold : tint::umber);
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered, isOn ? tint::ivory : tint::bark);
  ImGui::PushStyleColor(ImGuiCol_Text, isOn ? tint::black : tint::ivory);
  const bool pressed = ImGui::Button(text.c_str(), {scaled(width), 0.0F});
  ImGui::PopStyleColor(3);
  return pressed;
}

bool nameToggle(int id, std::string_view name, bool isOn, float width) {
  const bool pressed = toggle(fmt::format("##{}", id), isOn, width);
  const std::string line = onOneLine(name);
  const float spare = ImGui::GetItemRectSize().x - ImGui::CalcTextSize(line.c_str()).x;
  const ImVec2 corner = ImGui::GetItemRectMin();
  overlayName({corner.x + std::max(spare / 2, 0.0F), corner.y + ImGui::GetStyle().FramePadding.y},
              name, isOn ? tint::black : tint::ivory);
  if (spare < 0.0F) {
    hint(line);
  }
  return pressed;
}

void overlayName(ImVec2 at, std::string_view name, ImU32 colour) {
  const ImVec4 clip{at.x, at.y, ImGui::GetItemRectMax().x, ImGui::GetItemRectMax().y};
  ImGui::GetWindowDrawList()->AddText(nullptr, 0.0F, at, ImGui::GetColorU32(colour),
                                      onOneLine(name).c_str(), nullptr, 0.0F, &clip);
}

int stepper(const std::string& id, const std::string& value) {
  const ImVec2 square{ImGui::GetFrameHeight(), ImGui::GetFrameHeight()};
  ImGui::PushID(id.c_str());
  const bool less = ImGui::Button("–", square);
  ImGui::SameLine(0.0F, 0.0F);
  ImGui::Dummy({scaled(52), square.y});
  const ImVec2 corner = ImGui::GetItemRectMin();
  ImGui::GetWindowDrawList()->AddText(
      {corner.x + (scaled(52) - ImGui::CalcTextSize(value.c_str()).x) / 2,
       corner.y + ImGui::GetStyle().FramePadding.y},
      tint::gold, value.c_str());
  ImGui::SameLine(0.0F, 0.0F);
  const bool more = ImGui::Button("+", square);
  ImGui::PopID();
  return static_cast<int>(more) - static_cast<int>(less);
}

void meter(float fraction, ImU32 colour, const std::string& text) {
  const ImVec2 from = ImGui::GetCursorScreenPos();
  const ImVec2 size{ImGui::GetContentRegionAvail().x, ImGui::GetTextLineHeight()};
  ImDrawList& ink = *ImGui::GetWindowDrawList();
  ink.AddRectFilled(from, {from.x + size.x, from.y + size.y}, tint::umber);
  ink.AddRectFilled(from, {from.x + size.x * fraction, from.y + size.y}, colour);
  ink.AddText({from.x + scaled(5), from.y}, tint::ivory, text.c_str());
  ImGui::Dummy(size);
}

bool beginColumns(const char* id, std::initializer_list<float> widths) {
  if (!ImGui::BeginTable(id, static_cast<int>(widths.size()))) {
    return false;
  }
  for (const float width : widths) {
    ImGui::TableSetupColumn(
        "", width > 0 ? ImGuiTableColumnFlags_WidthFixed : ImGuiTableColumnFlags_WidthStretch,
        scaled(width));
  }
  return true;
}

void beginPane(const char* id, const sf::FloatRect& box, ImGuiWindowFlags flags) {
  ImGui::SetNextWindowPos({box.left, box.top});
  ImGui::SetNextWindowSize({box.width, box.height});
  ImGui::Begin(id, nullptr,
               flags | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoBringToFrontOnFocus);
}

std::string clockTime(Ticks ticks) {
  const int seconds = ticks / ticksPerSecond;
  return fmt::format("{}:{:02}.{:02}", seconds / 60, seconds % 60,
                     ticks % ticksPerSecond * 100 / ticksPerSecond);
}

std::string shortTag(const Name& tag) {
  return std::string{tag.text().substr(tag.text().rfind('.') + 1)};
}

}  // namespace anabasis::inspector
