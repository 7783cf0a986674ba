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
  /// Null in an escape.
  const MoveLink* link = nullptr;
};

/// Input that has been tried on the model, and takes him from one place of rest to the next.
struct Script {
  bool isIdle() const;
  Trail frames;
  /// The stage of the itinerary that he is on afterwards.
  std::size_t stage = 0;
  std::vector<ScriptedLeap> flights;
};

/// Whether he could let go of every key now, and stay unharmed.
bool canRest(HeroModel hero);

/// Follows an itinerary in imagination, as far as the next moment at which he could rest: one tick
/// on plain ground, or a whole chain of clouds. So he starts nothing that he cannot finish, and
/// waits for lifts and hazards simply because until then every rehearsal fails.
class ScriptPlanner {
 public:
  /// Both must outlive it.
  ScriptPlanner(const Spots& spots, const Itinerary& itinerary)
      : spots_(spots), itinerary_(itinerary) {}

  /// If `inStride`, he stops before a leap only when he must.
  std::optional<Script> plain(const HeroModel& hero, std::size_t stage, bool inStride) const;
  /// Takes narrower chances, and if it is a timed hazard that stops him, tries pauses, steps aside
  /// and dashes on the way. It is far slower.
  std::optional<Script> inventive(const HeroModel& hero, std::size_t stage) const;

  /// The stage at which he comes to grief, or has to wait.
  std::size_t stumblingBlock(const HeroModel& hero, std::size_t stage) const;

 private:
  enum class Manner : std::uint8_t {
    /// He leaps in his stride.
    Eager,
    /// He stops first, and leaps as the graph did.
    Careful,
    /// The same, but he asks for less of a margin.
    Bold
  };

  struct Prediction {
    HeroModel hero;
    Script script;
  };
  /// A moment of a take at which he was on a floor and free to do something else.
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
  /// Of the variations on a failed take, one that works, or else the one that gets farthest.
  bool vary(Prediction& prediction, std::vector<Moment>& moments) const;

  const Spots& spots_;
  const Itinerary& itinerary_;
};

}  // namespace anabasis::routes
