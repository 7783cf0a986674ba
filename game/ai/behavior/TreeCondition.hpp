#pragma once

#include <cstdint>
#include <memory>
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

/// Finds one type of component on an entity. Returns null when the entity has none.
using ComponentFinder = const Component* (*)(const Entity&);
using FieldReader = FieldValue (*)(const Component&);
/// For a component whose fields differ from one creature to the next.
using KeyedFieldReader = FieldValue (*)(const Component&, const Name& field);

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
  /// The field to compare with. If null, `constant` is the operand.
  FieldReader otherField = nullptr;
  FieldValue constant;
  /// The test as written in the file, without the type: "currentHealth < 15".
  std::string spelling;

  /// Used in place of `field` and `otherField`.
  struct Keyed {
    KeyedFieldReader read = nullptr;
    Name key;
    /// If empty, `constant` is the operand.
    Name otherKey;
  };
  std::shared_ptr<const Keyed> keyed;

  FieldValue valueIn(const Component& component) const {
    return field != nullptr ? field(component) : keyed->read(component, keyed->key);
  }
  bool comparesTwoFields() const {
    return otherField != nullptr || (keyed && !keyed->otherKey.empty());
  }
  FieldValue operandIn(const Component& component) const;

  /// The two values that a test compared, stored compactly: a number as it is, a boolean as 0 or 1,
  /// and contents as their count, or -1 for null. A name does not fit, and is 0.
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
  /// Tests on the fields of the `present` component.
  std::vector<FieldTest> tests;

  /// The names of the `present` and `absent` components. Each is empty if not asked for. A name
  /// with no finder is that of a part in the creature's file.
  Name presentName;
  Name absentName;
  /// One of those names has no finder, because it is that of a part in the creature's file.
  bool namesAPart = false;

  struct Verdict {
    bool holds = false;
    /// How many tests ran. Testing stops at the first failure, and none runs if the `present` or
    /// `absent` check fails.
    std::uint8_t testsMade = 0;
  };

  bool holdsFor(const Entity& entity) const { return judge(entity, {}).holds; }
  /// Evaluates the condition, and records what each test compared in `readings`, as many as fit.
  Verdict judge(const Entity& entity, std::span<FieldTest::Reading> readings) const;
};

}  // namespace anabasis
