#include "presentation/scenery/Places.hpp"

#include <algorithm>

#include "presentation/scenery/Fade.hpp"
#include "presentation/scenery/StageBox.hpp"

namespace anabasis {

Places::Places(ArtLibrary& art, std::string_view region, std::span<const LevelRoom> rooms) {
  std::vector<std::string> names;
  const auto lookOf = [&](std::string_view name) {
    const auto index = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
    if (index == names.size()) {
      names.emplace_back(name);
      looks_.push_back(RegionLook::load(art, name));
    }
    return index;
  };
  lookOf(region);
  for (const LevelRoom& room : rooms) {
    if (!room.region.empty()) {
      claims_.push_back({room.box, lookOf(room.region.text())});
    }
  }
  std::ranges::stable_sort(
      claims_, {}, [](const Claim& claim) { return claim.box.size().x * claim.box.size().y; });
  for (const LevelRoom& room : rooms) {
    const auto around = std::ranges::find_if(claims_, [&](const Claim& claim) {
      return room.isHidden ? claim.box.grown(0.5F).overlaps(room.box)
                           : claim.box.contains(room.box.min) && claim.box.contains(room.box.max);
    });
    const std::size_t inherited = around != claims_.end() ? around->look : 0;
    lookOfRoom_.push_back(room.region.empty() ? inherited : lookOf(room.region.text()));
  }
  shares_.resize(looks_.size());
  shares_.front() = 1.0F;
}

void Places::advance(std::optional<std::size_t> room, float seconds) {
  if (room && *room < lookOfRoom_.size()) {
    present_ = lookOfRoom_[*room];
  }
  for (std::size_t index = 0; index < shares_.size(); ++index) {
    shares_[index] =
        approach(shares_[index], index == present_ ? 1.0F : 0.0F, seconds / fadeSeconds);
  }
}

const Places::Claim* Places::claimAt(Vec2 point) const {
  const auto claim =
      std::ranges::find_if(claims_, [&](const Claim& other) { return other.box.contains(point); });
  return claim != claims_.end() ? &*claim : nullptr;
}

std::size_t Places::indexAt(Vec2 point) const {
  const Claim* claim = claimAt(point);
  return claim != nullptr ? claim->look : 0;
}

template <class ColourOf>
sf::Color Places::blend(ColourOf colourOf) const {
  sf::Color mean;
  float total = 0.0F;
  for (std::size_t index = 0; index < looks_.size(); ++index) {
    if (shares_[index] > 0.0F) {
      total += shares_[index];
      mean = mix(mean, colourOf(looks_[index]), shares_[index] / total);
    }
  }
  return mean;
}

template <class Add>
void Places::addFaded(SpriteBatch& batch, Add add) const {
  for (std::size_t index = 0; index < looks_.size(); ++index) {
    if (const float share = shares_[index]; share > 0.0F) {
      const std::size_t firstVertex = batch.vertices().size();
      add(looks_[index]);
      fadeSince(batch, firstVertex, share * share * (3 - 2 * share));
    }
  }
}

Palette Places::sky() const {
  return {.skyTop = blend([](const RegionLook& look) { return look.palette.skyTop; }),
          .skyBottom = blend([](const RegionLook& look) { return look.palette.skyBottom; })};
}

void Places::addBackdrop(SpriteBatch& batch, const SceneryView& view) const {
  Backdrop::addSky(batch, view);
  addFaded(batch, [&](const RegionLook& look) { look.backdrop.addLayers(batch, view); });
}

void Places::addSkies(SpriteBatch& batch, const Box& map) const {
  const auto add = [&](const Claim& place) {
    const std::size_t firstVertex = batch.vertices().size();
    batch.addRectangle(stageRectangleOf(place.box), sf::Color::White);
    SkyLight{looks_[place.look].palette, place.box}.shade(batch, firstVertex);
  };
  add({map, 0});
  std::for_each(claims_.rbegin(), claims_.rend(), add);
}

SkyLight Places::plainLightAt(Vec2 point, const Box& map) const {
  const Claim* claim = claimAt(point);
  return claim != nullptr ? SkyLight{looks_[claim->look].palette, claim->box}
                          : SkyLight{own().palette, map};
}

void Places::addVignette(SpriteBatch& batch, const Box& visible) const {
  Backdrop::addVignette(batch, visible,
                        blend([](const RegionLook& look) { return look.backdrop.vignette(); }));
}

void Places::addForeground(SpriteBatch& batch, const SceneryView& view) const {
  addFaded(batch, [&](const RegionLook& look) {
    for (const BackdropLayer& layer : look.foreground) {
      layer.addTo(batch, view);
    }
  });
}

}  // namespace anabasis
