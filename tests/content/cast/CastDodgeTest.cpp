#include <gmock/gmock.h>

#include "content/cast/Meeting.hpp"

namespace anabasis {
namespace {

/// Buttons held between two ticks, counted from the wind-up. Right is towards the attacker.
struct Stroke {
  InputFrame buttons;
  Ticks from = 0;
  Ticks until = 0;
};
using Strokes = std::vector<Stroke>;

struct Exchange {
  std::string title;
  MeetingPlan plan;
  /// Dealt first, to provoke an NPC or bring on a boss's phase.
  int wound = 0;
  /// Attacks that are sat out first.
  std::vector<Name> after;
  Name attack;
  /// Empty if it is the attack itself.
  Name cause;
  int damage = 0;
  Strokes isHit;
  Strokes dodges;
  /// Long enough for this attack to do its harm, and too short for the next.
  Ticks lasts = 150;
};

void PrintTo(const Exchange& exchange, std::ostream* out) {
  *out << exchange.title;
}

Stroke leapAt(Ticks tick) {
  return {{Button::Jump}, tick, tick + 30};
}

Stroke retreatAt(Ticks tick, Ticks duration) {
  return {{Button::Left}, tick, tick + duration};
}

Stroke advanceAt(Ticks tick, Ticks duration) {
  return {{Button::Right}, tick, tick + duration};
}

// clang-format off
std::vector<Exchange> castExchanges() {
  return {
      {.title = "CentaurCharge", .plan = {"centaur", 8}, .attack = "charge", .damage = 10,
       .isHit = {{{Button::Shield}, 0, 100}}, .dodges = {leapAt(48)}},
      {.title = "CentaurArrow", .plan = {"centaur", 7}, .after = {"charge"}, .attack = "arrow",
       .damage = 10, .dodges = {leapAt(48)}},
      {.title = "MedusaBite", .plan = {"medusa", 2}, .attack = "bite", .damage = 10,
       .dodges = {retreatAt(20, 10)}},
      {.title = "MedusaGaze", .plan = {"medusa", 5}, .attack = "gaze", .damage = 5,
       .dodges = {retreatAt(50, 1)}},
      {.title = "CerberusLowHead", .plan = {"cerberus", 3}, .attack = "bite", .damage = 15,
       .dodges = {leapAt(24)}},
      {.title = "CerberusMiddleHead", .plan = {"cerberus", 3}, .after = {"bite"}, .attack = "bite",
       .damage = 15, .isHit = {leapAt(26)}, .dodges = {leapAt(14)}},
      {.title = "CerberusHighHead", .plan = {"cerberus", 3}, .after = {"bite", "bite"},
       .attack = "bite", .damage = 15, .isHit = {leapAt(12)}, .dodges = {}},
      {.title = "ZeusCut", .plan = {"zeus", 2.5F}, .attack = "sword", .damage = 15,
       .dodges = {retreatAt(14, 12)}},
      {.title = "ZeusLunge", .plan = {"zeus", 2.5F}, .wound = 200, .attack = "sword", .damage = 15,
       .isHit = {retreatAt(14, 12)}, .dodges = {{{Button::Dash}, 24, 25}}},
      {.title = "ZeusSlam", .plan = {"zeus", 2.5F}, .wound = 400, .attack = "sword", .damage = 15,
       .isHit = {retreatAt(14, 30)}, .dodges = {leapAt(28)}},
      {.title = "ZeusOneBolt", .plan = {"zeus", 6}, .attack = "lightning", .damage = 15,
       .isHit = {{{Button::Shield}, 0, 100}}, .dodges = {retreatAt(45, 12)}},
      {.title = "ZeusThreeBolts", .plan = {"zeus", 5}, .wound = 200, .attack = "lightning",
       .damage = 15, .isHit = {retreatAt(35, 23)}, .dodges = {retreatAt(45, 12)}},
      {.title = "ZeusSpreadingBolts", .plan = {"zeus", 6}, .wound = 400, .attack = "lightning",
       .damage = 15, .isHit = {retreatAt(45, 12)}, .dodges = {retreatAt(45, 12), advanceAt(70, 12)}},
      {.title = "HarpySwoop", .plan = {"harpy", 5, 2}, .attack = "swoop", .damage = 10,
       .dodges = {retreatAt(15, 30)}},
      {.title = "HarpyFeather", .plan = {"ranged_harpy", 6, 3.5F}, .attack = "feather", .damage = 5,
       .dodges = {advanceAt(30, 20)}},
      {.title = "WizardPotion", .plan = {"wizard", 4}, .wound = 1, .attack = "potion",
       .cause = "poison", .damage = 5, .dodges = {retreatAt(40, 20)}, .lasts = 240},
      {.title = "SatyrHeadbutt", .plan = {"satyr", 5}, .wound = 1, .attack = "headbutt",
       .damage = 10, .isHit = {{{Button::Shield}, 0, 100}}, .dodges = {leapAt(42)}},
  };
}
// clang-format on

std::vector<int> playExchange(Exchange exchange, Facing side, const Strokes& strokes) {
  exchange.plan.side = side;
  Meeting meeting{exchange.plan};
  if (exchange.wound > 0) {
    meeting.wound(exchange.plan.kind, exchange.wound);
  }
  for (const Name& earlier : exchange.after) {
    meeting.runUntil(attackEnded(earlier));
    meeting.regroup();
  }
  const Ticks windup = meeting.runUntil(windupOf(exchange.attack));
  for (Ticks tick = 1; tick < exchange.lasts; ++tick) {
    const auto stroke = std::ranges::find_if(
        strokes, [tick](const Stroke& each) { return each.from <= tick && tick < each.until; });
    meeting.run(1, stroke != strokes.end() ? meeting.mirrored(stroke->buttons) : InputFrame{});
  }
  EXPECT_THAT(meeting.ticksOf(strikeOf(exchange.attack)), testing::Contains(testing::Gt(windup)));
  return amountsDealt(meeting, exchange.cause.empty() ? exchange.attack : exchange.cause, windup);
}

}  // namespace

class CastDodge : public testing::TestWithParam<Exchange> {};

TEST_P(CastDodge, TheWrongAnswerIsHitOnceFromEitherSide) {
  for (const Facing side : {Facing::Left, Facing::Right}) {
    EXPECT_THAT(playExchange(GetParam(), side, GetParam().isHit),
                testing::ElementsAre(GetParam().damage))
        << "side " << sign(side);
  }
}

TEST_P(CastDodge, TheRightAnswerIsUnhurtFromEitherSide) {
  for (const Facing side : {Facing::Left, Facing::Right}) {
    EXPECT_THAT(playExchange(GetParam(), side, GetParam().dodges), testing::IsEmpty())
        << "side " << sign(side);
  }
}

INSTANTIATE_TEST_SUITE_P(Attacks, CastDodge, testing::ValuesIn(castExchanges()),
                         testing::PrintToStringParamName());

}  // namespace anabasis
