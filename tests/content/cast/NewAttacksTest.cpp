#include <fmt/format.h>
#include <gmock/gmock.h>

#include "components/combat/AttackComponent.hpp"
#include "components/combat/ProjectileComponent.hpp"
#include "content/definition/PartSettings.hpp"
#include "support/Scenario.hpp"

namespace anabasis {
namespace {

/// Keys that are held for a while, counted from the start of the wind-up. The attacker is to the
/// right.
struct KeyPress {
  InputFrame keys;
  Ticks from = 0;
  Ticks lasts = 0;
};

struct Trial {
  std::string kind;
  /// Which of its attacks, with each phase's form and each blow of a combo counted.
  std::size_t attack = 0;
  float distance = 0.0F;
  KeyPress press;
};

/// Has the creature make that one blow, and says whether it hurt the hero.
bool isHurtIn(const Trial& trial) {
  const bool flies = shippedContent().definitions().at(trial.kind)->get<MovementSettings>().flies;
  Scenario scenario{Layout{
      .map = hall(70, 18),
      .spawns = {
          spawn("hero", 30),
          spawn(
              trial.kind, 30 + trial.distance, flies ? 3 : 1,
              R"("id": "it", "facing": "left", "with": {"tasks": null, "planner": null, "chain": null})")}}};
  auto& attacker = scenario.entity("it").get<AttackerComponent>();
  const AttackComponent& blow = *attacker.attacks()[trial.attack];
  attacker.setBossPhase(blow.spec().bossPhase.value_or(0));
  AttackComponent& first = *findAttackNamed(scenario.entity("it"), blow.comboName());
  while (blow.phase() < AttackPhase::Windup) {
    if (scenario.now() > 15 * ticksPerSecond) {
      return false;
    }
    // Each earlier blow of a combo is sat out, and the two are put back where they began.
    if (attacker.running() != nullptr && attacker.running()->phase() == AttackPhase::Claim) {
      scenario.teleport("it", {30 + trial.distance, flies ? 3.0F : 1.0F});
      scenario.simulation().scene().forEach<ProjectileComponent>(
          [](ProjectileComponent& missile) { missile.entity().remove(); });
    }
    first.ask();
    scenario.run(1, {Button::Invulnerable});
  }
  for (Ticks tick = 0, left = 2 * ticksPerSecond; left > 0 && scenario.healthOf("hero") == 100;
       ++tick) {
    if (blow.phase() == AttackPhase::Windup) {
      first.ask();
    } else if (blow.phase() != AttackPhase::Strike) {
      attacker.reset();
      --left;
    }
    const KeyPress& press = trial.press;
    scenario.run(1,
                 tick >= press.from && tick < press.from + press.lasts ? press.keys : InputFrame{});
  }
  return scenario.healthOf("hero") < 100;
}

/// A way to be hit: by standing still or, for a blow aimed overhead, by jumping.
std::optional<Trial> findHit(const std::string& kind, std::size_t index, const AttackSpec& spec) {
  for (const KeyPress& press :
       {KeyPress{}, KeyPress{{Button::Jump}, std::max(spec.windup - 16, 0), 30}}) {
    for (const float distance : {spec.range * 0.7F, spec.range * 0.35F, 1.0F}) {
      if (const Trial trial{kind, index, distance, press}; isHurtIn(trial)) {
        return trial;
      }
    }
  }
  return std::nullopt;
}

/// Whether one move, with no shield and no sooner than a person can react, avoids the blow.
bool canBeDodged(Trial trial, const AttackSpec& spec) {
  constexpr Ticks reaction = toTicks(0.25F);
  if (trial.press.lasts > 0) {
    trial.press = {};
    return !isHurtIn(trial);
  }
  for (const KeyPress& move :
       {KeyPress{{Button::Left}, 0, 60}, KeyPress{{Button::Jump}, 0, 30},
        KeyPress{{Button::Right, Button::Dash}, 0, 25}, KeyPress{{Button::Left}, 0, 10},
        KeyPress{{Button::Right, Button::Jump}, 0, 40}}) {
    for (Ticks from = reaction; from < spec.windup + ticksPerSecond; from += 6) {
      trial.press = {move.keys, from, move.lasts};
      if (!isHurtIn(trial)) {
        return true;
      }
    }
  }
  return false;
}

std::vector<std::string> championsAndNewFoes() {
  std::vector<std::string> kinds = ContentFiles::shipped().namesIn("creatures");
  std::erase_if(kinds, [](const std::string& kind) { return !kind.starts_with("champion_"); });
  kinds.insert(kinds.end(), {"shield_bearer", "pikeman", "hound"});
  return kinds;
}

class EveryAttackOf : public testing::TestWithParam<std::string> {};

TEST_P(EveryAttackOf, HitsAndCanBeDodged) {
  const std::vector<AttackSpec>& attacks =
      shippedContent().definitions().at(GetParam())->get<AttackList>().attacks;
  ASSERT_FALSE(attacks.empty());
  for (std::size_t index = 0; index < attacks.size(); ++index) {
    const AttackSpec& spec = attacks[index];
    SCOPED_TRACE(fmt::format("{}, in phase {}", spec.name.text(), spec.bossPhase.value_or(0) + 1));
    const std::optional<Trial> hit = findHit(GetParam(), index, spec);
    EXPECT_TRUE(hit.has_value()) << "it never hits";
    EXPECT_TRUE(!hit || canBeDodged(*hit, spec)) << "it cannot be dodged";
  }
}

INSTANTIATE_TEST_SUITE_P(, EveryAttackOf, testing::ValuesIn(championsAndNewFoes()),
                         [](const testing::TestParamInfo<std::string>& kind) {
                           return kind.param;
                         });

}  // namespace
}  // namespace anabasis
