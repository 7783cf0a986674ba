#include "presentation/art/SpriteSheet.hpp"

#include <algorithm>

#include "data/Spelling.hpp"
#include "presentation/art/detail/Rims.hpp"

namespace anabasis {

SpriteSheet::SpriteSheet(const ContentFiles& files, std::string path, Palette palette)
    : files_(files),
      path_(std::move(path)),
      palette_(std::move(palette)),
      entries_(Atlas::readIndex(files, path_)) {}

SpriteSheet::~SpriteSheet() = default;

Sprite SpriteSheet::sprite(std::string_view name) const {
  return require(name, source());
}

Sprite SpriteSheet::spriteNamedBy(const Value& name) const {
  return require(name.text(), name.place());
}

std::optional<Sprite> SpriteSheet::find(std::string_view name) const {
  const auto entry = std::ranges::find(entries_, name, &Atlas::Entry::name);
  if (entry == entries_.end()) {
    return std::nullopt;
  }
  return Sprite{this, entry->texels, entry->bounds};
}

std::vector<std::string> SpriteSheet::names() const {
  std::vector<std::string> names(entries_.size());
  std::ranges::transform(entries_, names.begin(), &Atlas::Entry::name);
  return names;
}

const SpriteSheet& SpriteSheet::companion(std::string_view path) const {
  for (const auto& known : companions_) {
    if (known->path_ == path) {
      return *known;
    }
  }
  return *companions_.emplace_back(
      std::make_unique<SpriteSheet>(files_, std::string{path}, palette_));
}

const SpriteSheet& SpriteSheet::companionNamedBy(const Value* path) const {
  return path != nullptr ? companion(path->text()) : *this;
}

const sf::Image& SpriteSheet::image() const {
  if (!image_) {
    // NOLINTNEXTLINE(modernize-make-unique): that would copy it, as SFML 2 cannot move an image.
    image_.reset(new sf::Image{Atlas{files_, path_}.painted(palette_)});
  }
  return *image_;
}

const sf::Texture& SpriteSheet::texture() const {
  if (!texture_) {
    texture_ = textureOf(image());
    image_.reset();
  }
  return *texture_;
}

const sf::Texture& SpriteSheet::silhouetteTexture() const {
  if (!silhouetteTexture_) {
    silhouetteTexture_ = textureOf(Atlas{files_, path_}.whiteSilhouettes());
  }
  return *silhouetteTexture_;
}

const Rims& SpriteSheet::rims() const {
  if (!rims_) {
    rims_ = std::make_unique<const Rims>(entries_);
  }
  return *rims_;
}

Sprite SpriteSheet::rimOf(const Sprite& sprite) const {
  return rims().of(sprite);
}

const sf::Texture& SpriteSheet::rimTexture() const {
  if (!rimTexture_) {
    rimTexture_ = textureOf(rims().image(Atlas{files_, path_}.whiteSilhouettes()));
  }
  return *rimTexture_;
}

void SpriteSheet::makeTextures() const {
  texture();
  for (const auto& other : companions_) {
    other->makeTextures();
  }
}

const FastFill& SpriteSheet::fastFill() const {
  if (!fastFill_) {
    fastFill_ = FastFill::shared();
  }
  return *fastFill_;
}

void SpriteSheet::unload() {
  image_.reset();
  texture_.reset();
  silhouetteTexture_.reset();
  rimTexture_.reset();
  for (const auto& other : companions_) {
    other->unload();
  }
}

Sprite SpriteSheet::require(std::string_view name, const Place& place) const {
  if (const std::optional<Sprite> found = find(name)) {
    return *found;
  }
  throw DataError{place, unknownName("sprite", name, names())};
}

void SpriteSheet::upload(const sf::Image& image, sf::Texture& texture) const {
  if (!FastFill::upload(image, texture)) {
    throw DataError{source(), "the sheet is too large for this graphics card"};
  }
}

std::unique_ptr<sf::Texture> SpriteSheet::textureOf(const sf::Image& image) const {
  auto texture = std::make_unique<sf::Texture>();
  upload(image, *texture);
  texture->setSmooth(true);
  return texture;
}

Place SpriteSheet::source() const {
  return Place::wholeFile("art/" + path_ + ".svg");
}

}  // namespace anabasis
