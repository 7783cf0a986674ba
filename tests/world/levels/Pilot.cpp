#include "world/levels/Pilot.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>

#include "components/movement/Footing.hpp"
#include "components/movement/PhysicsComponent.hpp"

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

void Pilot::jumpTo(Vec2 foot) {
  const Facing way = facingOf(foot.x - position().x, Facing::Right);
  step(steerTo(foot.x));
  until(
      "reach the take-off",
      [&] {
        return std::abs(foot.x - position().x) <= takeOffDistance ||
               obstacleAhead(scenario_.hero(), way, 0.1F) != Obstacle::None;
      },
      [&] { return steerTo(foot.x); });
  const auto fly = [&] { return alsoHolding(steerTo(foot.x), Button::Jump); };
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
      "jump over the urn", [&] { return speed() < -1.0F && isOverAnUrn(); },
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

bool Pilot::isOverAnUrn() const {
  const Box below = Box::spanning(position() - Vec2{0.3F, 1.3F}, position() + Vec2{0.3F, 0.0F});
  const Scene& scene = scenario_.simulation().scene();
  return std::ranges::any_of(scene.entities(), [&](const Entity* other) {
    return other->identity().kind == "urn" && other->bounds().overlaps(below);
  });
}

void Pilot::step(InputFrame held) {
  scenario_.run(1, held);
  lastHeld_ = held;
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
