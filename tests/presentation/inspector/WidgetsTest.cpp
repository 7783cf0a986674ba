#include <functional>

#include <gtest/gtest.h>

#include "presentation/inspector/Widgets.hpp"

namespace anabasis::inspector {
namespace {

/// How many corners ImGui draws for a widget. Each letter has four.
int cornersDrawnBy(const std::function<void()>& widget) {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.DisplaySize = {800.0F, 600.0F};
  io.Fonts->Build();
  ImGui::NewFrame();
  ImGui::SetNextWindowSize({600.0F, 400.0F});
  ImGui::Begin("panel");
  const int before = ImGui::GetWindowDrawList()->VtxBuffer.Size;
  widget();
  const int corners = ImGui::GetWindowDrawList()->VtxBuffer.Size - before;
  ImGui::End();
  ImGui::EndFrame();
  ImGui::DestroyContext();
  return corners;
}

TEST(InspectorWidgets, DrawEveryLetterOfAName) {
  const std::vector<std::function<void(const std::string&)>> widgets{
      [](const std::string& name) { nameToggle(0, name, false, 300.0F); },
      [](const std::string& name) { section(name, "id"); },
      [](const std::string& name) { label(name); }};
  for (const auto& widget : widgets) {
    const int ofOneLetter = cornersDrawnBy([&] { widget("a"); });

    EXPECT_EQ(cornersDrawnBy([&] { widget("a##b"); }), ofOneLetter + 3 * 4);
    EXPECT_EQ(cornersDrawnBy([&] { widget("a\nb"); }), ofOneLetter + 3 * 4) << "as a\\nb";
  }
}

}  // namespace
}  // namespace anabasis::inspector
