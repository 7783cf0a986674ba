#pragma once

#include <optional>

#include "routes/following/RoutePlanner.hpp"

namespace anabasis::routes {

/// A leap in a script, from the frame `first` up to the frame `end`.
struct ScriptedLeap {
  std::size_t first = 0;
  std::size_t end = 0;
  Leap leap;
  SpotId aim = none;
  /// The link that the leap follows. Null in an escape.
  const MoveLink* link = nullptr;
};

/// Input that has been tried on the model, and takes the hero from one place of rest to the next.
struct Script {
  bool isIdle() const;
  Trail frames;
  /// The index of the itinerary's leg that the hero is on afterwards.
  std::size_t stage = 0;
  std::vector<ScriptedLeap> flights;
};

/// Whether the hero could let go of every key now, and stay unharmed.
bool canRest(HeroModel hero);

/// Simulates an itinerary on a HeroModel, as far as the next moment at which the hero could rest:
/// one tick on plain ground, or a whole chain of clouds. So he starts nothing that he cannot
/// finish, and waits for lifts and hazards simply because until then every prediction fails.
class ScriptPlanner {
 public:
  /// `spots` and `itinerary` must outlive the planner.
  ScriptPlanner(const Spots& spots, const Itinerary& itinerary)
      : spots_(spots), itinerary_(itinerary) {}

  /// A script from leg `stage` on. If `inStride`, the hero stops before a leap only when he must.
  std::optional<Script> plain(const HeroModel& hero, std::size_t stage, bool inStride) const;
  /// Like plain(), but far slower: it accepts smaller margins and, if a timed hazard is in the way,
  /// tries pauses, steps aside and dashes.
  std::optional<Script> inventive(const HeroModel& hero, std::size_t stage) const;

  /// The index of the leg on which the hero fails, or has to wait.
  std::size_t stumblingBlock(const HeroModel& hero, std::size_t stage) const;

 private:
  enum class Manner : std::uint8_t {
    /// The hero leaps without stopping.
    Eager,
    /// The hero stops first, and leaps as the graph did.
    Careful,
    /// Like Careful, but with a smaller margin.
    Bold
  };

  struct Prediction {
    HeroModel hero;
    Script script;
  };
  /// A moment of a prediction at which the hero was on a floor and free to do something else.
  struct Moment {
    HeroModel hero;
    std::size_t stage = 0;
    std::size_t frames = 0;
  };

  bool playOut(Prediction& prediction, Manner manner, std::vector<Moment>* moments) const;
  bool leave(Prediction& prediction, Manner manner) const;
  bool leap(Prediction& prediction, Manner manner) const;
  bool climb(Prediction& prediction) const;
  InputFrame inputAlong(const HeroModel& hero, const RouteLeg& stage) const;
  bool isThere(const HeroModel& hero, const RouteLeg& stage, Manner manner) const;
  /// Of the variations on a failed prediction, one that works, or else the one that gets farthest.
  bool vary(Prediction& prediction, std::vector<Moment>& moments) const;

  const Spots& spots_;
  const Itinerary& itinerary_;
};

}  // namespace anabasis::routes
