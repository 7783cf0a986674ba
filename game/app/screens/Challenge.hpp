#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "data/Value.hpp"
#include "world/save/ChallengeRecords.hpp"

namespace anabasis {

/// A level, a duel or the rush of duels, played by itself for a time and medals.
struct Challenge {
  enum class List : std::uint8_t { Levels, Duels };

  List list = List::Levels;
  /// What its record is kept under.
  std::string id;
  std::string title;
  std::string about;
  /// They are played in turn, each with a fresh hero.
  std::vector<std::string> levels;
  /// The longest time that wins the medal for speed.
  Ticks par = 0;
  /// What a Tableau reads, or null.
  Value picture;
};

/// A try at a challenge, which has come to one of its levels.
struct ChallengeRun {
  Challenge challenge;
  std::size_t stage = 0;
  /// Of the stages that are finished.
  Tally tally;
  bool assisted = false;

  bool isLastStage() const { return stage + 1 == challenge.levels.size(); }
  ChallengeRecord record() const { return ChallengeRecord::of(tally, challenge.par); }
};

}  // namespace anabasis
