#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <SFML/Graphics/RenderTarget.hpp>

#include "content/Level.hpp"
#include "entities/Cue.hpp"
#include "platform/pads/Rumble.hpp"
#include "presentation/art/ArtLibrary.hpp"
#include "presentation/world/ComfortOptions.hpp"
#include "presentation/world/Vantage.hpp"
#include "world/view/View.hpp"

namespace anabasis {

/// Everything that is drawn inside a level, and the camera that looks at it. It writes no text,
/// and only draw() needs a display.
class WorldPicture {
 public:
  /// `files`, `art` and `level` must outlive the picture. It unloads whatever art came before. Bad
  /// content is a DataError.
  WorldPicture(const ContentFiles& files, ArtLibrary& art, const Level& level,
               ComfortOptions comfort = {});
  ~WorldPicture();
  WorldPicture(const WorldPicture&) = delete;
  WorldPicture& operator=(const WorldPicture&) = delete;

  void setComfort(ComfortOptions comfort);
  /// Saves drawing the backdrop in this many stage pixels at the top, which the caller paints over.
  void skipTop(float pixels);
  /// Draws from there, with the hidden rooms open, or with none from the camera that follows the
  /// hero. That camera runs on meanwhile. Call advance() before the next draw().
  void lookFrom(const std::optional<Vantage>& vantage);
  const std::optional<Vantage>& freeVantage() const;
  /// What draw() shows, with any shake.
  Vantage vantage() const;

  /// Call it once after every tick.
  void observe(const View& view, const std::vector<Cue>& cues);
  /// The faults of figures that came in later than the level's own, and are drawn as the stand-in.
  /// Asking clears them.
  std::vector<std::string> takeFaults();
  /// For how many sixtieths of a second the next tick should be held back. Asking clears it.
  int takeHitStopFrames();
  /// The strongest pulse of the cues in view since the last call.
  Rumble takeRumble();
  /// How fast the game should run just now: 1, or less in slow motion.
  float pace() const;
  /// Call it once a frame. `alpha` runs from the tick before, at 0, to the latest, at 1, and
  /// `seconds` is 0 during a pause.
  void advance(const View& view, float alpha, float seconds);
  /// Fills `viewport`, given in fractions of the target, and leaves the target's view as it was.
  void draw(sf::RenderTarget& target, const View& view, sf::FloatRect viewport);

  /// Where a point of the level is on the stage.
  sf::Vector2f toScreen(Vec2 tiles) const;
  Vec2 cameraCentre() const;
  /// The ambience of the place that the hero is in. It may be empty.
  const Name& ambience() const;
  /// How far over its feet an actor's figure reaches, horns and crest included.
  float heightOf(const ActorView& actor) const;
  /// How far an NPC's figure has stepped to the side, to make room for the hero.
  float asideOf(const ActorView& actor) const;

 private:
  struct Parts;

  std::unique_ptr<Parts> parts_;
};

}  // namespace anabasis
