#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "ai/tasks/PriorityTask.hpp"
#include "components/planning/ActionExecutor.hpp"
#include "content/definition/DefinitionBuilder.hpp"
#include "content/definition/TreeWords.hpp"
#include "data/Fields.hpp"

namespace anabasis {

/// A key of a definition that adds components.
struct PartType {
  std::string name;
  std::function<void(const Value&, DefinitionBuilder&)> read;
  /// Other parts that it must come with, and ones that it cannot.
  std::vector<std::string> needs;
  std::vector<std::string> excludes;
  /// Earlier parts whose results it looks up in the draft.
  std::vector<std::string> buildsOn;
};

struct AttackType {
  std::string name;
  AttackSpec defaults;
  /// Reads the keys of its own. The common ones are in the spec already.
  std::function<Builder(Fields&, const AttackSpec&)> read;
};

using TaskMaker = std::function<std::unique_ptr<PriorityTask>()>;

struct TaskType {
  std::string name;
  int defaultPriority = 0;
  std::function<TaskMaker(Fields&, int priority, const DefinitionBuilder&)> read;
};

struct ConditionType {
  /// Reads a condition nested in this one.
  using Nested = std::function<TokenConditionPtr(const Value&)>;

  std::string name;
  std::function<TokenConditionPtr(const Value& argument, const Nested&)> read;
};

/// A way to carry out a planner's action: the "type" of the action's "do".
struct PlanActionType {
  std::string name;
  /// Reads the other keys of "do". The domain has its facts already.
  std::function<ExecutorMaker(Fields&, const PlanningDomain&, const DefinitionBuilder&)> read;
};

std::vector<PlanActionType> standardPlanActions();

/// The words that content files can use, each tied to the C++ that carries it out. A program adds
/// its own by appending rows before it loads the content.
struct Vocabulary {
  /// In the order in which their components are added.
  std::vector<PartType> parts;
  std::vector<AttackType> attacks;
  std::vector<TaskType> tasks;
  std::vector<ConditionType> conditions;
  std::vector<TreeActionType> treeActions = standardTreeActions();
  std::vector<TreeComponentType> treeComponents = standardTreeComponents();
  std::vector<FactType> facts = standardFacts();
  std::vector<PlanActionType> planActions = standardPlanActions();

  static Vocabulary standard();
};

std::vector<PartType> creatureParts();
std::vector<PartType> fixtureParts();
PartType heroPart();
PartType navigationPart();
std::vector<AttackType> standardAttacks();
std::vector<TaskType> standardTasks();
std::vector<ConditionType> standardConditions();

template <class Row>
std::vector<std::string> namesOf(const std::vector<Row>& table) {
  std::vector<std::string> names;
  names.reserve(table.size());
  for (const Row& row : table) {
    names.push_back(row.name);
  }
  return names;
}

/// The row that `name` names. `what` is the table's noun, for the error.
template <class Row>
const Row& lookUp(const std::vector<Row>& table, std::string_view what, const Value& name) {
  return table[name.indexIn(what, namesOf(table))];
}

}  // namespace anabasis
