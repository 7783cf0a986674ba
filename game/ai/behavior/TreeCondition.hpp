#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "core/Name.hpp"

namespace anabasis {

class Component;
class Entity;

/// How many things a collection holds. An object counts as one, or as nothing at all when null.
using Contents = std::optional<std::size_t>;
using FieldValue = std::variant<float, bool, Name, Contents>;

/// Null when the entity has no such component.
using ComponentFinder = const Component* (*)(const Entity&);
using FieldReader = FieldValue (*)(const Component&);

/// One entry of a condition's "values". Its operator and its operand fit the field's type.
struct FieldTest {
  enum class Operator : std::uint8_t {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Null,
    Exists,
    Empty,
    NonEmpty
  };

  FieldReader field = nullptr;
  Operator comparison = Operator::Equal;
  /// The operand is this other field or, if that is null, the constant.
  FieldReader otherField = nullptr;
  FieldValue constant;

  bool holdsFor(const Component& component) const;
};

/// What a `condition` or a `guard` asks of an entity. Each part that is given must hold.
struct TreeCondition {
  ComponentFinder present = nullptr;
  ComponentFinder absent = nullptr;
  /// On the fields of the component that must be present.
  std::vector<FieldTest> tests;

  bool holdsFor(const Entity& entity) const;
};

}  // namespace anabasis
