#include "world/levels/Pilot.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>

#include "components/combat/HealthComponent.hpp"
#include "components/movement/Footing.hpp"
#include "components/movement/PhysicsComponent.hpp"
#include "components/tasks/PerceptionComponent.hpp"

namespace anabasis {
namespace {

constexpr Ticks pilotPatience = 90 * ticksPerSecond;
/// In tiles: about what he slides after letting go at a run.
constexpr float pilotSlack = 0.4F;
constexpr float takeOffDistance = 3.5F;

InputFrame alsoHolding(InputFrame held, Button button, bool wanted = true) {
  held.set(button, wanted);
  return held;
}

}  // namespace

void Pilot::runTo(float x) {
  until(
      "run", [&] { return std::abs(x - position().x) <= pilotSlack && isGrounded(); },
      [&] {
        const Entity& hero = scenario_.hero();
        const bool blocked = wallAhead(hero, hero.facing(), pilotSlack) == Obstacle::Wall;
        const bool hops = isGrounded() ? blocked && !lastHeld_.holds(Button::Jump)
                                       : blocked && lastHeld_.holds(Button::Jump);
        return alsoHolding(steerTo(x), Button::Jump, hops);
      });
}

void Pilot::jumpTo(Vec2 foot, Trick trick) {
  const Facing way = facingOf(foot.x - position().x, Facing::Right);
  step(steerTo(foot.x));
  until(
      "reach the take-off",
      [&] {
        return std::abs(foot.x - position().x) <= takeOffDistance ||
               obstacleAhead(scenario_.hero(), way, 0.1F) != Obstacle::None;
      },
      [&] { return steerTo(foot.x); });
  const auto fly = [&] {
    InputFrame held = alsoHolding(steerTo(foot.x), Button::Jump);
    const bool falling = scenario_.hero().get<PhysicsComponent>().velocity().y < -1.0F;
    held.set(Button::Dash, falling && trick == Trick::Dash);
    if (falling && trick == Trick::Bounce && hasSomethingToBounceOn()) {
      held.set(Button::Down, true);
      held.set(Button::Attack, true);
    }
    return held;
  };
  until(
      "take off", [&] { return !isGrounded(); }, fly);
  until(
      "land", [&] { return isGrounded(); }, fly);
  if (std::abs(position().y - foot.y) > 0.1F) {
    fail(fmt::format("jump to x {}, y {}", foot.x, foot.y));
  }
}

void Pilot::bounceOffUrn(float x, Vec2 foot) {
  runTo(x);
  const auto speed = [&] { return scenario_.hero().get<PhysicsComponent>().velocity().y; };
  step({});
  until(
      "jump over the urn", [&] { return speed() < -1.0F && hasSomethingToBounceOn(); },
      [&] { return alsoHolding(steerTo(x), Button::Jump); });
  until(
      "bounce", [&] { return speed() > 1.0F; },
      [] {
        return InputFrame{Button::Down, Button::Attack};
      });
  until(
      "land", [&] { return isGrounded(); }, [&] { return steerTo(foot.x); });
  if (std::abs(position().y - foot.y) > 0.1F) {
    fail(fmt::format("bounce to x {}, y {}", foot.x, foot.y));
  }
}

void Pilot::climbTo(Vec2 foot) {
  runTo(foot.x);
  const Button way = foot.y > position().y ? Button::Up : Button::Down;
  until(
      "climb", [&] { return std::abs(foot.y - position().y) < 0.05F; },
      [&] { return InputFrame{way}; });
  step({way});
  step({});
}

void Pilot::drop() {
  step({});
  until(
      "drop", [&] { return !isGrounded(); },
      [] {
        return InputFrame{Button::Down, Button::Jump};
      });
  until(
      "land", [&] { return isGrounded(); }, [] { return InputFrame{}; });
}

void Pilot::ride(std::string_view lift, Vec2 foot) {
  const Entity& platform = scenario_.entity(lift);
  const auto top = [&] { return platform.position() + Vec2{0.0F, platform.size().y}; };
  const auto stand = [] { return InputFrame{}; };
  const auto isAtFarEnd = [&] { return distance(top(), foot) < 0.02F; };
  const auto isResting = [&] { return platform.position() == platform.previousPosition(); };
  // A lift that is already here may be about to leave, so he takes the next.
  until("see the lift leave", isAtFarEnd, stand);
  until(
      "see the lift return", [&] { return !isAtFarEnd() && isResting(); }, stand);
  runTo(top().x);
  until("ride the lift", isAtFarEnd, stand);
}

void Pilot::clearFloor(float left, float right) {
  const float before = travelled_;
  const Box floor{{left, position().y - 0.5F}, {right, position().y + 0.5F}};
  until(
      "win the fight", [&] { return nearestFoe(floor) == nullptr; },
      [&] {
        const Entity& hero = scenario_.hero();
        const float x = nearestFoe(floor)->position().x;
        const float ahead = (x - position().x) * sign(hero.facing());
        if (ahead < 0.0F || ahead > 1.8F) {
          return InputFrame{x < position().x ? Button::Left : Button::Right};
        }
        return alsoHolding({}, Button::Attack, !lastHeld_.holds(Button::Attack));
      });
  travelled_ = before;
}

void Pilot::throwJavelin() {
  step({Button::Special});
  wait(0.6F);
}

void Pilot::wait(float seconds) {
  for (Ticks left = toTicks(seconds); left > 0; --left) {
    step({});
  }
}

bool Pilot::isGrounded() const {
  return scenario_.hero().get<PhysicsComponent>().isGrounded();
}

InputFrame Pilot::steerTo(float x) const {
  const float offset = x - position().x;
  return alsoHolding({}, offset < 0 ? Button::Left : Button::Right, std::abs(offset) > pilotSlack);
}

bool Pilot::hasSomethingToBounceOn() const {
  const Box below = Box::spanning(position() - Vec2{0.3F, 1.3F}, position() + Vec2{0.3F, 0.0F});
  const Scene& scene = scenario_.simulation().scene();
  return scene.physics().map().touches(below, Tile::Spikes) ||
         std::ranges::any_of(scene.entities(), [&](const Entity* other) {
           return other->identity().kind == "urn" && other->bounds().overlaps(below);
         });
}

const Entity* Pilot::nearestFoe(const Box& floor) const {
  const Entity* nearest = nullptr;
  for (const Entity* other : scenario_.simulation().scene().entities()) {
    const Vec2 foot = other->position();
    if (other->find<PerceptionComponent>() != nullptr && livingHealthOf(*other) != nullptr &&
        floor.contains(foot) &&
        (nearest == nullptr ||
         distance(foot, position()) < distance(nearest->position(), position()))) {
      nearest = other;
    }
  }
  return nearest;
}

void Pilot::step(InputFrame held) {
  const Vec2 from = position();
  scenario_.run(1, held);
  lastHeld_ = held;
  travelled_ += distance(from, position());
  mishaps_ += static_cast<int>(
      std::ranges::count(scenario_.simulation().cues(), Name{"hazard"}, &Cue::name));
}

void Pilot::until(std::string_view goal, const std::function<bool()>& done,
                  const std::function<InputFrame()>& held) {
  for (Ticks spent = 0; !done() && scenario_.simulation().outcome() != Outcome::Finished; ++spent) {
    if (spent == pilotPatience) {
      fail(goal);
    }
    step(held());
  }
}

void Pilot::fail(std::string_view goal) const {
  throw std::runtime_error(fmt::format("the hero could not {}: he is at x {:.1f}, y {:.1f}", goal,
                                       position().x, position().y));
}

}  // namespace anabasis
