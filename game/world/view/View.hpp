#pragma once

// What the simulation shows of itself: a copy, through which nothing can be changed.

#include <optional>
#include <string>
#include <vector>

#include "ai/tokens/TokenPool.hpp"
#include "components/combat/BossComponent.hpp"
#include "components/hero/rules/HeroState.hpp"
#include "components/items/Belongings.hpp"
#include "core/Abilities.hpp"
#include "entities/Appearance.hpp"
#include "entities/Entity.hpp"
#include "world/view/Tally.hpp"

namespace anabasis {

struct ActorView {
  EntityId id;
  Identity identity;
  /// Its foot point before and after the latest tick. Draw it in between.
  Vec2 previousPosition;
  Vec2 position;
  Vec2 size;
  Facing facing = Facing::Right;
  Appearance appearance;
};

struct EffectView {
  static constexpr Name poison = "poison";
  static constexpr Name regeneration = "regeneration";
  static constexpr Name aegis = "aegis";
  static constexpr Name petrified = "petrified";

  /// One of those.
  Name name;
  Ticks ticksLeft = 0;
};

struct CarriedItemView {
  /// Also the name of its sprite.
  Name name;
  std::string title;
  int count = 0;
};

/// The move that the hero is in the middle of. Its times count from the coming tick.
struct HeroMoveView {
  HeroMode mode = HeroMode::Free;
  Ticks dashTicksLeft = 0;
  /// Set while he thrusts. Its `endsAt` is on the clock of View::tally.
  std::optional<HeroState::Thrust> thrust;
  Ticks throwTicksLeft = 0;
  /// In tiles a second: how a moving floor that he has left still carries him sideways.
  float drift = 0.0F;
  /// Its times are on the clock of View::tally.
  HeroState::Guard guard;
  bool gliding = false;
};

struct HeroView {
  EntityId id;
  int health = 0;
  int maxHealth = 0;
  int gold = 0;
  int javelins = 0;
  int maxJavelins = 0;
  bool grounded = false;
  /// What the item key would use.
  std::optional<CarriedItemView> item;
  std::vector<EffectView> effects;
  /// A passing line for the player, or empty.
  std::string notice;
  QuestLog quest;
  /// How many of the quest's items he has.
  int questFound = 0;
  HeroMoveView move;
  /// From 0 to 1: how near blocked blows have brought his guard to breaking. It is 1 while broken.
  float guardStrain = 0.0F;
  Abilities abilities;
  /// The name of the item that he has just been given for a fight, for a few seconds.
  Name newGift;
  std::string newGiftTitle;
  std::string newGiftText;
};

struct BossView {
  std::string title;
  int health = 0;
  int maxHealth = 0;
  EntityId id;
  std::string epithet;
  BossStage stage = BossStage::Fighting;
  /// From 0 to 1 through an entrance or an interlude.
  float progress = 0.0F;
  /// Counted from 0, and the share of its health at which each later phase begins.
  int phase = 0;
  std::vector<float> phasesAt;
};

struct ShopView {
  struct Row {
    Name name;
    std::string title;
    std::string text;
    int price = 0;
    int owned = 0;
    bool soldOut = false;
    /// Why he cannot buy it now. Empty if he can.
    std::string refusal;
  };

  std::string keeper;
  std::vector<Row> rows;
  std::size_t selected = 0;
  /// What came of the last attempt to buy.
  std::string message;
};

struct RangeTrialView {
  struct Task {
    Name name;
    /// What it answered on the latest tick. Negative when it does not apply.
    int priority = -1;
    bool running = false;
    /// For a task that attacks, the distances at which it would win as things stand: over `from`,
    /// up to `to`. There is no `to` if it would win at none.
    float from = 0.0F;
    std::optional<float> to;
    bool attacks = false;
  };

  EntityId subject;
  /// As the subject measured it when it chose.
  float distance = 0.0F;
  /// Attack tasks first, nearest band first.
  std::vector<Task> tasks;
  /// The attack that is under way, if any.
  Name attack;
  /// The distance of each station key.
  std::vector<float> stations;
};

struct TokenPoolView {
  struct Token {
    AIToken::State state = AIToken::State::Free;
    /// The title of whoever holds it.
    std::string holder;
  };

  Name tag;
  std::vector<Token> tokens;
  int waiting = 0;
  /// False until a creature that needs this pool has come into the level.
  bool inUse = true;
};

struct TokensView {
  bool rationing = true;
  std::vector<TokenPoolView> pools;
  /// How many creatures are between a wind-up and the end of its recovery.
  int attackers = 0;
};

struct WavesView {
  /// 0 before the first.
  int wave = 0;
  int foesLeft = 0;
  int score = 0;
};

struct View {
  /// The hero is always among them.
  std::vector<ActorView> actors;
  HeroView hero;
  std::optional<BossView> boss;
  std::optional<ShopView> shop;
  std::optional<RangeTrialView> rangeTrial;
  /// Only in a level that asks for the pools to be shown.
  std::optional<TokensView> tokens;
  std::optional<WavesView> waves;
  Name music;
  Tally tally;
  /// The room of the locked fight that is under way, from gate to gate.
  std::optional<Box> arena;
  /// The index in Level::rooms of the room that the hero is in.
  std::optional<std::size_t> room;
  /// For each of Level::rooms, whether he has ever been in it.
  std::vector<bool> roomsSeen;

  /// Null if it is not in view.
  const ActorView* find(EntityId id) const {
    const auto actor = std::ranges::find(actors, id, &ActorView::id);
    return actor != actors.end() ? &*actor : nullptr;
  }
};

}  // namespace anabasis
