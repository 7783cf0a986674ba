#include "ai/behavior/TreeCondition.hpp"

namespace anabasis {
namespace {

bool compareField(const FieldValue& value, FieldTest::Operator comparison,
                  const FieldValue& operand) {
  using Operator = FieldTest::Operator;
  switch (comparison) {
    case Operator::Equal:
      return value == operand;
    case Operator::NotEqual:
      return !(value == operand);
    case Operator::Less:
      return std::get<float>(value) < std::get<float>(operand);
    case Operator::LessOrEqual:
      return std::get<float>(value) <= std::get<float>(operand);
    case Operator::Greater:
      return std::get<float>(value) > std::get<float>(operand);
    case Operator::GreaterOrEqual:
      return std::get<float>(value) >= std::get<float>(operand);
    case Operator::Null:
      return !std::get<Contents>(value).has_value();
    case Operator::Exists:
      return std::get<Contents>(value).has_value();
    case Operator::Empty:
      return std::get<Contents>(value).value_or(0) == 0;
    case Operator::NonEmpty:
      return std::get<Contents>(value).value_or(0) > 0;
  }
  return false;
}

}  // namespace

bool FieldTest::holdsFor(const Component& component) const {
  const FieldValue value = field(component);
  return otherField != nullptr ? compareField(value, comparison, otherField(component))
                               : compareField(value, comparison, constant);
}

bool TreeCondition::holdsFor(const Entity& entity) const {
  if (absent != nullptr && absent(entity) != nullptr) {
    return false;
  }
  if (present == nullptr) {
    return true;
  }
  const Component* component = present(entity);
  if (component == nullptr) {
    return false;
  }
  for (const FieldTest& test : tests) {
    if (!test.holdsFor(*component)) {
      return false;
    }
  }
  return true;
}

}  // namespace anabasis
