#include "routes/survey/LevelSurvey.hpp"

#include <algorithm>

#include "content/Content.hpp"
#include "content/definition/PartSettings.hpp"
#include "routes/survey/Exploration.hpp"

namespace anabasis {
namespace {

using SurveyRole = LevelSurvey::Role;

std::optional<SurveyRole> surveyRoleOf(const Definition& definition, const Content& content) {
  if (const auto* pickup = definition.find<PickupSettings>()) {
    const auto item = std::ranges::find(content.items(), pickup->item, &ItemSpec::name);
    const bool isKept = item != content.items().end() && !item->isUsable();
    return isKept ? SurveyRole::Scroll : SurveyRole::Loot;
  }
  const auto* marker = definition.find<MarkerSettings>();
  if (marker == nullptr) {
    return std::nullopt;
  }
  switch (marker->role) {
    case MarkerComponent::Role::Exit:
      return SurveyRole::Exit;
    case MarkerComponent::Role::Checkpoint:
      return SurveyRole::Checkpoint;
    case MarkerComponent::Role::Secret:
      return SurveyRole::Secret;
    case MarkerComponent::Role::Sign:
      break;
  }
  return std::nullopt;
}

void countCast(const Level& level, LevelSurvey& survey) {
  for (const Spawn& spawn : level.spawns) {
    const Definition& definition = *spawn.definition;
    if (definition.find<TaskList>() != nullptr) {
      ++survey.cast[definition.identity.kind];
    }
    if (definition.find<NpcSettings>() != nullptr) {
      survey.npcs.push_back({definition.identity.kind, spawn.foot});
    }
  }
}

/// Adds the survey's goals, and returns the prize that each is.
std::vector<int> listGoals(const Content& content, const Level& level,
                           const routes::LevelModel& levelModel, LevelSurvey& survey) {
  std::vector<Box> secrets;
  for (const Spawn& spawn : level.spawns) {
    if (spawn.definition->isSecret) {
      secrets.push_back(Box::standingAt(spawn.foot, spawn.definition->size));
    }
  }
  std::vector<int> prizes;
  for (int number = 0; number < static_cast<int>(levelModel.prizes.size()); ++number) {
    const Spawn& spawn = level.spawns[levelModel.prize(number).spawn];
    const Box box = Box::standingAt(spawn.foot, spawn.definition->size);
    if (const auto role = surveyRoleOf(*spawn.definition, content)) {
      prizes.push_back(number);
      survey.goals.push_back({.id = spawn.label,
                              .kind = spawn.definition->identity.kind,
                              .role = *role,
                              .foot = spawn.foot,
                              .isHidden = std::ranges::any_of(secrets, [&box](const Box& secret) {
                                return secret.overlaps(box);
                              })});
    }
  }
  return prizes;
}

void addDeadEnds(const std::vector<Vec2>& ends, LevelSurvey& survey) {
  const std::vector<Vec2> known = survey.deadEnds;
  for (const Vec2 end : ends) {
    if (std::ranges::none_of(known, [end](Vec2 old) { return distance(old, end) < 4; })) {
      survey.deadEnds.push_back(end);
    }
  }
}

/// Finds what each gift opens, by exploring without it.
void weighGifts(routes::MoveGraph& graph, routes::Exploration& onFoot,
                const std::vector<int>& prizes, LevelSurvey& survey) {
  for (const routes::Gift& gift : graph.level().gifts) {
    routes::Exploration without{graph, false, gift.barrier};
    LevelSurvey::Gift& found = survey.gifts.emplace_back(LevelSurvey::Gift{
        gift.item, graph.level().barrier(gift.barrier).startsShut, !without.findsAWayOut()});
    for (std::size_t index = 0; index < prizes.size(); ++index) {
      const LevelSurvey::Goal& goal = survey.goals[index];
      const bool counts =
          goal.role == SurveyRole::Secret && goal.reach == LevelSurvey::Reach::OnFoot;
      found.secrets += counts && onFoot.detourNeeds(prizes[index], gift.barrier) ? 1 : 0;
    }
    if (found.isNeeded) {
      addDeadEnds(without.placesCutOffFrom(gift.barrier), survey);
    }
  }
}

/// Notes where he can leave behind, for good, a switch without which there is no way out.
void findMissableSwitches(routes::MoveGraph& graph, LevelSurvey& survey) {
  for (int barrier = 0; barrier < static_cast<int>(graph.level().barriers.size()); ++barrier) {
    if (graph.level().barrier(barrier).switches.empty()) {
      continue;
    }
    if (routes::Exploration without{graph, false, barrier}; !without.findsAWayOut()) {
      addDeadEnds(without.placesCutOffFrom(barrier), survey);
    }
  }
}

/// Marks what is newly reached, and notes the dead ends.
void explore(routes::Exploration& exploration, LevelSurvey::Reach reach,
             const std::vector<int>& prizes, LevelSurvey& survey) {
  for (std::size_t index = 0; index < prizes.size(); ++index) {
    LevelSurvey::Goal& goal = survey.goals[index];
    if (goal.reach == LevelSurvey::Reach::Never && exploration.reaches(prizes[index])) {
      goal.reach = reach;
    }
  }
  addDeadEnds(exploration.deadEnds(), survey);
  survey.gaveUp = survey.gaveUp || exploration.gaveUp();
}

void measureRoute(const routes::LevelModel& levelModel, const std::vector<int>& prizes,
                  LevelSurvey& survey) {
  // In tiles: a checkpoint this near the route is on it.
  constexpr float aside = 3.0F;
  std::vector<Box> checkpoints;
  for (std::size_t index = 0; index < prizes.size(); ++index) {
    const LevelSurvey::Goal& goal = survey.goals[index];
    if (goal.role == SurveyRole::Checkpoint && goal.reach == LevelSurvey::Reach::OnFoot) {
      const Box& box = levelModel.prize(prizes[index]).box;
      checkpoints.push_back({box.min - Vec2{aside, 1.0F}, box.max + Vec2{aside, 0.0F}});
    }
  }
  float stretch = 0.0F;
  for (std::size_t index = 1; index < survey.route.size(); ++index) {
    const Vec2 from = survey.route[index - 1];
    const Vec2 to = survey.route[index];
    survey.routeLength += distance(from, to);
    stretch += distance(from, to);
    survey.longestStretch = std::max(survey.longestStretch, stretch);
    if (std::erase_if(checkpoints, [&](const Box& box) { return box.entryOf(from, to); }) > 0) {
      stretch = 0.0F;
    }
  }
}

}  // namespace

int LevelSurvey::count(Role role) const {
  return static_cast<int>(std::ranges::count(goals, role, &Goal::role));
}

LevelSurvey surveyLevel(const Content& content, const Level& level) {
  LevelSurvey survey;
  countCast(level, survey);
  const routes::LevelModel levelModel{level};
  const std::vector<int> prizes = listGoals(content, level, levelModel, survey);
  routes::MoveGraph graph{levelModel};

  routes::Exploration onFoot{graph, false};
  explore(onFoot, LevelSurvey::Reach::OnFoot, prizes, survey);
  survey.route = onFoot.routeToExit();
  measureRoute(levelModel, prizes, survey);
  if (!survey.route.empty() && !survey.gaveUp) {
    weighGifts(graph, onFoot, prizes, survey);
    findMissableSwitches(graph, survey);
  }
  for (const LevelSurvey::Goal& goal : survey.goals) {
    if (goal.role == SurveyRole::Exit && !goal.isInReach() && !survey.nearestMiss) {
      survey.nearestMiss = onFoot.nearestTo(goal.foot);
    }
  }
  if (!survey.gaveUp &&
      std::ranges::count(survey.goals, LevelSurvey::Reach::Never, &LevelSurvey::Goal::reach) > 0) {
    routes::Exploration winged{graph, true};
    explore(winged, LevelSurvey::Reach::WithSandals, prizes, survey);
  }
  return survey;
}

}  // namespace anabasis
