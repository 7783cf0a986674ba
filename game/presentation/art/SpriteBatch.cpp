#include "presentation/art/SpriteBatch.hpp"

#include <algorithm>
#include <utility>

#include <SFML/Graphics/RenderTarget.hpp>

#include "presentation/art/AtlasFormat.hpp"
#include "presentation/art/FastFill.hpp"
#include "presentation/art/Quad.hpp"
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

bool isTinted(std::span<const sf::Vertex> vertices) {
  return std::ranges::any_of(
      vertices, [](const sf::Vertex& vertex) { return vertex.color != sf::Color::White; });
}

bool isOpaque(std::span<const sf::Vertex> vertices) {
  return std::ranges::all_of(vertices,
                             [](const sf::Vertex& vertex) { return vertex.color.a == 255; });
}

void drawQuads(sf::RenderTarget& target, std::span<const sf::Vertex> quads,
               const sf::RenderStates& states) {
  while (!quads.empty()) {
    const std::size_t count = FastFill::verticesInNextCall(quads);
    target.draw(quads.data(), count, sf::Triangles, states);
    quads = quads.subspan(count);
  }
}

void drawUntinted(sf::RenderTarget& target, std::span<const sf::Vertex> quads,
                  sf::RenderStates states, const sf::Texture& texture) {
  std::vector<sf::Vertex> white{quads.begin(), quads.end()};
  for (sf::Vertex& vertex : white) {
    vertex.color = sf::Color::White;
  }
  states.texture = &texture;
  drawQuads(target, white, states);
}

}  // namespace

void SpriteBatch::add(const Sprite& sprite, const sf::Transform& transform, sf::Color tint) {
  addSprite({sprite.sheet, Paint::Tint, sprite.copy}, sprite, transform, tint);
}

void SpriteBatch::addSilhouette(const Sprite& sprite, const sf::Transform& transform,
                                sf::Color colour) {
  addSprite({sprite.sheet, Paint::Silhouette}, sprite, transform, colour);
}

void SpriteBatch::addRim(const Sprite& sprite, const sf::Transform& transform, sf::Color colour) {
  addSprite({sprite.sheet, Paint::Rim}, sprite.sheet->rimOf(sprite), transform, colour);
}

void SpriteBatch::addCoated(const Sprite& sprite, const sf::Transform& transform, sf::Color coat) {
  addSprite({sprite.sheet, Paint::Coat}, sprite, transform, coat);
}

void SpriteBatch::addQuad(const std::array<sf::Vertex, 4>& corners) {
  append({}, corners);
}

void SpriteBatch::addRectangle(const sf::FloatRect& rectangle, sf::Color colour) {
  const std::array<sf::Vector2f, 4> at = cornersOf(rectangle);
  addQuad({{{at[0], colour}, {at[1], colour}, {at[2], colour}, {at[3], colour}}});
}

void SpriteBatch::endPass() {
  if (!runs_.empty()) {
    runs_.back().endsPass = true;
  }
}

void SpriteBatch::trimTo(std::span<const sf::FloatRect> windows) {
  trimmed_.clear();
  const sf::Vertex* next = vertices_.data();
  for (Run& run : runs_) {
    const std::size_t before = trimmed_.size();
    for (const sf::Vertex* end = next + run.vertexCount; next != end; next += verticesPerQuad) {
      appendTrimmed(trimmed_, Quad{next, verticesPerQuad}, windows);
    }
    run.vertexCount = trimmed_.size() - before;
  }
  vertices_.swap(trimmed_);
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
  if (runs_.empty() || runs_.back().source != source || runs_.back().endsPass) {
    runs_.push_back({source});
  }
  vertices_.insert(vertices_.end(),
                   {corners[0], corners[1], corners[2], corners[0], corners[2], corners[3]});
  runs_.back().vertexCount += verticesPerQuad;
}

void SpriteBatch::draw(sf::RenderTarget& target, sf::RenderStates states) const {
  // Filtering premultiplied texels never drags the black of empty ones into an outline.
  const sf::BlendMode over{sf::BlendMode::One, sf::BlendMode::OneMinusSrcAlpha};
  if (states.blendMode == sf::BlendAlpha) {
    states.blendMode = over;
  } else if (states.blendMode == sf::BlendAdd) {
    states.blendMode = {sf::BlendMode::One, sf::BlendMode::One};
  }
  target.setActive();
  // The shader is bound here and not through `states`, or SFML would bind it anew for each call.
  const sf::Shader* bound = nullptr;
  const auto bind = [&bound](const sf::Shader* shader) {
    if (std::exchange(bound, shader) != shader) {
      sf::Shader::bind(shader);
    }
  };
  const bool isMagnified = static_cast<float>(target.getViewport(target.getView()).height) >
                           stageHeight * texelsPerPixel;
  const sf::Vertex* next = vertices_.data();
  for (const Run& run : runs_) {
    const std::span<const sf::Vertex> quads{next, run.vertexCount};
    next += run.vertexCount;
    const sf::Shader* shader = run.source.shaderFor(quads, isMagnified);
    sf::RenderStates own = states;
    own.texture = run.source.texture(shader != nullptr);
    if (own.texture == nullptr && states.blendMode == over && isOpaque(quads)) {
      own.blendMode = sf::BlendNone;
    }
    bind(shader);
    if (run.source.paint == Paint::Coat && shader == nullptr) {
      drawUntinted(target, quads, states, run.source.sheet->texture());
    }
    drawQuads(target, quads, own);
    if (run.endsPass) {
      FastFill::endPass();
    }
  }
  bind(nullptr);
}

const sf::Shader* SpriteBatch::Source::shaderFor(std::span<const sf::Vertex> quads,
                                                 bool isMagnified) const {
  if (sheet == nullptr) {
    return nullptr;
  }
  if (paint == Paint::Coat) {
    return sheet->fastFill().coatShader();
  }
  if (paint == Paint::Silhouette) {
    return sheet->fastFill().silhouetteShader();
  }
  return isMagnified ? sheet->fastFill().sharpeningShader() : sheet->shader(isTinted(quads));
}

const sf::Texture* SpriteBatch::Source::texture(bool hasShader) const {
  if (sheet == nullptr || copy != nullptr) {
    return copy;
  }
  if (paint == Paint::Rim) {
    return &sheet->rimTexture();
  }
  const bool isFlat = paint != Paint::Tint && !hasShader;
  return isFlat ? &sheet->silhouetteTexture() : &sheet->texture();
}

}  // namespace anabasis
