#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "presentation/art/ArtLibrary.hpp"

namespace anabasis {

struct ObjectPart {
  enum class Layout : std::uint8_t { Once, Across, Ends, Upward, Top, Middle, Fill };
  enum class Motion : std::uint8_t {
    Still,
    Flame,
    Flip,
    Pulse,
    Burst,
    Slide,
    Spin,
    Throw,
    Collapse
  };

  Sprite sprite;
  Vec2 at;
  Layout layout = Layout::Once;
  Motion motion = Motion::Still;
  /// If not empty, the part shows in this pose only.
  Name pose;
  /// If not empty, the part is hidden in this pose.
  Name unless;
  /// For Motion::Throw: its angle in the poses `off` and `on`, and how far it moves between them.
  Vec2 swingDegrees;
  Vec2 travel;
};

struct ObjectGlow {
  sf::Color colour;
  Vec2 at;
  float radius = 1.0F;
  /// If not empty, the glow shows in this pose only.
  Name pose;
};

/// What a timed hazard strikes with.
struct HazardLook {
  enum class Strike : std::uint8_t { Flames, Hammer, Lightning, Blaze };

  Strike strike = Strike::Flames;
  /// The sprite of a hammer's head, or of one flame of a blaze.
  Sprite head;
};

/// The chain that an object hangs by.
struct ChainLook {
  /// One link, which reaches up from its pivot.
  Sprite link;
  /// What holds it to the ceiling.
  Sprite boss;
};

/// A conveyor: a tread that repeats each tile, and the wheel at each end.
struct BeltLook {
  Sprite tread;
  Sprite wheel;
};

/// Moving air. Its sprites point right.
struct WindLook {
  /// What it carries along, each equally often.
  std::vector<Sprite> marks;
  /// Shows which way a gust is about to blow.
  Sprite warning;
  /// Stands at the foot of an updraught.
  Sprite source;
};

/// How an actor with a sprite is drawn. docs/objects.md explains each field.
struct ObjectLook {
  /// Where the drawing's origin is, from 0 at the actor's foot to 1 at its top.
  float anchor = 0.0F;
  bool inFront = false;
  bool aims = false;
  bool mirrors = false;
  float scale = 1.0F;
  float bob = 0.0F;
  std::optional<float> drawnWidth;
  std::optional<float> drawnHeight;
  std::optional<sf::Color> trail;
  std::optional<ObjectGlow> glow;
  std::vector<ObjectPart> parts;
  std::optional<HazardLook> hazard;
  std::optional<ChainLook> chain;
  std::optional<BeltLook> belt;
  std::optional<WindLook> wind;
  /// Gathers at the top of each bolt that it aims.
  std::optional<Sprite> cloud;
  /// While it awaits a switch it is grey, and in the pose `dormant`.
  bool sleeps = false;
};

/// All of sprites.json, in one palette.
class ObjectCatalogue {
 public:
  /// `art` must outlive the catalogue. Bad content is a DataError.
  ObjectCatalogue(const ContentFiles& files, ArtLibrary& art, const Palette& palette);

  bool has(const Name& name) const { return looks_.contains(name); }
  /// The look with this name, or a placeholder if there is none.
  const ObjectLook& look(const Name& name) const;
  const SpriteSheet& sheet() const { return *sheet_; }

 private:
  const SpriteSheet* sheet_ = nullptr;
  std::map<Name, ObjectLook> looks_;
  ObjectLook placeholder_;
};

}  // namespace anabasis
