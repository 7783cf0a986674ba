#include "presentation/world/ActorVisuals.hpp"

#include <algorithm>
#include <cmath>

namespace anabasis {
namespace {

constexpr std::size_t mostShatters = 12;
/// How far apart the hero and whoever he talks to are drawn, in tiles.
constexpr float talkingDistance = 1.6F;

/// How far a figure that has a prompt steps aside, so that the hero does not cover it. It waits
/// until he stands still, and never steps off its floor or into a wall.
float roomForHero(const ActorView& actor, const ActorView& hero, const TileMap& map,
                  float present) {
  const Vec2 gap = actor.position - hero.position;
  if (std::abs(gap.x) >= talkingDistance || std::abs(gap.y) > actor.size.y + 2.0F) {
    return 0.0F;
  }
  if (actor.appearance.prompt.empty() || length(hero.appearance.velocity) > 0.5F) {
    return present;
  }
  const float away = sign(facingOf(gap.x, opposite(actor.facing)));
  for (const float side : {away, -away}) {
    const float aside = side * talkingDistance - gap.x;
    const Vec2 heel = actor.position + Vec2{aside + side * 0.3F, 0.0F};
    const int column = TileMap::cellOf(heel.x);
    const int floor = TileMap::cellOf(heel.y - 0.5F);
    if ((map.at(column, floor) == Tile::Solid || map.isOneWay(column, floor)) &&
        map.at(column, floor + 1) != Tile::Solid) {
      return aside;
    }
  }
  return 0.0F;
}

}  // namespace

ActorVisuals::ActorVisuals(ArtLibrary& art, Palette palette, const TileMap& map)
    : figures_(art), figureNames_(figures_.names()), palette_(std::move(palette)), map_(map) {}

const Figure* ActorVisuals::figureNamed(const Name& name, const Recolouring* colours) {
  const auto hasFile = [&] {
    return std::ranges::binary_search(figureNames_, std::string{name.text()});
  };
  if (!name.empty() && !hasFile()) {
    // A reload may have brought the file.
    figureNames_ = figures_.names();
  }
  if (!hasFile()) {
    return nullptr;
  }
  return colours != nullptr ? &figures_.recoloured(name.text(), palette_, *colours)
                            : &figures_.figureInLevel(name.text(), palette_);
}

void ActorVisuals::read(const Name& name, const Recolouring* colours) {
  figureNamed(name, colours);
}

void ActorVisuals::preload(const Name& name, const Recolouring* colours) {
  if (const Figure* figure = figureNamed(name, colours)) {
    for (const Sprite& sprite : figure->sprites) {
      sprite.sheet->texture();
      if (figure->definition.standOut.rim.a > 0) {
        sprite.sheet->rimTexture();
      }
    }
  }
}

ActorVisual* ActorVisuals::find(EntityId id) {
  const auto found = visuals_.find({id.slot, id.generation});
  return found != visuals_.end() ? &found->second : nullptr;
}

const ActorVisual* ActorVisuals::find(EntityId id) const {
  const auto found = visuals_.find({id.slot, id.generation});
  return found != visuals_.end() ? &found->second : nullptr;
}

ActorVisual& ActorVisuals::visualOf(const ActorView& actor) {
  if (ActorVisual* known = find(actor.id)) {
    return *known;
  }
  const Figure* figure = nullptr;
  try {
    figure = figureNamed(actor.identity.figure, actor.identity.colours.get());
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
  const ActorView* hero = view.find(view.hero.id);
  for (const ActorView& actor : view.actors) {
    ActorVisual& visual = visualOf(actor);
    if (hero != nullptr && visual.hasFigure()) {
      visual.standAside(roomForHero(actor, *hero, map_, visual.asideGoal()));
    }
    visual.advance(actor, alpha, seconds);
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
