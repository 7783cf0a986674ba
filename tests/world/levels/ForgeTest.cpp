#include <map>
#include <set>

#include <gmock/gmock.h>

#include "components/planning/PlannerComponent.hpp"
#include "support/Scenario.hpp"

namespace anabasis {
namespace {

/// Roams the forge through real input: in spells of random length it hunts the oldest
/// automaton, or runs, jumps and drops at random.
class ForgeRoamer {
 public:
  explicit ForgeRoamer(std::uint64_t seed) : random_(seed) {}

  InputFrame next(const Scene& scene) {
    const Ticks now = scene.time().now();
    if (now >= stretchEndsAt_) {
      stretchEndsAt_ = now + random_.between(40, 200);
      heading_ = random_.between(-1, 1);
      jumps_ = random_.chance(0.55F);
      drops_ = random_.chance(0.25F);
      hunts_ = random_.chance(0.4F);
    }
    const auto prey = std::ranges::find_if(scene.entities(), [](const Entity* entity) {
      return entity->find<PlannerComponent>() != nullptr;
    });
    if (hunts_ && prey != scene.entities().end()) {
      const Vec2 offset = (*prey)->position() - scene.hero()->position();
      const bool facesIt = offset.x * sign(scene.hero()->facing()) > 0;
      heading_ =
          facesIt && std::abs(offset.x) < 2 ? 0 : static_cast<int>(std::copysign(1.0F, offset.x));
      jumps_ = std::abs(offset.y) > 2;
      drops_ = offset.y < -2;
    }
    InputFrame held;
    held.set(Button::Left, heading_ < 0);
    held.set(Button::Right, heading_ > 0);
    held.set(Button::Jump, jumps_ && now % 40 < 25);
    held.set(Button::Down, drops_);
    held.set(Button::Attack, now % 30 == 0);
    return held;
  }

 private:
  Random random_;
  Ticks stretchEndsAt_ = 0;
  int heading_ = 0;
  bool jumps_ = false;
  bool drops_ = false;
  bool hunts_ = false;
};

/// Times how long an automaton that is on its way somewhere stays within a tile of one spot.
class StallWatch {
 public:
  void observe(Simulation& simulation) {
    for (const journal::Entry& entry : simulation.journal()) {
      if (const auto* step = std::get_if<journal::ActionChanged>(&entry)) {
        const bool travels = step->action == "Rush" || step->action == "PositionToShoot" ||
                             step->action == "GrabBattery" || step->action == "GetHealed";
        travellers_.erase(step->entity);
        if (travels && step->status == "started") {
          travellers_[step->entity] = {{-100, -100}, 0};
        }
      }
    }
    for (auto& [label, stay] : travellers_) {
      const Vec2 foot = simulation.scene().findByLabel(label)->position();
      stay = distance(foot, stay.first) > 1.0F ? std::pair{foot, 0}
                                               : std::pair{stay.first, stay.second + 1};
      longest_ = std::max(longest_, stay.second);
    }
  }

  Ticks longest() const { return longest_; }

 private:
  std::map<Name, std::pair<Vec2, Ticks>> travellers_;
  Ticks longest_ = 0;
};

class ForgeForTenMinutes : public testing::TestWithParam<std::uint64_t> {};

}  // namespace

TEST_P(ForgeForTenMinutes, EveryActionIsCarriedOutAndNobodyIsStuck) {
  Scenario forge{"forge", RunSettings{.seed = GetParam(), .invulnerable = true}};
  ForgeRoamer hero{GetParam()};
  StallWatch stalls;

  while (forge.now() < 600 * ticksPerSecond) {
    forge.run(1, hero.next(forge.simulation().scene()));
    stalls.observe(forge.simulation());
  }

  std::set<std::string> done;
  std::map<Name, int> running;
  for (const auto& step : forge.all<journal::ActionChanged>()) {
    running[step.entity] += step.status == "started" ? 1 : -1;
    ASSERT_THAT(running[step.entity], testing::AnyOf(0, 1)) << "every start has one end";
    if (step.status == "succeeded") {
      const std::string_view id = step.entity.text();
      done.insert(std::string{id.substr(0, id.rfind('-'))} + ' ' + std::string{step.action.text()});
    }
  }
  EXPECT_THAT(done, testing::UnorderedElementsAre(
                        "talos Shooting", "talos PositionToShoot", "talos Recharge",
                        "talos GrabBattery", "talos ConfusedFight", "talos Rush", "talos GetHealed",
                        "bronze_boar Melee", "bronze_boar Rush", "bronze_boar GetHealed"));
  EXPECT_LE(stalls.longest(), 3 * ticksPerSecond);
  EXPECT_EQ(forge.count(tokenChange("expired")), 0);
  EXPECT_GE(forge.simulation().view().waves.value().wave, 7) << "the crowd reached its full size";
  RecordProperty("longestStallTicks", stalls.longest());
}

INSTANTIATE_TEST_SUITE_P(Seeds, ForgeForTenMinutes, testing::Values(1, 2, 3));

TEST(Forge, WavesGrowEachKillScoresAndADeathStartsOver) {
  Scenario forge{"forge", RunSettings{.respawns = true}};
  std::vector<int> sizes;
  for (int wave = 1; wave <= 3; ++wave) {
    sizes.push_back(0);
    do {
      forge.run(1);
      for (const Entity* entity : forge.simulation().scene().entities()) {
        if (entity->find<PlannerComponent>() != nullptr &&
            forge.healthOf(entity->label().text()) > 0) {
          forge.wound(entity->label().text(), 1000);
          ++sizes.back();
        }
      }
    } while (sizes.back() == 0 || forge.simulation().view().waves.value().foesLeft > 0);
  }
  EXPECT_THAT(sizes, testing::ElementsAre(2, 3, 4));
  EXPECT_EQ(forge.simulation().view().waves.value().score, 9);

  forge.wound("hero", 1000);
  forge.run(2 * ticksPerSecond);

  EXPECT_EQ(forge.simulation().view().waves.value().wave, 0);
  EXPECT_EQ(forge.simulation().view().waves.value().score, 0);
}

}  // namespace anabasis
