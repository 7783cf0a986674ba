#include "ai/behavior/TreeCondition.hpp"

#include "entities/PartList.hpp"

namespace anabasis {
namespace {

/// Compares two values as numbers (see FieldTest::Reading). Used for every type but Name.
inline bool compareReadings(float value, FieldTest::Operator comparison, float operand) {
  using enum FieldTest::Operator;
  switch (comparison) {
    case Equal:
      return value == operand;
    case NotEqual:
      return value != operand;
    case Less:
      return value < operand;
    case LessOrEqual:
      return value <= operand;
    case Greater:
      return value > operand;
    case GreaterOrEqual:
      return value >= operand;
    case Null:
      return value < 0.0F;
    case Exists:
      return value >= 0.0F;
    case Empty:
      return value <= 0.0F;
    case NonEmpty:
      return value > 0.0F;
  }
  return false;
}

float asReading(const FieldValue& value) {
  if (const auto* number = std::get_if<float>(&value)) {
    return *number;
  }
  if (const auto* truth = std::get_if<bool>(&value)) {
    return *truth ? 1.0F : 0.0F;
  }
  if (const auto* contents = std::get_if<Contents>(&value)) {
    return contents->has_value() ? static_cast<float>(contents->value_or(0)) : -1.0F;
  }
  return 0.0F;
}

bool testValue(const FieldTest& test, const FieldValue& value, const Component& component,
               FieldTest::Reading& reading) {
  const FieldValue operand = test.operandIn(component);
  if (std::holds_alternative<Name>(value)) {
    return (value == operand) == (test.comparison == FieldTest::Operator::Equal);
  }
  reading = {asReading(value), asReading(operand)};
  return compareReadings(reading.field, test.comparison, reading.operand);
}

/// Most tests are of a number against a constant, and that case is small enough to inline.
inline bool testField(const FieldTest& test, const Component& component,
                      FieldTest::Reading& reading) {
  if (test.field == nullptr) {
    return testValue(test, test.valueIn(component), component, reading);
  }
  const FieldValue value = test.field(component);
  const auto* number = std::get_if<float>(&value);
  const auto* constant = std::get_if<float>(&test.constant);
  if (number == nullptr || constant == nullptr || test.otherField != nullptr) {
    return testValue(test, value, component, reading);
  }
  reading = {*number, *constant};
  return compareReadings(*number, test.comparison, *constant);
}

bool partsAllow(const TreeCondition& condition, const Entity& entity) {
  const bool wantsOne = condition.present == nullptr && !condition.presentName.empty();
  return (!wantsOne || hasPart(entity, condition.presentName)) &&
         (condition.absent != nullptr || !hasPart(entity, condition.absentName));
}

}  // namespace

FieldValue FieldTest::operandIn(const Component& component) const {
  if (!comparesTwoFields()) {
    return constant;
  }
  return otherField != nullptr ? otherField(component) : keyed->read(component, keyed->otherKey);
}

bool FieldTest::holdsFor(const Component& component) const {
  Reading unwanted;
  return testField(*this, component, unwanted);
}

TreeCondition::Verdict TreeCondition::judge(const Entity& entity,
                                            std::span<FieldTest::Reading> readings) const {
  if ((absent != nullptr && absent(entity) != nullptr) ||
      (namesAPart && !partsAllow(*this, entity))) {
    return {false};
  }
  if (present == nullptr) {
    return {true};
  }
  const Component* component = present(entity);
  if (component == nullptr) {
    return {false};
  }
  std::uint8_t made = 0;
  FieldTest::Reading unwanted;
  for (const FieldTest& test : tests) {
    FieldTest::Reading& reading = made < readings.size() ? readings[made] : unwanted;
    ++made;
    if (!testField(test, *component, reading)) {
      return {false, made};
    }
  }
  return {true, made};
}

}  // namespace anabasis
