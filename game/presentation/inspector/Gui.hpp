#pragma once

#include <chrono>
#include <filesystem>
#include <string>
#include <vector>

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/Graphics/Vertex.hpp>

#include "presentation/inspector/GuiInput.hpp"

struct ImDrawCmd;
struct ImDrawList;

namespace anabasis::inspector {

/// Dear ImGui on SFML. There may be one at a time, and it needs a display. It writes no file.
class Gui {
 public:
  explicit Gui(std::filesystem::path font);
  ~Gui();
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;

  void handle(const sf::Event& event) { input_.add(event); }
  /// Whether a text field has the keyboard.
  bool isTyping() const;

  /// `scale` is 1 for a window of 1280 by 720.
  void beginFrame(sf::Vector2u windowSize, float scale);
  void endFrame(sf::RenderTarget& target);

 private:
  void rescale(float scale);
  void draw(const ImDrawList& list, const ImDrawCmd& command, sf::RenderTarget& target);

  std::filesystem::path font_;
  GuiInput input_;
  sf::Texture glyphs_;
  float scale_ = 0.0F;
  std::vector<sf::Vertex> vertices_;
  std::string clipboard_;
  std::chrono::steady_clock::time_point lastFrame_ = std::chrono::steady_clock::now();
};

}  // namespace anabasis::inspector
