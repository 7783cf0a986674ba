#include "presentation/world/WorldPicture.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "content/definition/Definition.hpp"
#include "presentation/scenery/Scenery.hpp"
#include "presentation/world/ActorPainter.hpp"
#include "presentation/world/Camera.hpp"
#include "presentation/world/Particles.hpp"
#include "presentation/world/RangeBands.hpp"
#include "presentation/world/StolenMarks.hpp"
#include "presentation/world/detail/CameraSubject.hpp"

namespace anabasis {
namespace {

constexpr float washSeconds = 0.35F;
/// A cue further than this from the view causes no hit-stop or camera shake.
constexpr float feltWithinTiles = 3.0F;
constexpr float slowestPace = 0.3F;
/// Slow motion gathers speed over this much of its end.
constexpr float quickeningSeconds = 0.4F;

std::vector<SceneryDecor> decorOf(const Level& level) {
  std::vector<SceneryDecor> decor;
  decor.reserve(level.decor.size());
  for (const Decoration& item : level.decor) {
    decor.push_back({item.prop, item.foot, item.scale, item.flipped});
  }
  return decor;
}

/// A colour that fades inward from the edges of the view.
void washEdges(SpriteBatch& batch, const Box& visible, sf::Color colour) {
  const Box inner = visible.grown(-2.2F);
  const std::array xs{visible.min.x, inner.min.x, inner.max.x, visible.max.x};
  const std::array ys{visible.min.y, inner.min.y, inner.max.y, visible.max.y};
  const auto at = [&](std::size_t column, std::size_t row) {
    const bool isInner = column % 3 != 0 && row % 3 != 0;
    return sf::Vertex{toStage({xs[column], ys[row]}), faded(colour, isInner ? 0.0F : 1.0F)};
  };
  // The sides are rectangles, in a pass of their own. Only the corners need a mitre.
  batch.endPass();
  for (const std::size_t near : {0U, 2U}) {
    batch.addQuad({at(1, near), at(2, near), at(2, near + 1), at(1, near + 1)});
    batch.addQuad({at(near, 1), at(near + 1, 1), at(near + 1, 2), at(near, 2)});
  }
  using Span = std::pair<std::size_t, std::size_t>;
  for (const auto& [outerX, innerX] : {Span{0, 1}, Span{3, 2}}) {
    for (const auto& [outerY, innerY] : {Span{0, 1}, Span{3, 2}}) {
      batch.addQuad(
          {at(outerX, outerY), at(innerX, outerY), at(innerX, innerY), at(outerX, innerY)});
    }
  }
}

}  // namespace

struct WorldPicture::Parts {
  Parts(const ContentFiles& files, ArtLibrary& library, const Level& level)
      : art(library),
        scenery(art, level.map, level.region.text(), decorOf(level), level.rooms),
        objects(files, art, scenery.palette()),
        effects(files, objects.sheet()),
        statusIcons(objects.sheet()),
        visuals(art, scenery.palette(), level.map),
        camera(level.map.bounds()),
        spawns(level.spawns),
        rooms(level.rooms),
        shownLevel(level) {
    for (const Spawn& spawn : spawns) {
      const Identity& identity = spawn.definition->identity;
      visuals.read(identity.figure, identity.colours.get());
    }
  }

  void preload();
  void play(const Effect& effect, const Cue& cue);
  void followRooms(const View& view, float frameSeconds);
  /// Adds "smoulder" for a boss in a later phase, and "bossShatter" as one breaks.
  void addBossCues(const View& view, std::vector<Cue>& cues);

  ArtLibrary& art;
  Scenery scenery;
  ObjectCatalogue objects;
  EffectBook effects;
  StatusIcons statusIcons;
  ActorVisuals visuals;
  Camera camera;
  Particles particles;
  StolenMarks stolenMarks;
  SpriteBatch batch;
  const std::vector<Spawn>& spawns;
  const std::vector<LevelRoom>& rooms;
  const Level& shownLevel;
  std::optional<Vantage> freeVantage;
  bool isPreloaded = false;
  bool hasStarted = false;

