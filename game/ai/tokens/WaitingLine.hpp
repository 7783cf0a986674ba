#pragma once

#include <vector>

#include "core/GameTime.hpp"

namespace anabasis {

class AITokenHolder;

/// The queue of holders that wait for one pool, longest waiter first. A wait must be renewed on
/// every tick, or it lapses.
class WaitingLine {
 public:
  /// One holder's place. The holder keeps it at a fixed address, so renewing costs nothing.
  struct Place {
    const AITokenHolder* holder = nullptr;
    std::uint64_t ticket = 0;
    Ticks renewedAt = longAgo;
    Ticks joinedAt = longAgo;

    bool isLive(Ticks now) const { return now - renewedAt <= 1; }
  };

  /// Reserves room for one more holder, so that joining allocates nothing. discharge() undoes it.
  void enrol();
  void discharge() { --enrolled_; }
  /// Whether any holder has ever enrolled.
  bool hasHadHolders() const { return hasHadHolders_; }

  /// Keeps a live place, and sends a lapsed one to the back.
  void renew(Place& place, Ticks now);
  void leave(Place& place);
  /// Puts back a place that has left, as far forward as its ticket was.
  void restore(Place& place, Ticks now);

  /// The places in order, possibly including some that have lapsed.
  const std::vector<Place*>& places() const { return places_; }

 private:
  std::vector<Place*> places_;
  std::size_t enrolled_ = 0;
  bool hasHadHolders_ = false;
  std::uint64_t nextTicket_ = 0;
};

}  // namespace anabasis
