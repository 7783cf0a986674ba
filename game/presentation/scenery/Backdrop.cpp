#include "presentation/scenery/Backdrop.hpp"

#include <array>

#include "presentation/scenery/StageBox.hpp"

namespace anabasis {
namespace {

/// Sky and vignette run this far past the view, so that no rounding uncovers its edge.
constexpr float bleedTiles = 0.5F;

struct VignetteStop {
  float tilesFromEdge;
  float strength;
};

constexpr std::array<VignetteStop, 4> vignetteStops{
    {{-bleedTiles, 1.0F}, {1.2F, 0.45F}, {2.8F, 0.14F}, {4.5F, 0.0F}}};

}  // namespace

Backdrop::Backdrop(const Value& definition, ArtLibrary& art) {
  Fields fields{definition};
  vignette_ = readColour(fields.required("vignette"));
  for (const Value& layer : fields.items("layers")) {
    layers_.emplace_back(layer, art);
  }
  fields.finish();
}

void Backdrop::addTo(SpriteBatch& batch, const SceneryView& view) const {
  addSky(batch, view);
  addLayers(batch, view);
}

void Backdrop::addSky(SpriteBatch& batch, const SceneryView& view) {
  const std::size_t firstVertex = batch.vertices().size();
  batch.addRectangle(stageRectangleOf(view.visible.grown(bleedTiles)), sf::Color::White);
  view.light.shade(batch, firstVertex);
}

void Backdrop::addLayers(SpriteBatch& batch, const SceneryView& view) const {
  for (const BackdropLayer& layer : layers_) {
    layer.addTo(batch, view);
  }
}

void Backdrop::addVignette(SpriteBatch& batch, const Box& visible) const {
  addVignette(batch, visible, vignette_);
}

void Backdrop::addVignette(SpriteBatch& batch, const Box& visible, sf::Color shade) {
  // Upright strips, because software OpenGL fills rectangles several times faster than triangles.
  const Box area = visible.grown(bleedTiles);
  for (const float side : {-1.0F, 1.0F}) {
    const float edge = side < 0.0F ? visible.min.x : visible.max.x;
    const auto corner = [&](std::size_t stop, float y) {
      const auto [tilesFromEdge, strength] = vignetteStops[stop];
      sf::Color colour = shade;
      colour.a = static_cast<sf::Uint8>(static_cast<float>(colour.a) * strength);
      return sf::Vertex{toStage({edge - side * tilesFromEdge, y}), colour};
    };
    for (std::size_t stop = 1; stop < vignetteStops.size(); ++stop) {
      batch.addQuad({corner(stop - 1, area.max.y), corner(stop, area.max.y),
                     corner(stop, area.min.y), corner(stop - 1, area.min.y)});
    }
  }
}

}  // namespace anabasis
