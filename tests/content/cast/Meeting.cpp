#include "content/cast/Meeting.hpp"

namespace anabasis {
namespace {

constexpr Vec2 meetingPoint{30.0F, 1.0F};

Vec2 creatureSpotOf(const MeetingPlan& plan) {
  return meetingPoint + Vec2{sign(plan.side) * plan.distance, plan.height};
}

Layout layoutOfMeeting(const MeetingPlan& plan, const Progress& progress) {
  const auto looking = [](Facing facing) {
    return facing == Facing::Left ? R"("facing": "left")" : R"("facing": "right")";
  };
  const Vec2 spot = creatureSpotOf(plan);
  return {.spawns = {spawn("hero", meetingPoint.x, meetingPoint.y, looking(plan.side)),
                     spawn(plan.kind, spot.x, spot.y, looking(opposite(plan.side)))},
          .settings = plan.settings,
          .progress = progress};
}

}  // namespace

Meeting::Meeting(const MeetingPlan& plan, const Progress& progress)
    : Scenario(layoutOfMeeting(plan, progress)), plan_(plan) {}

InputFrame Meeting::mirrored(InputFrame buttons) const {
  InputFrame result = buttons;
  if (plan_.side == Facing::Left) {
    result.set(Button::Left, buttons.holds(Button::Right));
    result.set(Button::Right, buttons.holds(Button::Left));
  }
  return result;
}

void Meeting::regroup() const {
  teleport("hero", meetingPoint);
  teleport(plan_.kind, creatureSpotOf(plan_));
}

void Meeting::runOnTheSpot(Ticks ticks) {
  for (Ticks done = 0; done < ticks; ++done) {
    regroup();
    run(1);
  }
}

std::vector<int> amountsDealt(const Scenario& scenario, const Name& cause, Ticks since) {
  std::vector<int> amounts;
  for (const auto& damage : scenario.all<journal::Damaged>()) {
    if (damage.cause == cause && damage.tick >= since) {
      amounts.push_back(damage.amount);
    }
  }
  return amounts;
}

}  // namespace anabasis
