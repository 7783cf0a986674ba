#include "presentation/scenery/Mosaic.hpp"

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <optional>

#include "presentation/art/Shelves.hpp"
#include "presentation/art/SpriteSheet.hpp"

namespace anabasis {
namespace {

/// With smaller cells, the extra triangles cost more than the pixels they save.
constexpr float cellPixels = 20.0F;
/// How far outside a cell filtering reaches.
constexpr int apronTexels = 2;
/// Clear texels round a texture, since filtering is slower where it might read past the edge.
constexpr int textureMargin = 8;

/// One colour throughout, or nothing for a part that needs its texture.
using PatchFill = std::optional<sf::Color>;

struct TexelPatch {
  sf::IntRect texels;
  PatchFill fill;
};

sf::IntRect withApron(const sf::IntRect& cell) {
  return {cell.left - apronTexels, cell.top - apronTexels, cell.width + 2 * apronTexels,
          cell.height + 2 * apronTexels};
}

PatchFill fillOf(const sf::Image& image, const sf::IntRect& sprite, const sf::IntRect& cell) {
  sf::IntRect area;
  sprite.intersects(withApron(cell), area);
  const sf::Color first =
      image.getPixel(static_cast<unsigned>(area.left), static_cast<unsigned>(area.top));
  const auto rowAt = [&](int y) {
    return image.getPixelsPtr() + 4 * (std::ptrdiff_t{y} * image.getSize().x + area.left);
  };
  const std::size_t rowBytes = 4 * static_cast<std::size_t>(area.width);
  // The top row is one colour if it equals itself moved along by a texel.
  if (std::memcmp(rowAt(area.top), rowAt(area.top) + 4, rowBytes - 4) != 0) {
    return std::nullopt;
  }
  for (int y = area.top + 1; y < area.top + area.height; ++y) {
    if (std::memcmp(rowAt(area.top), rowAt(y), rowBytes) != 0) {
      return std::nullopt;
    }
  }
  return first.a == 0 || first.a == 255 ? PatchFill{first} : std::nullopt;
}

std::vector<TexelPatch> patchesInRow(const sf::Image& image, const sf::IntRect& sprite, int top,
                                     int cellTexels) {
  std::vector<TexelPatch> row;
  for (int left = sprite.left; left < sprite.left + sprite.width; left += cellTexels) {
    sf::IntRect cell;
    sprite.intersects({left, top, cellTexels, cellTexels}, cell);
    const PatchFill fill = fillOf(image, sprite, cell);
    if (!row.empty() && row.back().fill == fill) {
      row.back().texels.width += cell.width;
    } else {
      row.push_back({cell, fill});
    }
  }
  return row;
}

std::vector<TexelPatch> patchesOf(const sf::Image& image, const sf::IntRect& sprite,
                                  int cellTexels) {
  std::vector<TexelPatch> patches;
  for (int top = sprite.top; top < sprite.top + sprite.height; top += cellTexels) {
    for (const TexelPatch& patch : patchesInRow(image, sprite, top, cellTexels)) {
      const auto above = std::ranges::find_if(patches, [&](const TexelPatch& other) {
        return other.fill == patch.fill && other.texels.left == patch.texels.left &&
               other.texels.width == patch.texels.width &&
               other.texels.top + other.texels.height == top;
      });
      if (above != patches.end()) {
        above->texels.height += patch.texels.height;
      } else {
        patches.push_back(patch);
      }
    }
  }
  return patches;
}

}  // namespace

Mosaic::Mosaic(const Sprite& sprite, const sf::Image& sheetImage) : whole_(sprite) {
  cutFrom(sheetImage);
}

sf::Image Mosaic::repack(const sf::Image& sheetImage, const sf::Texture* texture, bool keepsWhole) {
  const sf::IntRect all{whole_.texels};
  std::vector<sf::IntRect> parts(textured_.size());
  std::ranges::transform(textured_, parts.begin(),
                         [](const Sprite& patch) { return withApron(sf::IntRect{patch.texels}); });
  const Shelves shelves = keepsWhole ? Shelves{} : packOnShelves(parts);
  keepsWhole = keepsWhole || shelves.size.x * shelves.size.y >= all.width * all.height;

  const sf::Vector2i margin{textureMargin, textureMargin};
  const sf::Vector2u size{(keepsWhole ? sf::Vector2i{all.width, all.height} : shelves.size) +
                          2 * margin};
  sf::Image packed;
  packed.create(size.x, size.y, sf::Color::Transparent);
  const auto move = [&](Sprite& sprite, sf::IntRect part, sf::Vector2i shift) {
    all.intersects(sf::IntRect{part}, part);
    packed.copy(sheetImage, static_cast<unsigned>(part.left + shift.x),
                static_cast<unsigned>(part.top + shift.y), part);
    sprite.texels.left += static_cast<float>(shift.x);
    sprite.texels.top += static_cast<float>(shift.y);
    sprite.copy = texture;
  };
  const auto cornerOf = [](const sf::IntRect& box) { return sf::Vector2i{box.left, box.top}; };
  if (keepsWhole) {
    move(whole_, all, margin - cornerOf(all));
  }
  for (std::size_t index = 0; index < parts.size(); ++index) {
    move(textured_[index], parts[index],
         margin + (keepsWhole ? -cornerOf(all) : shelves.corners[index] - cornerOf(parts[index])));
  }
  return packed;
}

void Mosaic::cutFrom(const sf::Image& sheetImage) const {
  isCut_ = true;
  const Sprite& sprite = whole_;
  if (sprite.bounds.width <= 0.0F) {
    return;
  }
  const float density = sprite.density();
  const auto cellTexels = static_cast<int>(cellPixels * std::max(density, 1.0F));
  for (const TexelPatch& patch : patchesOf(sheetImage, sf::IntRect{sprite.texels}, cellTexels)) {
    const sf::FloatRect texels{patch.texels};
    const sf::FloatRect bounds{sprite.bounds.left + (texels.left - sprite.texels.left) / density,
                               sprite.bounds.top + (texels.top - sprite.texels.top) / density,
                               texels.width / density, texels.height / density};
    if (!patch.fill) {
      textured_.push_back({sprite.sheet, texels, bounds, sprite.copy});
    } else if (patch.fill->a > 0) {
      flat_.push_back({bounds, *patch.fill});
    }
  }
}

void Mosaic::addTo(SpriteBatch& batch, const sf::Transform& transform,
                   const sf::FloatRect& window) const {
  if (!isCut_) {
    cutFrom(whole_.sheet->image());
  }
  const sf::FloatRect local = transform.getInverse().transformRect(window);
  for (const FlatPatch& patch : flat_) {
    // Corners are transformed one by one, as a sprite's are, so that shared edges leave no crack.
    const auto corner = [&](float across, float down) {
      return sf::Vertex{transform.transformPoint(patch.bounds.left + across * patch.bounds.width,
                                                 patch.bounds.top + down * patch.bounds.height),
                        patch.colour};
    };
    if (patch.bounds.intersects(local)) {
      batch.addQuad({corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)});
    }
  }
  for (const Sprite& patch : textured_) {
    if (patch.bounds.intersects(local)) {
      batch.add(patch, transform);
    }
  }
}

}  // namespace anabasis
