#include "bot/Bot.hpp"

#include "bot/errands/Errands.hpp"
#include "bot/errands/Medicine.hpp"
#include "bot/fight/Dodger.hpp"
#include "bot/fight/Fighter.hpp"
#include "bot/route/Sightings.hpp"
#include "bot/senses/Senses.hpp"

namespace anabasis {

/// Each tick it perceives, then fights or else runs an errand or else makes for the exit, and last
/// lets the dodger overrule that.
class Bot::Mind {
 public:
  Mind(BotStyle style, const Content& content, Level level)
      : careful_(style == BotStyle::Careful),
        level_(std::move(level)),
        bestiary_(content, level_),
        senses_(bestiary_, level_.map),
        course_(level_),
        sightings_(course_),
        wayfinder_(level_, course_, sightings_),
        footwork_(*level_.spawns.front().definition, course_, sightings_),
        weapons_(*level_.spawns.front().definition, level_.map),
        striker_(footwork_, weapons_),
        dodger_(footwork_),
        fighter_(style, level_, footwork_, weapons_, striker_, wayfinder_),
        errands_(style, content, bestiary_, striker_, wayfinder_),
        medicine_(content.items()) {}

  InputFrame answer(const View& view) {
    const bot::Situation& situation = senses_.perceive(view);
    sightings_.observe(situation.view);
    stance_ = footwork_.feel(situation);
    fighter_.observe(situation);
    InputFrame input;
    if (view.hero.health > 0) {
      const bot::Intent intent = decide(situation);
      onRoute_ = intent.followsRoute;
      input = careful_ ? takeCare(intent, situation) : intent.input;
    }
    // A held button does not repeat.
    for (const Button tapped : {Button::Attack, Button::Special, Button::Interact}) {
      input.set(tapped, input.holds(tapped) && !stance_.held.holds(tapped));
    }
    footwork_.commit(input);
    return input;
  }

 private:
  bool isBoundToRoute(const bot::Situation& situation) const {
    return !wayfinder_.canStop(situation) && onRoute_;
  }

  bot::Intent decide(const bot::Situation& situation) {
    if (const auto leap = striker_.continueLeap(stance_, situation)) {
      return {*leap};
    }
    const bool isWaiting =
        stance_.held == InputFrame{} && situation.hero.position == situation.hero.previousPosition;
    if ((isBoundToRoute(situation) && !isWaiting) || stance_.isOnCrumble()) {
      return wayfinder_.carryOn(situation);
    }
    if (const auto blow = fighter_.act(stance_, situation)) {
      errands_.interrupt();
      return *blow;
    }
    if (const auto errand = errands_.act(stance_, situation)) {
      return *errand;
    }
    return wayfinder_.towardsExit(situation);
  }

  InputFrame takeCare(const bot::Intent& intent, const bot::Situation& situation) {
    InputFrame input = intent.input;
    const bool hasFirmFooting = stance_.grounded && !stance_.isOnCrumble();
    if (isBoundToRoute(situation) && !hasFirmFooting && !dodger_.isDodging()) {
      // In the air the shield does not slow him, so it spoils no jump.
      input.set(Button::Shield,
                !stance_.grounded && dodger_.needsShield(input, stance_, situation));
    } else if (const auto dodge = dodger_.overrule(input, onRoute_, stance_, situation)) {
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
  bot::Bestiary bestiary_;
  bot::Senses senses_;
  routes::Course course_;
  routes::Sightings sightings_;
  bot::Wayfinder wayfinder_;
  bot::Footwork footwork_;
  bot::Weapons weapons_;
  bot::Striker striker_;
  bot::Dodger dodger_;
  bot::Fighter fighter_;
  bot::Errands errands_;
  bot::Medicine medicine_;

  bot::Stance stance_;
  /// The last input was the route's.
  bool onRoute_ = false;
};

Bot::Bot(BotStyle style, const Content& content, const Level& level)
    : mind_(std::make_unique<Mind>(style, content, level)) {}
Bot::Bot(Bot&& other) noexcept = default;
Bot& Bot::operator=(Bot&& other) noexcept = default;
Bot::~Bot() = default;

InputFrame Bot::answer(const View& view) {
  return mind_->answer(view);
}

}  // namespace anabasis
