#pragma once

#include <array>
#include <span>
#include <vector>

#include <SFML/Graphics/Drawable.hpp>
#include <SFML/Graphics/Transform.hpp>
#include <SFML/Graphics/Vertex.hpp>

#include "presentation/art/Sprite.hpp"

namespace anabasis {

/// Sprites and flat shapes, drawn in the order added, in runs that each come from one sheet.
/// A transform takes a sprite from stage pixels about its pivot to its place; it may mirror.
class SpriteBatch : public sf::Drawable {
 public:
  /// `tint` multiplies the sprite's colours, and its alpha fades the sprite.
  void add(const Sprite& sprite, const sf::Transform& transform, sf::Color tint = sf::Color::White);
  /// The sprite's outline filled with one colour.
  void addSilhouette(const Sprite& sprite, const sf::Transform& transform, sf::Color colour);
  /// An untextured quadrilateral, its corners given in order round it.
  void addQuad(const std::array<sf::Vertex, 4>& corners);
  void addRectangle(const sf::FloatRect& rectangle, sf::Color colour);
  /// Put it between slanted shapes and rectangles that overlap widely: see FastFill. The end of a
  /// batch always ends a pass.
  void endPass();

  /// Keeps its memory, so a batch that is refilled each frame stops allocating.
  void clear();

  /// Six to a sprite or quadrilateral, with colours premultiplied by alpha.
  std::span<const sf::Vertex> vertices() const { return vertices_; }
  std::span<sf::Vertex> vertices() { return vertices_; }
  /// How many runs there are. A long one is sent in parts.
  std::size_t drawCalls() const { return runs_.size(); }

 private:
  struct Source {
    const SpriteSheet* sheet = nullptr;
    bool silhouette = false;

    bool operator==(const Source&) const = default;
  };
  struct Run {
    Source source;
    std::size_t vertexCount = 0;
    bool endsPass = false;
  };

  void addSprite(Source source, const Sprite& sprite, const sf::Transform& transform,
                 sf::Color colour);
  void append(Source source, std::array<sf::Vertex, 4> corners);
  void draw(sf::RenderTarget& target, sf::RenderStates states) const override;

  std::vector<sf::Vertex> vertices_;
  std::vector<Run> runs_;
};

}  // namespace anabasis
