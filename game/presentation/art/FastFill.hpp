#pragma once

#include <cstddef>
#include <memory>
#include <span>

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/Shader.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/Graphics/Vertex.hpp>

namespace anabasis {

/// Mesa's software OpenGL has a second rasteriser, two to four times as fast as its usual one. It
/// takes a square of the screen only if all that is waiting to be drawn there is upright
/// rectangles, sent a few at a time, with BGRA textures and the simplest of shaders. This class
/// provides those conditions. The picture looks the same without them.
class FastFill {
 public:
  /// The shared instance, which lives for as long as anybody holds it.
  static std::shared_ptr<const FastFill> shared();
  FastFill();

  /// Copies an image to a texture. False if the image is too large for the graphics card.
  static bool upload(const sf::Image& image, sf::Texture& texture);
  /// Flushes what has been drawn, so that its slanted shapes do not slow the rectangles that
  /// follow, nor the other way round.
  static void endPass();
  /// How many of the vertices of `quads`, six to each, to draw in the next call. Unlike the rest of
  /// the class, it needs no display.
  static std::size_t verticesInNextCall(std::span<const sf::Vertex> quads);

  /// The sprite shader, or null where there are no shaders. Unless `tinted`, it ignores the colours
  /// of the vertices.
  const sf::Shader* shader(bool tinted) const;
  /// The shader that paints the vertex colours over the sprite, or null where there are no shaders.
  const sf::Shader* coatShader() const { return hasShaders_ ? &coated_ : nullptr; }
  /// The shader that fills the sprite's outline with the vertex colours, or null.
  const sf::Shader* silhouetteShader() const { return hasShaders_ ? &silhouette_ : nullptr; }
  /// The tinting shader for a screen that has more pixels than the art has texels, or null.
  const sf::Shader* sharpeningShader() const { return hasShaders_ ? &sharpened_ : nullptr; }

 private:
  sf::Shader plain_;
  sf::Shader tinted_;
  sf::Shader coated_;
  sf::Shader silhouette_;
  sf::Shader sharpened_;
  bool hasShaders_;
};

}  // namespace anabasis
