#include "SurveyReport.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "content/MapReader.hpp"
#include "data/Fields.hpp"
#include "data/Spelling.hpp"

namespace anabasis {
namespace {

using Goal = LevelSurvey::Goal;
using Reach = LevelSurvey::Reach;

/// Says where in a level's file something was written.
class PlaceFinder {
 public:
  explicit PlaceFinder(const Value& file) : map_(Fields{file}.required("map")) {
    for (const MapDrawing::Symbol& symbol : readMap(map_).symbols) {
      places_.insert({{"", symbol.foot.x, symbol.foot.y}, symbol.place});
    }
    for (const Value& entry : Fields{file}.items("spawns")) {
      Fields fields{entry};
      places_.insert(
          {{lowerCase(fields.text("kind")), fields.number("x", 0), fields.number("y", 0)},
           entry.place()});
    }
  }

  /// The place of the entry in "spawns" at `foot`, or of the symbol there, or else of the map's
  /// cell.
  Place placeOf(Vec2 foot, const Name& kind = {}) const {
    for (const std::string& key : {lowerCase(std::string{kind.text()}), std::string{}}) {
      if (const auto found = places_.find({key, foot.x, foot.y}); found != places_.end()) {
        return found->second;
      }
    }
    const auto top = static_cast<int>(map_.items().size()) - 1;
    const int row = std::clamp(top - TileMap::cellOf(foot.y), 0, top);
    Place place = map_.items()[static_cast<std::size_t>(row)].place();
    place.column += 1 + TileMap::cellOf(foot.x);
    return place;
  }

 private:
  const Value& map_;
  std::map<std::tuple<std::string, float, float>, Place> places_;
};

std::string pointText(Vec2 point) {
  return fmt::format("x {:g}, y {:g}", point.x, point.y);
}

std::string causeOf(const Goal& goal, const LevelSurvey& survey) {
  std::string cause = fmt::format("the {} at {} ", goal.kind.text(), pointText(goal.foot));
  if (goal.reach == Reach::WithSandals) {
    return cause + "cannot be reached without the sandals, which only a secret may need";
  }
  const auto first = std::ranges::find_if(survey.goals, [](const Goal& other) {
    return other.role == LevelSurvey::Role::Exit && !other.isInReach();
  });
  if (survey.nearestMiss && first != survey.goals.end() && first->id == goal.id) {
    return cause + "cannot be reached: the hero gets no nearer than " +
           pointText(*survey.nearestMiss);
  }
  return cause + "cannot be reached";
}

std::string summaryOf(const LevelSurvey& survey) {
  std::string text;
  if (!survey.route.empty()) {
    text = fmt::format("  route: {:.0f} tiles, at most {:.0f} between checkpoints\n",
                       survey.routeLength, survey.longestStretch);
  }
  for (const LevelSurvey::Role role : {LevelSurvey::Role::Exit, LevelSurvey::Role::Checkpoint,
                                       LevelSurvey::Role::Scroll, LevelSurvey::Role::Secret}) {
    for (const Goal& goal : survey.goals) {
      if (goal.role == role && goal.reach != Reach::Never) {
        text += fmt::format("  {} at {}: reached{}\n", goal.kind.text(), pointText(goal.foot),
                            goal.reach == Reach::WithSandals ? " with the sandals" : "");
      }
    }
  }
  for (const LevelSurvey::Gift& gift : survey.gifts) {
    text += fmt::format("  gift: {}, {}; the exit {} it, and {} of the secrets\n", gift.item.text(),
                        gift.isWonHere ? "won here" : "brought along",
                        gift.isNeeded ? "needs" : "does not need", gift.secrets);
  }
  std::vector<std::string> creatures;
  creatures.reserve(survey.cast.size());
  for (const auto& [kind, count] : survey.cast) {
    creatures.push_back(fmt::format("{} x {}", kind.text(), count));
  }
  text += creatures.empty() ? "  cast: nobody\n"
                            : fmt::format("  cast: {}\n", fmt::join(creatures, ", "));
  for (const LevelSurvey::Npc& npc : survey.npcs) {
    text += fmt::format("  npc: {} at {}\n", npc.kind.text(), pointText(npc.foot));
  }
  return text;
}

}  // namespace

SurveyReport reportOf(const LevelSurvey& survey, const Value& levelFile, bool isShipped) {
  constexpr std::size_t mostLines = 100;
  SurveyReport report{.summary = summaryOf(survey)};
  const PlaceFinder places{levelFile};
  const auto note = [&report](bool isFault, const Place& place, const std::string& cause) {
    std::vector<std::string>& lines = isFault ? report.faults : report.warnings;
    if (lines.size() < mostLines) {
      lines.emplace_back(DataError{place, isFault ? cause : "warning: " + cause}.what());
    }
  };
  if (survey.gaveUp) {
    note(isShipped, levelFile.place(),
         "the level is too large to survey in full; what is not listed may be out of reach");
    return report;
  }
  for (const Goal& goal : survey.goals) {
    // Behind an exit that cannot be reached, every coin would be listed.
    if (!goal.isInReach() && (goal.role != LevelSurvey::Role::Loot || !survey.nearestMiss)) {
      note(goal.role == LevelSurvey::Role::Exit ||
               (isShipped && goal.role != LevelSurvey::Role::Loot),
           places.placeOf(goal.foot, goal.kind), causeOf(goal, survey));
    }
  }
  for (const Vec2 end : survey.deadEnds) {
    note(false, places.placeOf(end),
         fmt::format("a dead end: the hero can get to {}, but from there to no exit",
                     pointText(end)));
  }
  return report;
}

}  // namespace anabasis