  ComfortOptions comfort;
  float seconds = 0.0F;
  int hitStopFrames = 0;
  Rumble rumble;
  float slowMotionLeft = 0.0F;
  /// It is kept when the boss has left the view, which it does as it shatters.
  EntityId boss;
  sf::Color wash;
  float washLeft = 0.0F;
};

void WorldPicture::Parts::preload() {
  for (const Spawn& spawn : spawns) {
    const Identity& identity = spawn.definition->identity;
    visuals.preload(identity.figure, identity.colours.get());
  }
  art.makeTextures();
}

void WorldPicture::Parts::play(const Effect& effect, const Cue& cue) {
  ActorVisual* visual = visuals.find(cue.entity);
  if (visual != nullptr) {
    visual->react(effect, cue.facing);
  }
  for (const Burst& burst : effect.bursts) {
    if (comfort.flashes || !burst.bright) {
      particles.emit(burst, cue.at, cue.facing,
                     visual != nullptr ? visual->bounds() : Box{cue.at, cue.at});
    }
  }
  if (!camera.visible().grown(feltWithinTiles).contains(cue.at)) {
    return;
  }
  hitStopFrames = std::max(hitStopFrames, effect.hitStopFrames);
  rumble = std::ranges::max(rumble, effect.rumble, {}, &Rumble::strength);
  slowMotionLeft = std::max(slowMotionLeft, effect.slowMotion);
  if (comfort.shake) {
    camera.shake(effect.shake);
  }
  if (comfort.flashes && effect.wash.a > 0) {
    wash = effect.wash;
    washLeft = 1.0F;
  }
}

void WorldPicture::Parts::addBossCues(const View& view, std::vector<Cue>& cues) {
  constexpr Ticks smoulderPeriod = 12;
  boss = view.boss ? view.boss->id : boss;
  const auto shatter = std::ranges::find_if(
      cues, [this](const Cue& cue) { return cue.name == "shatter" && cue.entity == boss; });
  if (shatter != cues.end()) {
    cues.push_back({"bossShatter", shatter->detail, shatter->at, shatter->facing, boss});
  }
  const ActorView* actor = view.find(boss);
  if (view.boss && actor != nullptr && view.boss->health > 0 &&
      view.tally.ticks % smoulderPeriod < std::min(view.boss->phase, 3)) {
    cues.push_back({"smoulder", actor->identity.figure, actor->position, actor->facing, boss});
  }
}

void WorldPicture::Parts::followRooms(const View& view, float frameSeconds) {
  if (view.find(view.hero.id) == nullptr) {
    return;
  }
  if (freeVantage) {
    scenery.advance(shownLevel.roomAt(freeVantage->centre), std::vector<bool>(rooms.size(), true),
                    Places::fadeSeconds);
    hasStarted = false;
    return;
  }
  // When the camera cuts, so does the scenery.
  const bool cuts = !std::exchange(hasStarted, true) || camera.veil() >= 1.0F;
  scenery.advance(view.room, view.roomsSeen, cuts ? Places::fadeSeconds : frameSeconds);
}

WorldPicture::WorldPicture(const ContentFiles& files, ArtLibrary& art, const Level& level,
                           ComfortOptions comfort) {
  art.unload();
  parts_ = std::make_unique<Parts>(files, art, level);
  setComfort(comfort);
}

WorldPicture::~WorldPicture() = default;

void WorldPicture::setComfort(ComfortOptions comfort) {
  parts_->comfort = comfort;
  parts_->camera.setLookAhead(comfort.lookAhead);
}

void WorldPicture::skipTop(float pixels) {
  parts_->scenery.skipTop(pixels);
}

void WorldPicture::lookFrom(const std::optional<Vantage>& vantage) {
  parts_->freeVantage = vantage;
}

const std::optional<Vantage>& WorldPicture::freeVantage() const {
  return parts_->freeVantage;
}

Vantage WorldPicture::vantage() const {
  return parts_->freeVantage.value_or(Vantage{parts_->camera.visible().centre()});
}

void WorldPicture::observe(const View& view, const std::vector<Cue>& cues) {
  std::vector<Cue> all = cues;
  parts_->visuals.observe(view, all);
  parts_->addBossCues(view, all);
  for (const Cue& cue : all) {
    if (const Effect* effect = parts_->effects.find(cue)) {
      parts_->play(*effect, cue);
    }
    if (cue.name == "shatter") {
      parts_->visuals.shatter(cue.entity);
    } else if (cue.name == "stolen") {
      parts_->stolenMarks.launch(cue, parts_->visuals);
    }
  }
}

std::vector<std::string> WorldPicture::takeFaults() {
  return parts_->visuals.takeFaults();
}

Rumble WorldPicture::takeRumble() {
  return std::exchange(parts_->rumble, {});
}

int WorldPicture::takeHitStopFrames() {
  return std::exchange(parts_->hitStopFrames, 0);
}

float WorldPicture::pace() const {
  return std::lerp(1.0F, slowestPace, std::min(parts_->slowMotionLeft / quickeningSeconds, 1.0F));
}

void WorldPicture::advance(const View& view, float alpha, float seconds) {
  Parts& parts = *parts_;
  parts.seconds += seconds;
  parts.washLeft = approach(parts.washLeft, 0.0F, seconds / washSeconds);
  parts.visuals.advance(view, alpha, seconds);
  parts.stolenMarks.advance(parts.visuals, seconds);
  parts.slowMotionLeft = approach(parts.slowMotionLeft, 0.0F, seconds);
  parts.particles.advance(seconds);
  if (const std::optional<Camera::Subject> subject = cameraSubjectIn(
          view, parts.visuals, parts.shownLevel, parts.scenery.hiddenRooms().shape())) {
    parts.camera.follow(*subject, seconds);
  }
  parts.followRooms(view, seconds);
}

void WorldPicture::draw(sf::RenderTarget& target, const View& view, sf::FloatRect viewport) {
  Parts& parts = *parts_;
  SpriteBatch& batch = parts.batch;
  const Vantage from = vantage();
  const bool isAfar = from.zoom < 1.0F;
  // A closer view is a part of one screen, magnified.
  const Box visible = !parts.freeVantage
                          ? parts.camera.visible()
                          : Vantage{from.centre, std::min(from.zoom, 1.0F)}.visible();
  const sf::View previous = target.getView();
  sf::View lens{toStage(visible.centre()), {stageWidth / from.zoom, stageHeight / from.zoom}};
  lens.setViewport(viewport);
  target.setView(lens);
  if (!std::exchange(parts.isPreloaded, true)) {
    parts.scenery.prepareFor(target);
    parts.preload();
  }

  const ActorPainter actors{
      batch, parts.visuals, parts.objects, parts.statusIcons, parts.effects,
      view,  visible,       parts.comfort, parts.seconds,     &parts.scenery.hiddenRooms()};
  isAfar ? parts.scenery.drawBehindFromAfar(target, visible, parts.seconds)
         : parts.scenery.drawBehindRock(target, visible, parts.seconds);
  batch.clear();
  actors.drawBehindTerrain();
  target.draw(batch);
  isAfar ? parts.scenery.drawTerrainFromAfar(target, visible, parts.seconds)
         : parts.scenery.drawTerrain(target, visible, parts.seconds);

  batch.clear();
  Pen pen{batch};
  if (const auto& trial = view.rangeTrial) {
    if (const ActorVisual* subject = parts.visuals.find(trial->subject)) {
      drawRangeBands(pen, *trial, subject->foot(), visible.grown(1.0F));
    }
  }
  actors.drawBeforeTerrain();
  for (const ActorView& actor : view.actors) {
    if (const std::optional<float>& level = actor.appearance.fixture.floodLevel) {
      Box flood = Box::standingAt(actor.position, actor.size);
      flood.max.y = *level;
      parts.scenery.addFlood(batch, flood, visible, parts.seconds);
    }
  }
  parts.particles.draw(batch);
  actors.drawMarks();
  parts.stolenMarks.draw(batch, parts.statusIcons);
  batch.endPass();
  target.draw(batch);
  isAfar ? parts.scenery.drawOutsideOfMap(target, visible)
         : parts.scenery.drawInFront(target, visible, parts.seconds);

  batch.clear();
  if (parts.washLeft > 0.0F && !parts.freeVantage) {
    washEdges(batch, visible, faded(parts.wash, parts.washLeft));
  }
  if (const float veil = parts.camera.veil(); veil > 0.0F && !parts.freeVantage) {
    const sf::Color dark = faded(ink::dark, veil * veil);
    pen.wash(visible.min, visible.max, dark, dark);
  }
  target.draw(batch);
  target.setView(previous);
}

sf::Vector2f WorldPicture::toScreen(Vec2 tiles) const {
  const Vantage from = vantage();
  return toStage(tiles - from.centre) * from.zoom + sf::Vector2f{stageWidth / 2, stageHeight / 2};
}

Vec2 WorldPicture::cameraCentre() const {
  return parts_->camera.centre();
}

const Name& WorldPicture::ambience() const {
  return parts_->scenery.ambience();
}

float WorldPicture::asideOf(const ActorView& actor) const {
  const ActorVisual* visual = parts_->visuals.find(actor.id);
  return visual != nullptr ? visual->aside() : 0.0F;
}

float WorldPicture::heightOf(const ActorView& actor) const {
  const ActorVisual* visual = parts_->visuals.find(actor.id);
  if (visual == nullptr) {
    return actor.size.y;
  }
  // A living figure keeps its resting height, or its words would bob with its head.
  const bool isDead = actor.appearance.maxHealth > 0 && actor.appearance.health <= 0;
  return isDead ? visual->overhead().y - visual->foot().y
                : std::max(actor.size.y, visual->figureHeight());
}

}  // namespace anabasis
