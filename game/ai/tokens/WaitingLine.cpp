#include "ai/tokens/WaitingLine.hpp"

#include <algorithm>

namespace anabasis {

void WaitingLine::enrol() {
  hasHadHolders_ = true;
  if (++enrolled_ > places_.capacity()) {
    places_.reserve(2 * enrolled_);
  }
}

void WaitingLine::renew(Place& place, Ticks now) {
  if (!place.isLive(now)) {
    std::erase_if(places_, [now](const Place* other) { return !other->isLive(now); });
    place.ticket = nextTicket_++;
    place.joinedAt = now;
    places_.push_back(&place);
  }
  place.renewedAt = now;
}

void WaitingLine::leave(Place& place) {
  std::erase(places_, &place);
  place.renewedAt = longAgo;
}

void WaitingLine::restore(Place& place, Ticks now) {
  leave(place);
  places_.insert(std::ranges::upper_bound(places_, place.ticket, {}, &Place::ticket), &place);
  place.renewedAt = now;
}

}  // namespace anabasis
