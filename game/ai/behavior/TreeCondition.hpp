#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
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
  /// As its file spells it, without the type: "currentHealth < 15".
  std::string spelling;

  /// What a test compared, in little room: a number as it is, a boolean as 0 or 1, and contents as
  /// their count, or -1 for null. A name does not fit, and is 0.
  struct Reading {
    float field = 0.0F;
    float operand = 0.0F;
  };

  bool holdsFor(const Component& component) const;
};

/// What a `condition` or a `guard` asks of an entity. Each part that is given must hold.
struct TreeCondition {
  ComponentFinder present = nullptr;
  ComponentFinder absent = nullptr;
  /// On the fields of the component that must be present.
  std::vector<FieldTest> tests;

  /// Of the two components. Each is empty if it is not asked for.
  Name presentName;
  Name absentName;

  struct Verdict {
    bool holds = false;
    /// It stops at the first test that fails. None is made if a component is wrong.
    std::uint8_t testsMade = 0;
  };

  bool holdsFor(const Entity& entity) const { return judge(entity, {}).holds; }
  /// Notes in `readings`, as far as they go, what each test compared.
  Verdict judge(const Entity& entity, std::span<FieldTest::Reading> readings) const;
};

}  // namespace anabasis
