#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <SFML/Graphics/Texture.hpp>

#include "presentation/art/Atlas.hpp"
#include "presentation/art/FastFill.hpp"
#include "presentation/art/Sprite.hpp"

namespace anabasis {

class Rims;

/// A sheet in one palette. Its textures are made when first drawn, so until then it needs no
/// display.
class SpriteSheet {
 public:
  /// `files` must outlive the sheet.
  SpriteSheet(const ContentFiles& files, std::string path, Palette palette);
  SpriteSheet(const SpriteSheet&) = delete;
  SpriteSheet& operator=(const SpriteSheet&) = delete;
  ~SpriteSheet();

  /// The sprite with this name. An unknown name is a DataError that offers the nearest one.
  Sprite sprite(std::string_view name) const;
  /// Like sprite(), for a name read from a file: an error points at that place in the file.
  Sprite spriteNamedBy(const Value& name) const;
  std::optional<Sprite> find(std::string_view name) const;
  std::vector<std::string> names() const;
  /// art/<path>.svg in this sheet's palette, which lasts and is unloaded with this one. A missing
  /// sheet is a DataError.
  const SpriteSheet& companion(std::string_view path) const;
  /// The companion that a file names, or this sheet if `path` is null.
  const SpriteSheet& companionNamedBy(const Value* path) const;

  /// The sheet's pixels. Like the textures they are premultiplied by alpha, which SpriteBatch
  /// allows for. Making texture() frees image(), so do not keep that reference.
  const sf::Image& image() const;
  const sf::Texture& texture() const;
  const sf::Texture& silhouetteTexture() const;
  /// A whole sprite's silhouette, grown on every side. Its texels are those of rimTexture().
  Sprite rimOf(const Sprite& sprite) const;
  const sf::Texture& rimTexture() const;
  /// Makes texture() now, and that of each companion.
  void makeTextures() const;
  /// The shader for any of the textures, as FastFill::shader() gives it.
  const sf::Shader* shader(bool tinted) const { return fastFill().shader(tinted); }
  const FastFill& fastFill() const;
  /// Puts all or part of this sheet's art in a texture. One too large for the card is a DataError.
  void upload(const sf::Image& image, sf::Texture& texture) const;
  /// Frees the image and the textures. Its sprites stay valid, and drawing one reads them again.
  void unload();
  bool holdsPixels() const { return image_ || texture_ || silhouetteTexture_ || rimTexture_; }

 private:
  Sprite require(std::string_view name, const Place& place) const;
  std::unique_ptr<sf::Texture> textureOf(const sf::Image& image) const;
  Place source() const;
  const Rims& rims() const;

  const ContentFiles& files_;
  std::string path_;
  Palette palette_;
  std::vector<Atlas::Entry> entries_;
  mutable std::vector<std::unique_ptr<SpriteSheet>> companions_;
  mutable std::shared_ptr<const FastFill> fastFill_;
  mutable std::unique_ptr<sf::Image> image_;
  mutable std::unique_ptr<sf::Texture> texture_;
  mutable std::unique_ptr<sf::Texture> silhouetteTexture_;
  mutable std::unique_ptr<const Rims> rims_;
  mutable std::unique_ptr<sf::Texture> rimTexture_;
};

}  // namespace anabasis
