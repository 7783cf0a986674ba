#pragma once

#include <array>
#include <cstdint>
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
  /// Adds a sprite. `tint` multiplies its colours, and its alpha fades the sprite.
  void add(const Sprite& sprite, const sf::Transform& transform, sf::Color tint = sf::Color::White);
  /// Adds the sprite's outline filled with one colour. Sprite::copy must not be set.
  void addSilhouette(const Sprite& sprite, const sf::Transform& transform, sf::Color colour);
  /// Adds a silhouette that is a little larger all round, to outline the sprite that is drawn on
  /// it. The sprite must be whole, as its sheet gave it.
  void addRim(const Sprite& sprite, const sf::Transform& transform, sf::Color colour);
  /// Adds the sprite with a colour painted over it, as thickly as that colour's alpha. Where there
  /// are no shaders, its silhouette in that colour.
  void addCoated(const Sprite& sprite, const sf::Transform& transform, sf::Color coat);
  /// An untextured quadrilateral, its corners given in order round it.
  void addQuad(const std::array<sf::Vertex, 4>& corners);
  void addRectangle(const sf::FloatRect& rectangle, sf::Color colour);
  /// Call it between slanted shapes and rectangles that overlap widely: see FastFill. Each pass
  /// has a cost of its own.
  void endPass();
  /// Cuts upright rectangles down to their parts in `windows`, which must not overlap, where that
  /// saves enough filling. So whatever lies outside them may be drawn or not.
  void trimTo(std::span<const sf::FloatRect> windows);

  /// Empties the batch but keeps its memory, so a batch that is refilled each frame stops
  /// allocating.
  void clear();

  /// The vertices, six to a sprite or quadrilateral, with colours premultiplied by alpha.
  std::span<const sf::Vertex> vertices() const { return vertices_; }
  std::span<sf::Vertex> vertices() { return vertices_; }
  /// How many runs of sprites from one sheet there are. A long run is sent in several calls.
  std::size_t drawCalls() const { return runs_.size(); }

 private:
  enum class Paint : std::uint8_t { Tint, Silhouette, Rim, Coat };
  struct Source {
    const SpriteSheet* sheet = nullptr;
    Paint paint = Paint::Tint;
    const sf::Texture* copy = nullptr;

    const sf::Shader* shaderFor(std::span<const sf::Vertex> quads, bool isMagnified) const;
    const sf::Texture* texture(bool hasShader) const;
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
  std::vector<sf::Vertex> trimmed_;
};

}  // namespace anabasis
