#include "bot/route/Traveller.hpp"

#include "bot/route/Journey.hpp"

namespace anabasis {

Traveller::Traveller(const Level& level) : journey_(std::make_unique<routes::Journey>(level)) {}
Traveller::Traveller(Traveller&&) noexcept = default;
Traveller& Traveller::operator=(Traveller&&) noexcept = default;
Traveller::~Traveller() = default;

InputFrame Traveller::towards(const View& view, Vec2 goal) {
  journey_->look(view);
  return journey_->stepTowards(goal);
}

std::optional<float> Traveller::routeLength(const View& view, Vec2 goal) {
  journey_->look(view);
  return journey_->lengthOfRoute(goal);
}

bool Traveller::canStop(const View& view) const {
  journey_->look(view);
  return journey_->canStop();
}

void Traveller::setHasSandals(bool has) {
  journey_->setAirJumps(has ? 1 : 0);
}

}  // namespace anabasis
