#include "bot/Bot.hpp"

#include "bot/combat/Dodger.hpp"
#include "bot/combat/Fighter.hpp"
#include "bot/goals/Errands.hpp"
#include "bot/goals/Medicine.hpp"
#include "bot/perception/Senses.hpp"
#include "routes/model/FixtureTracker.hpp"

namespace anabasis {

/// Each tick it perceives, then fights or else runs an errand or else makes for the exit, and last
/// lets the dodger overrule that.
class Bot::Mind {
 public:
  Mind(BotStyle style, const Content& content, Level level, std::uint64_t seed)
      : careful_(takesCare(style)),
        level_(std::move(level)),
        kinds_(content, level_),
        senses_(kinds_, level_.map,
                style == BotStyle::Novice ? bot::noviceReflexes : bot::Reflexes{}, seed),
        levelModel_(level_),
        fixtures_(levelModel_),
        navigator_(level_, levelModel_, fixtures_),
        predictor_(levelModel_, fixtures_),
        weapons_(*level_.spawns.front().definition, level_.map),
        striker_(predictor_, weapons_),
        dodger_(predictor_),
        fighter_(style, level_, predictor_, weapons_, striker_, navigator_),
        errands_(style, content, kinds_, striker_, navigator_),
        medicine_(content.items()) {}

  InputFrame answer(const View& view) {
    const bot::Situation& situation = senses_.perceive(view);
    fixtures_.observe(situation.view);
    state_ = predictor_.observe(situation);
    fighter_.observe(situation);
    InputFrame input;
    if (view.hero.health > 0) {
      const bot::Intent intent = decide(situation);
      onRoute_ = intent.followsRoute;
      input = careful_ ? takeCare(intent, situation) : intent.input;
    }
    // A held button does not repeat.
    for (const Button tapped : {Button::Attack, Button::Special, Button::Interact}) {
      input.set(tapped, input.holds(tapped) && !state_.held.holds(tapped));
    }
    predictor_.commit(input);
    return input;
  }

 private:
  bool isBoundToRoute(const bot::Situation& situation) const {
    return !navigator_.canStop(situation) && onRoute_;
  }

  bot::Intent decide(const bot::Situation& situation) {
    if (const auto leap = striker_.continueLeap(state_, situation)) {
      return {*leap};
    }
    const bool isWaiting =
        state_.held == InputFrame{} && situation.hero.position == situation.hero.previousPosition;
    if ((isBoundToRoute(situation) && !isWaiting) || state_.isOnCrumble()) {
      return navigator_.carryOn(situation);
    }
    if (const auto blow = fighter_.act(state_, situation)) {
      errands_.interrupt();
      return *blow;
    }
    if (const auto errand = situation.isPressed ? std::nullopt : errands_.act(state_, situation)) {
      return *errand;
    }
    return navigator_.towardsExit(situation);
  }

  InputFrame takeCare(const bot::Intent& intent, const bot::Situation& situation) {
    InputFrame input = intent.input;
    const bool hasFirmFooting = state_.grounded && !state_.isOnCrumble();
    if (isBoundToRoute(situation) && !hasFirmFooting && !dodger_.isDodging()) {
      // In the air the shield does not slow him, so it spoils no jump.
      input.set(Button::Shield, !state_.grounded && dodger_.needsShield(input, state_, situation));
    } else if (const auto dodge = dodger_.overrule(input, onRoute_, state_, situation)) {
      input = *dodge;
      onRoute_ = false;
      striker_.abandonLeap();
    }
    if (const std::optional<Button> key = medicine_.keyToPress(situation)) {
      input.set(*key, true);
    }
    return input;
  }

  bool careful_;
  Level level_;
  bot::KindCatalogue kinds_;
  bot::Senses senses_;
  routes::LevelModel levelModel_;
  routes::FixtureTracker fixtures_;
  bot::Navigator navigator_;
  bot::CombatPredictor predictor_;
  bot::Weapons weapons_;
  bot::Striker striker_;
  bot::Dodger dodger_;
  bot::Fighter fighter_;
  bot::Errands errands_;
  bot::Medicine medicine_;

  bot::CombatState state_;
  /// The last input was the route's.
  bool onRoute_ = false;
};

Bot::Bot(BotStyle style, const Content& content, const Level& level, std::uint64_t seed)
    : mind_(std::make_unique<Mind>(style, content, level, seed)) {}
Bot::Bot(Bot&& other) noexcept = default;
Bot& Bot::operator=(Bot&& other) noexcept = default;
Bot::~Bot() = default;

InputFrame Bot::answer(const View& view) {
  return mind_->answer(view);
}

}  // namespace anabasis
