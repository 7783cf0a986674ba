#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "ai/behavior/BehaviorTree.hpp"
#include "data/Fields.hpp"

namespace anabasis {

/// What a tree asks of any creature that runs it.
struct TreeNeeds {
  struct Need {
    std::string name;
    /// The leaf that needs it.
    Place place;
  };

  std::vector<Need> parts;
  /// Events that one of its attacks must answer.
  std::vector<Need> attacks;
  /// Attacks that it asks for by name.
  std::vector<Need> attackNames;
  struct Memory {
    std::string name;
    Place place;
    /// Whether it is used as a boolean or as a number. None if either would do.
    std::optional<bool> isBoolean;
  };
  std::vector<Memory> memories;
  /// Kinds that it summons, or goes to.
  std::vector<Value> kinds;
};

struct LoadedTree {
  std::shared_ptr<const BehaviorTree> tree;
  TreeNeeds needs;
};

/// A game action that a tree can have as a leaf.
struct TreeActionType {
  std::string name;
  /// The parts of a creature that it works through.
  std::vector<std::string> parts;
  std::function<std::unique_ptr<const TreeAction>(Fields&, TreeNeeds&)> read;
};

struct TreeFieldType {
  std::string name;
  FieldReader read = nullptr;
  /// Any value of the field's type.
  FieldValue example;
};

/// A component that a tree's conditions can ask about.
struct TreeComponentType {
  std::string name;
  ComponentFinder find = nullptr;
  std::vector<TreeFieldType> fields;
  /// If set, any name is a field. It is checked against each creature that runs the tree.
  KeyedFieldReader keyed = nullptr;
};

std::vector<TreeActionType> standardTreeActions();
std::vector<TreeComponentType> standardTreeComponents();

}  // namespace anabasis
