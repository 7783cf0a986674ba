#include "presentation/inspector/GuiInput.hpp"

#include <algorithm>
#include <array>
#include <cfloat>
#include <utility>

#include <imgui.h>

namespace anabasis::inspector {
namespace {

using Keyboard = sf::Keyboard;
using EditingKey = std::pair<int, Keyboard::Key>;

constexpr std::array<EditingKey, 15> editingKeys{{
    {ImGuiKey_LeftArrow, Keyboard::Left},
    {ImGuiKey_RightArrow, Keyboard::Right},
    {ImGuiKey_UpArrow, Keyboard::Up},
    {ImGuiKey_DownArrow, Keyboard::Down},
    {ImGuiKey_Home, Keyboard::Home},
    {ImGuiKey_End, Keyboard::End},
    {ImGuiKey_Delete, Keyboard::Delete},
    {ImGuiKey_Backspace, Keyboard::Backspace},
    {ImGuiKey_Enter, Keyboard::Enter},
    {ImGuiKey_Escape, Keyboard::Escape},
    {ImGuiKey_A, Keyboard::A},
    {ImGuiKey_C, Keyboard::C},
    {ImGuiKey_V, Keyboard::V},
    {ImGuiKey_X, Keyboard::X},
    {ImGuiKey_Z, Keyboard::Z},
}};

bool isAboutAKey(const sf::Event& event) {
  return event.type == sf::Event::KeyPressed || event.type == sf::Event::KeyReleased;
}

bool isAnEdge(const sf::Event& event) {
  return isAboutAKey(event) || event.type == sf::Event::MouseButtonPressed ||
         event.type == sf::Event::MouseButtonReleased;
}

// Later versions of ImGui replaced the arrays of input with calls.
#if IMGUI_VERSION_NUM >= 18900

void feedPointer(float x, float y, ImGuiIO& io) {
  io.AddMousePosEvent(x, y);
}

void feedButton(int button, bool isDown, ImGuiIO& io) {
  io.AddMouseButtonEvent(button, isDown);
}

void feedWheel(float across, float up, ImGuiIO& io) {
  io.AddMouseWheelEvent(across, up);
}

void feedKey(const EditingKey& key, bool isDown, bool control, bool shift, ImGuiIO& io) {
  io.AddKeyEvent(ImGuiMod_Ctrl, control);
  io.AddKeyEvent(ImGuiMod_Shift, shift);
  io.AddKeyEvent(static_cast<ImGuiKey>(key.first), isDown);
}

#else

void feedPointer(float x, float y, ImGuiIO& io) {
  io.MousePos = {x, y};
}

void feedButton(int button, bool isDown, ImGuiIO& io) {
  io.MouseDown[button] = isDown;
}

void feedWheel(float across, float up, ImGuiIO& io) {
  io.MouseWheelH += across;
  io.MouseWheel += up;
}

void feedKey(const EditingKey& key, bool isDown, bool control, bool shift, ImGuiIO& io) {
  io.KeyCtrl = control;
  io.KeyShift = shift;
  io.KeyMap[key.first] = key.second;
  io.KeysDown[key.second] = isDown;
}

#endif

void releaseEverything(ImGuiIO& io) {
  for (const EditingKey& key : editingKeys) {
    feedKey(key, false, false, false, io);
  }
  for (int button = 0; button < sf::Mouse::ButtonCount; ++button) {
    feedButton(button, false, io);
  }
}

void feedEvent(const sf::Event& event, ImGuiIO& io) {
  if (event.type == sf::Event::MouseMoved) {
    feedPointer(static_cast<float>(event.mouseMove.x), static_cast<float>(event.mouseMove.y), io);
  } else if (event.type == sf::Event::MouseWheelScrolled) {
    const bool isUpright = event.mouseWheelScroll.wheel == sf::Mouse::VerticalWheel;
    const float delta = event.mouseWheelScroll.delta;
    feedWheel(isUpright ? 0.0F : delta, isUpright ? delta : 0.0F, io);
  } else if (event.type == sf::Event::TextEntered) {
    // Delete arrives as a character too.
    if (event.text.unicode >= U' ' && event.text.unicode != U'\x7F') {
      io.AddInputCharacter(event.text.unicode);
    }
  } else if (isAboutAKey(event)) {
    const bool isDown = event.type == sf::Event::KeyPressed;
    feedKey(*std::ranges::find(editingKeys, event.key.code, &EditingKey::second), isDown,
            isDown && event.key.control, isDown && event.key.shift, io);
  } else if (isAnEdge(event)) {
    feedButton(event.mouseButton.button, event.type == sf::Event::MouseButtonPressed, io);
  } else if (event.type == sf::Event::LostFocus) {
    releaseEverything(io);
  } else if (event.type == sf::Event::MouseLeft && !io.MouseDown[sf::Mouse::Left]) {
    feedPointer(-FLT_MAX, -FLT_MAX, io);
  }
}

}  // namespace

void GuiInput::add(const sf::Event& event) {
  if (isAboutAKey(event) &&
      std::ranges::count(editingKeys, event.key.code, &EditingKey::second) == 0) {
    return;
  }
  if (event.type == sf::Event::MouseButtonPressed) {
    // The pointer may have been here since before the window was.
    sf::Event arrival{};
    arrival.type = sf::Event::MouseMoved;
    arrival.mouseMove = {event.mouseButton.x, event.mouseButton.y};
    waiting_.push_back(arrival);
  }
  waiting_.push_back(event);
}

void GuiInput::feedOneFrame() {
  for (bool isFirst = true; !waiting_.empty(); isFirst = false) {
    const sf::Event event = waiting_.front();
    if (isAnEdge(event) && !isFirst) {
      return;
    }
    waiting_.pop_front();
    feedEvent(event, ImGui::GetIO());
    if (isAnEdge(event)) {
      return;
    }
  }
}

}  // namespace anabasis::inspector
