#include "presentation/art/SpriteBatch.hpp"

#include <SFML/Graphics/RenderTarget.hpp>

#include "presentation/art/SpriteSheet.hpp"

namespace anabasis {
namespace {

std::array<sf::Vector2f, 4> cornersOf(const sf::FloatRect& rectangle) {
  const float right = rectangle.left + rectangle.width;
  const float bottom = rectangle.top + rectangle.height;
  return {{{rectangle.left, rectangle.top},
           {right, rectangle.top},
           {right, bottom},
           {rectangle.left, bottom}}};
}

}  // namespace

void SpriteBatch::add(const Sprite& sprite, const sf::Transform& transform, sf::Color tint) {
  addSprite({sprite.sheet, false}, sprite, transform, tint);
}

void SpriteBatch::addSilhouette(const Sprite& sprite, const sf::Transform& transform,
                                sf::Color colour) {
  addSprite({sprite.sheet, true}, sprite, transform, colour);
}

void SpriteBatch::addQuad(const std::array<sf::Vertex, 4>& corners) {
  append({}, corners);
}

void SpriteBatch::addRectangle(const sf::FloatRect& rectangle, sf::Color colour) {
  const std::array<sf::Vector2f, 4> at = cornersOf(rectangle);
  addQuad({{{at[0], colour}, {at[1], colour}, {at[2], colour}, {at[3], colour}}});
}

void SpriteBatch::clear() {
  vertices_.clear();
  runs_.clear();
}

void SpriteBatch::addSprite(Source source, const Sprite& sprite, const sf::Transform& transform,
                            sf::Color colour) {
  if (sprite.bounds.width <= 0.0F) {
    return;
  }
  const std::array<sf::Vector2f, 4> at = cornersOf(sprite.bounds);
  const std::array<sf::Vector2f, 4> texels = cornersOf(sprite.texels);
  const auto corner = [&](std::size_t index) {
    return sf::Vertex{transform.transformPoint(at[index]), colour, texels[index]};
  };
  append(source, {corner(0), corner(1), corner(2), corner(3)});
}

void SpriteBatch::append(Source source, std::array<sf::Vertex, 4> corners) {
  for (sf::Vertex& corner : corners) {
    corner.color *= sf::Color{corner.color.a, corner.color.a, corner.color.a};
  }
  if (runs_.empty() || runs_.back().source != source) {
    runs_.push_back({source});
  }
  vertices_.insert(vertices_.end(),
                   {corners[0], corners[1], corners[2], corners[0], corners[2], corners[3]});
  runs_.back().vertexCount += 6;
}

void SpriteBatch::draw(sf::RenderTarget& target, sf::RenderStates states) const {
  // Filtering premultiplied texels never drags the black of empty ones into an outline.
  if (states.blendMode == sf::BlendAlpha) {
    states.blendMode = {sf::BlendMode::One, sf::BlendMode::OneMinusSrcAlpha};
  } else if (states.blendMode == sf::BlendAdd) {
    states.blendMode = {sf::BlendMode::One, sf::BlendMode::One};
  }
  const sf::Vertex* next = vertices_.data();
  for (const auto& [source, vertexCount] : runs_) {
    states.texture = nullptr;
    if (source.sheet != nullptr) {
      states.texture =
          source.silhouette ? &source.sheet->silhouetteTexture() : &source.sheet->texture();
    }
    target.draw(next, vertexCount, sf::Triangles, states);
    next += vertexCount;
  }
}

}  // namespace anabasis
