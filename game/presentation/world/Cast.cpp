#include "presentation/world/Cast.hpp"

#include <algorithm>

namespace anabasis {
namespace {

constexpr std::size_t mostShatters = 12;

}  // namespace

Cast::Cast(ArtLibrary& art, const Palette& palette, const TileMap& map)
    : figures_(art), figureNames_(figures_.names()), palette_(palette), map_(map) {}

const Figure* Cast::figureNamed(const Name& name) {
  return std::ranges::binary_search(figureNames_, std::string{name.text()})
             ? &figures_.figure(name.text(), palette_)
             : nullptr;
}

void Cast::rehearse(const Name& name) {
  if (const Figure* figure = figureNamed(name)) {
    for (const Sprite& sprite : figure->sprites) {
      sprite.sheet->texture();
      sprite.sheet->silhouetteTexture();
    }
  }
}

Performer* Cast::find(EntityId id) {
  const auto found = performers_.find({id.slot, id.generation});
  return found != performers_.end() ? &found->second : nullptr;
}

Performer& Cast::performerOf(const ActorView& actor) {
  if (Performer* known = find(actor.id)) {
    return *known;
  }
  const Key key{actor.id.slot, actor.id.generation};
  return performers_.try_emplace(key, actor, figureNamed(actor.identity.figure)).first->second;
}

void Cast::observe(const View& view, std::vector<Cue>& cues) {
  for (const ActorView& actor : view.actors) {
    performerOf(actor).observe(actor, cues);
  }
}

void Cast::shatter(EntityId id) {
  Performer* performer = find(id);
  if (performer == nullptr) {
    return;
  }
  if (std::optional<Shatter> sherds = performer->shatter(performer->foot().y, random_)) {
    shatters_.push_back(std::move(*sherds));
  }
  if (shatters_.size() > mostShatters) {
    shatters_.erase(shatters_.begin());
  }
}

void Cast::advance(const View& view, float alpha, float seconds) {
  std::erase_if(performers_, [&](const auto& entry) {
    return view.find({entry.first.first, entry.first.second}) == nullptr;
  });
  for (const ActorView& actor : view.actors) {
    performerOf(actor).advance(actor, alpha, seconds);
  }
  for (Shatter& sherds : shatters_) {
    sherds.update(seconds, map_);
  }
  std::erase_if(shatters_, [](const Shatter& sherds) { return sherds.finished(); });
}

void Cast::drawSherds(SpriteBatch& batch) const {
  for (const Shatter& sherds : shatters_) {
    sherds.draw(batch);
  }
}

}  // namespace anabasis
