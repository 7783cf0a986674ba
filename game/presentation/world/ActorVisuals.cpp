#include "presentation/world/ActorVisuals.hpp"

#include <algorithm>

namespace anabasis {
namespace {

constexpr std::size_t mostShatters = 12;

}  // namespace

ActorVisuals::ActorVisuals(ArtLibrary& art, const Palette& palette, const TileMap& map)
    : figures_(art), figureNames_(figures_.names()), palette_(palette), map_(map) {}

const Figure* ActorVisuals::figureNamed(const Name& name) {
  const auto hasFile = [&] {
    return std::ranges::binary_search(figureNames_, std::string{name.text()});
  };
  if (!name.empty() && !hasFile()) {
    // A reload may have brought the file.
    figureNames_ = figures_.names();
  }
  return hasFile() ? &figures_.figure(name.text(), palette_) : nullptr;
}

void ActorVisuals::read(const Name& name) {
  figureNamed(name);
}

void ActorVisuals::preload(const Name& name) {
  if (const Figure* figure = figureNamed(name)) {
    for (const Sprite& sprite : figure->sprites) {
      sprite.sheet->texture();
      sprite.sheet->silhouetteTexture();
    }
  }
}

ActorVisual* ActorVisuals::find(EntityId id) {
  const auto found = visuals_.find({id.slot, id.generation});
  return found != visuals_.end() ? &found->second : nullptr;
}

ActorVisual& ActorVisuals::visualOf(const ActorView& actor) {
  if (ActorVisual* known = find(actor.id)) {
    return *known;
  }
  const Figure* figure = nullptr;
  try {
    figure = figureNamed(actor.identity.figure);
  } catch (const DataError& error) {
    faults_.emplace_back(error.what());
  }
  const Key key{actor.id.slot, actor.id.generation};
  return visuals_.try_emplace(key, actor, figure).first->second;
}

void ActorVisuals::observe(const View& view, std::vector<Cue>& cues) {
  for (const ActorView& actor : view.actors) {
    visualOf(actor).observe(actor, cues);
  }
}

void ActorVisuals::shatter(EntityId id) {
  ActorVisual* visual = find(id);
  if (visual == nullptr) {
    return;
  }
  if (std::optional<Shatter> sherds = visual->shatter(visual->foot().y, random_)) {
    shatters_.push_back(std::move(*sherds));
  }
  if (shatters_.size() > mostShatters) {
    shatters_.erase(shatters_.begin());
  }
}

void ActorVisuals::advance(const View& view, float alpha, float seconds) {
  std::erase_if(visuals_, [&](const auto& entry) {
    return view.find({entry.first.first, entry.first.second}) == nullptr;
  });
  for (const ActorView& actor : view.actors) {
    visualOf(actor).advance(actor, alpha, seconds);
  }
  for (Shatter& sherds : shatters_) {
    sherds.update(seconds, map_);
  }
  std::erase_if(shatters_, [](const Shatter& sherds) { return sherds.finished(); });
}

void ActorVisuals::drawSherds(SpriteBatch& batch) const {
  for (const Shatter& sherds : shatters_) {
    sherds.draw(batch);
  }
}

}  // namespace anabasis
