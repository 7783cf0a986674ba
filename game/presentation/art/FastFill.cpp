#include "presentation/art/FastFill.hpp"

#include <algorithm>

#include <SFML/OpenGL.hpp>
#include <SFML/Window/Context.hpp>

#include "presentation/art/Quad.hpp"

namespace anabasis {
namespace {

// The tint has a variable of its own, because multiplying by gl_Color rules the fast path out.
constexpr const char* spriteVertexShader = R"(
    varying vec4 tint;
    void main() {
      gl_Position = ftransform();
      gl_TexCoord[0] = gl_TextureMatrix[0] * gl_MultiTexCoord0;
      tint = gl_Color;
    })";
constexpr const char* plainSpriteShader = R"(
    uniform sampler2D sheet;
    void main() { gl_FragColor = texture2D(sheet, gl_TexCoord[0].xy); })";
constexpr const char* tintedSpriteShader = R"(
    uniform sampler2D sheet;
    varying vec4 tint;
    void main() { gl_FragColor = texture2D(sheet, gl_TexCoord[0].xy) * tint; })";

constexpr const char* silhouetteSpriteShader = R"(
    uniform sampler2D sheet;
    varying vec4 tint;
    void main() { gl_FragColor = tint * texture2D(sheet, gl_TexCoord[0].xy).a; })";
constexpr const char* coatedSpriteShader = R"(
    uniform sampler2D sheet;
    varying vec4 tint;
    void main() {
      vec4 texel = texture2D(sheet, gl_TexCoord[0].xy);
      gl_FragColor = texel * (1.0 - tint.a) + tint * texel.a;
    })";

// Filtering spreads a magnified edge over several pixels. This steepens it again, but never past
// the colours on either side, so that flat art gets no halo.
constexpr const char* sharpenedSpriteShader = R"(
    uniform sampler2D sheet;
    varying vec4 tint;
    void main() {
      vec2 at = gl_TexCoord[0].xy;
      vec2 texel = vec2(gl_TextureMatrix[0][0].x, gl_TextureMatrix[0][1].y);
      float magnification = 1.0 / length(dFdx(at) / texel);
      vec4 middle = texture2D(sheet, at);
      vec4 a = texture2D(sheet, at + texel * vec2(0.7, 0.7));
      vec4 b = texture2D(sheet, at + texel * vec2(-0.7, 0.7));
      vec4 c = texture2D(sheet, at + texel * vec2(0.7, -0.7));
      vec4 d = texture2D(sheet, at + texel * vec2(-0.7, -0.7));
      vec4 low = min(middle, min(min(a, b), min(c, d)));
      vec4 high = max(middle, max(max(a, b), max(c, d)));
      float gain = 3.0 * clamp(magnification - 1.0, 0.0, 0.8);
      vec4 steep = clamp(middle + gain * (middle - (a + b + c + d) / 4.0), low, high);
      gl_FragColor = vec4(min(steep.rgb, steep.a), steep.a) * tint;
    })";

/// SFML has loaded OpenGL already. Looking its functions up saves finding a library to link.
template <class Function>
Function* openGlFunction(const char* name) {
  return reinterpret_cast<Function*>(sf::Context::getFunction(name));
}

/// The driver stores a texture in the order in which it is first described.
void storeAsBgra(const sf::Texture& texture) {
  const auto bind = openGlFunction<decltype(glBindTexture)>("glBindTexture");
  GLint before = 0;
  openGlFunction<decltype(glGetIntegerv)>("glGetIntegerv")(GL_TEXTURE_BINDING_2D, &before);
  bind(GL_TEXTURE_2D, texture.getNativeHandle());
  const sf::Vector2i size{texture.getSize()};
  openGlFunction<decltype(glTexImage2D)>("glTexImage2D")(GL_TEXTURE_2D, 0, GL_RGBA, size.x, size.y,
                                                         0, GL_BGRA_EXT, GL_UNSIGNED_BYTE, nullptr);
  bind(GL_TEXTURE_2D, static_cast<GLuint>(before));
}

}  // namespace

std::shared_ptr<const FastFill> FastFill::shared() {
  // Weak, so that the shaders go with the last texture, and not after the display has closed.
  static std::weak_ptr<const FastFill> known;
  std::shared_ptr<const FastFill> held = known.lock();
  if (!held) {
    known = held = std::make_shared<const FastFill>();
  }
  return held;
}

FastFill::FastFill()
    : hasShaders_(sf::Shader::isAvailable() &&
                  plain_.loadFromMemory(spriteVertexShader, plainSpriteShader) &&
                  tinted_.loadFromMemory(spriteVertexShader, tintedSpriteShader) &&
                  coated_.loadFromMemory(spriteVertexShader, coatedSpriteShader) &&
                  silhouette_.loadFromMemory(spriteVertexShader, silhouetteSpriteShader) &&
                  sharpened_.loadFromMemory(spriteVertexShader, sharpenedSpriteShader)) {
  // These are the game's only shaders, and a compiler's tables take several megabytes.
  if (sf::Context::isExtensionAvailable("GL_ARB_ES2_compatibility")) {
    openGlFunction<decltype(glFlush)>("glReleaseShaderCompiler")();
  }
}

bool FastFill::upload(const sf::Image& image, sf::Texture& texture) {
  if (!texture.create(image.getSize().x, image.getSize().y)) {
    return false;
  }
  // A card too old for shaders may also have padded the texture to another size.
  if (sf::Shader::isAvailable() && sf::Context::getActiveContextId() != 0) {
    storeAsBgra(texture);
  }
  texture.update(image);
  return true;
}

void FastFill::endPass() {
  static const auto flush = openGlFunction<decltype(glFlush)>("glFlush");
  flush();
}

std::size_t FastFill::verticesInNextCall(std::span<const sf::Vertex> quads) {
  // Mesa cuts a longer call into 4 KB pieces, and no longer sees rectangles in their triangles.
  constexpr std::size_t mostRectangles = 14;
  std::size_t slanted = 0;
  while (slanted < quads.size() && !isUpright(quads.subspan(slanted).first<verticesPerQuad>())) {
    slanted += verticesPerQuad;
  }
  return std::min(std::max(slanted, mostRectangles * verticesPerQuad), quads.size());
}

const sf::Shader* FastFill::shader(bool tinted) const {
  if (!hasShaders_) {
    return nullptr;
  }
  return tinted ? &tinted_ : &plain_;
}

}  // namespace anabasis
