#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <string_view>

#include "core/Difficulty.hpp"
#include "data/Value.hpp"
#include "world/view/Tally.hpp"

// A challenge is a level, a duel or the rush of duels, played by itself for a time and medals.
namespace anabasis {

enum class Medal : std::uint8_t { Speed, Unhurt, Secrets };
inline constexpr std::array<std::string_view, 3> medalNames{"speed", "unhurt", "secrets"};

constexpr std::string_view nameOf(Medal medal) {
  return medalNames.at(static_cast<std::size_t>(medal));
}

/// The medals that can be won where there are this many secrets.
std::set<Medal> medalsOnOffer(int secrets);

struct ChallengeRecord {
  Ticks ticks = 0;
  std::set<Medal> medals;

  /// What one finished run earns. `par` is the longest time that wins the medal for speed.
  static ChallengeRecord of(const Tally& tally, Ticks par);
  bool operator==(const ChallengeRecord&) const = default;
};

struct RecordKey {
  /// The name of the content folder, or empty for the game's own content.
  std::string mod;
  std::string challenge;
  Difficulty difficulty = Difficulty::Normal;
  bool assisted = false;

  // NOLINTNEXTLINE(modernize-use-nullptr): it takes the 0 of the implied comparison for a pointer.
  auto operator<=>(const RecordKey&) const = default;
};

/// The best time of each challenge, and every medal that any run of it has won.
using ChallengeRecords = std::map<RecordKey, ChallengeRecord>;

ChallengeRecords readRecords(const Value& file);
/// A file that does not exist has no records.
ChallengeRecords loadRecords(const std::filesystem::path& file);
/// Adds a run to the file as it is now, and returns whether its time is the best. With an empty
/// path nothing is kept. A file that cannot be read or written is a DataError, and stays as it is.
bool addRecord(const std::filesystem::path& file, const RecordKey& key, const ChallengeRecord& run);

}  // namespace anabasis
