#include "presentation/inspector/Gui.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

#include <SFML/Window/Clipboard.hpp>
#include <imgui.h>

#include "presentation/inspector/Theme.hpp"

namespace anabasis::inspector {
namespace {

/// Latin, Greek, Cyrillic, punctuation, arrows, shapes and ticks.
constexpr std::array<ImWchar, 13> glyphRanges{
    0x20, 0x17F, 0x370, 0x4FF, 0x2010, 0x2027, 0x2190, 0x2193, 0x25A0, 0x25CF, 0x2713, 0x2717, 0};

const char* readClipboard(void* store) {
  const auto utf8 = sf::Clipboard::getString().toUtf8();
  return static_cast<std::string*>(store)->assign(utf8.begin(), utf8.end()).c_str();
}

void writeClipboard(void* /*store*/, const char* text) {
  sf::Clipboard::setString(sf::String::fromUtf8(text, text + std::strlen(text)));
}

sf::Color colourOfVertex(ImU32 packed) {
  const auto channel = [packed](unsigned shift) { return static_cast<sf::Uint8>(packed >> shift); };
  return {channel(IM_COL32_R_SHIFT), channel(IM_COL32_G_SHIFT), channel(IM_COL32_B_SHIFT),
          channel(IM_COL32_A_SHIFT)};
}

}  // namespace

Gui::Gui(std::filesystem::path font) : font_(std::move(font)) {
  IMGUI_CHECKVERSION();
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.LogFilename = nullptr;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
  io.ClipboardUserData = &clipboard_;
  io.GetClipboardTextFn = readClipboard;
  io.SetClipboardTextFn = writeClipboard;
}

Gui::~Gui() {
  ImGui::DestroyContext();
}

bool Gui::isTyping() const {
  return ImGui::GetIO().WantTextInput;
}

void Gui::rescale(float scale) {
  scale_ = scale;
  applyTheme(scale);
  ImFontAtlas& fonts = *ImGui::GetIO().Fonts;
  fonts.Clear();
  ImFontConfig config;
  config.PixelSnapH = true;
  config.OversampleH = 1;
  config.RasterizerMultiply = 1.2F;
  fonts.AddFontFromFileTTF(font_.string().c_str(), std::round(fontSize * scale), &config,
                           glyphRanges.data());
  unsigned char* pixels = nullptr;
  int width = 0;
  int height = 0;
  fonts.GetTexDataAsRGBA32(&pixels, &width, &height);
  fonts.Fonts[0]->AddRemapChar(unbreakableDot, '.');
  glyphs_.create(static_cast<unsigned>(width), static_cast<unsigned>(height));
  glyphs_.update(pixels);
}

void Gui::beginFrame(sf::Vector2u windowSize, float scale) {
  if (scale != scale_) {
    rescale(scale);
  }
  const auto now = std::chrono::steady_clock::now();
  ImGuiIO& io = ImGui::GetIO();
  // A slow frame must not turn a tap into a held key.
  io.DeltaTime = std::clamp(std::chrono::duration<float>{now - lastFrame_}.count(), 1e-4F, 0.1F);
  lastFrame_ = now;
  io.DisplaySize = {static_cast<float>(windowSize.x), static_cast<float>(windowSize.y)};
  input_.feedOneFrame();
  ImGui::NewFrame();
}

void Gui::endFrame(sf::RenderTarget& target) {
  ImGui::Render();
  const sf::View before = target.getView();
  const ImDrawData& frame = *ImGui::GetDrawData();
  for (int index = 0; index < frame.CmdListsCount; ++index) {
    for (const ImDrawCmd& command : frame.CmdLists[index]->CmdBuffer) {
      draw(*frame.CmdLists[index], command, target);
    }
  }
  target.setView(before);
}

void Gui::draw(const ImDrawList& list, const ImDrawCmd& command, sf::RenderTarget& target) {
  const sf::Vector2f window{target.getSize()};
  const ImVec4& edges = command.ClipRect;
  const sf::FloatRect clip{std::floor(edges.x), std::floor(edges.y),
                           std::floor(edges.z) - std::floor(edges.x),
                           std::floor(edges.w) - std::floor(edges.y)};
  if (clip.width <= 0 || clip.height <= 0) {
    return;
  }
  // SFML 2 has no scissor, but a viewport clips just as well.
  sf::View view{clip};
  view.setViewport(
      {clip.left / window.x, clip.top / window.y, clip.width / window.x, clip.height / window.y});
  target.setView(view);

  const sf::Vector2f atlas{glyphs_.getSize()};
  vertices_.clear();
  for (unsigned element = 0; element < command.ElemCount; ++element) {
    const ImDrawVert& vertex =
        list.VtxBuffer.Data[command.VtxOffset + list.IdxBuffer.Data[command.IdxOffset + element]];
    vertices_.emplace_back(sf::Vector2f{vertex.pos.x, vertex.pos.y}, colourOfVertex(vertex.col),
                           sf::Vector2f{vertex.uv.x * atlas.x, vertex.uv.y * atlas.y});
  }
  target.draw(vertices_.data(), vertices_.size(), sf::Triangles, &glyphs_);
}

}  // namespace anabasis::inspector
