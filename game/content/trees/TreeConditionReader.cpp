#include "content/trees/TreeConditionReader.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <sstream>

#include <fmt/format.h>

#include "content/definition/Vocabulary.hpp"
#include "data/Spelling.hpp"

namespace anabasis {
namespace {

using TestOperator = FieldTest::Operator;

/// The words of "V currentHealth < 15". Each carries the source location of the whole test.
struct TestWords {
  Value type;
  Value field;
  Value comparison;
  /// Everything after the operator, so that a text operand may contain spaces.
  Value operand;
};

TestWords splitTest(const Value& entry) {
  std::istringstream text{entry.text()};
  std::string type;
  std::string field;
  std::string comparison;
  std::string operand;
  if (!(text >> type >> field >> comparison)) {
    entry.fail(R"(a test reads "type field operator operand", as in "V currentHealth < 15")");
  }
  std::getline(text >> std::ws, operand);
  operand.erase(operand.find_last_not_of(" \t") + 1);
  const auto word = [&entry](const std::string& part) {
    return Value{Value::Type::Text, entry.place(), 0.0, part};
  };
  return {word(type), word(field), word(comparison), word(operand)};
}

std::string_view describeField(const TreeFieldType& field) {
  constexpr std::array<std::string_view, std::variant_size_v<FieldValue>> nouns{
      "a number", "true or false", "text", "an object or a collection"};
  return nouns.at(field.example.index());
}

TestOperator readTestOperator(const Value& word, const TreeFieldType& field) {
  using enum FieldTest::Operator;
  struct Row {
    std::string name;
    TestOperator comparison;
  };
  std::vector<Row> fitting{{"==", Equal}, {"=", Equal}, {"!=", NotEqual}, {"!", NotEqual}};
  if (std::holds_alternative<float>(field.example)) {
    fitting.insert(fitting.end(),
                   {{"<", Less}, {"<=", LessOrEqual}, {">", Greater}, {">=", GreaterOrEqual}});
  } else if (std::holds_alternative<Contents>(field.example)) {
    fitting = {{"null", Null}, {"exists", Exists}, {"empty", Empty}, {"nonEmpty", NonEmpty}};
  }
  try {
    return lookUp(fitting, "operator", word).comparison;
  } catch (const DataError& error) {
    throw DataError{
        std::vector{fmt::format(R"({} ("{}" is {}, and takes {}))", error.what(), field.name,
                                describeField(field), fmt::join(namesOf(fitting), " "))}};
  }
}

float readTestNumber(const Value& operand) {
  std::string_view digits = operand.text();
  if (digits.ends_with('f') || digits.ends_with('F')) {
    digits.remove_suffix(1);
  }
  float number = 0.0F;
  const char* last = digits.data() + digits.size();
  const auto [end, error] = std::from_chars(digits.data(), last, number);
  if (error != std::errc{} || end != last || !std::isfinite(number)) {
    operand.fail(fmt::format(R"("{:.80}" is not a number)", operand.text()));
  }
  return number;
}

FieldValue readTestConstant(const Value& operand, const TreeFieldType& field) {
  if (std::holds_alternative<float>(field.example)) {
    return readTestNumber(operand);
  }
  if (std::holds_alternative<bool>(field.example)) {
    return operand.choice<bool>("truth value", {{"true", true}, {"false", false}});
  }
  return operand.name();
}

/// A memory has no type until it meets a creature, so the test is typed by its operand.
FieldTest readKeyedTest(const Value& entry, KeyedFieldReader read, TreeNeeds& needs) {
  const TestWords words = splitTest(entry);
  const bool hasTwoFields = words.type.choice<bool>("type of test", {{"V", false}, {"F", true}});
  const std::string operand = lowerCase(words.operand.text());
  const bool isBoolean = !hasTwoFields && (operand == "true" || operand == "false");
  const TreeFieldType field{words.field.text(), nullptr,
                            isBoolean ? FieldValue{false} : FieldValue{0.0F}};
  FieldTest test{.comparison = readTestOperator(words.comparison, field),
                 .spelling = fmt::format("{} {} {}", field.name, words.comparison.text(),
                                         words.operand.text()),
                 .keyed = std::make_shared<const FieldTest::Keyed>(FieldTest::Keyed{
                     read, words.field.name(), hasTwoFields ? words.operand.name() : Name{}})};
  if (hasTwoFields) {
    needs.memories.push_back({field.name, entry.place()});
    needs.memories.push_back({words.operand.text(), entry.place()});
  } else {
    test.constant = readTestConstant(words.operand, field);
    needs.memories.push_back({field.name, entry.place(), isBoolean});
  }
  return test;
}

FieldTest readFieldTest(const Value& entry, const TreeComponentType& component) {
  const TestWords words = splitTest(entry);
  const char type = words.type.choice<char>("type of test", {{"V", 'V'}, {"F", 'F'}, {"N", 'N'}});
  const TreeFieldType& field = lookUp(component.fields, "field", words.field);
  FieldTest test{field.read, readTestOperator(words.comparison, field)};

  const bool needsOperand = !std::holds_alternative<Contents>(field.example);
  if ((type != 'N') != needsOperand || words.operand.text().empty() == needsOperand) {
    entry.fail(fmt::format(
        R"("{}" goes with {})", words.comparison.text(),
        needsOperand ? "the type V or F, and an operand" : "the type N, and no operand"));
  }
  if (type == 'V') {
    test.constant = readTestConstant(words.operand, field);
  } else if (type == 'F') {
    const TreeFieldType& other = lookUp(component.fields, "field", words.operand);
    if (other.example.index() != field.example.index()) {
      entry.fail(fmt::format(R"("{}" is {}, but "{}" is {})", field.name, describeField(field),
                             other.name, describeField(other)));
    }
    test.otherField = other.read;
  }
  test.spelling = fmt::format("{} {}{}{}", field.name, words.comparison.text(),
                              needsOperand ? " " : "", words.operand.text());
  return test;
}

}  // namespace

Value withoutModule(const Value& name) {
  const std::string& text = name.text();
  return {Value::Type::Text, name.place(), 0.0, text.substr(text.find(':') + 1)};
}

std::vector<TreeComponentType> testableComponents(const Vocabulary& vocabulary) {
  std::vector<TreeComponentType> components = vocabulary.treeComponents;
  for (const PartType& part : vocabulary.parts) {
    if (std::ranges::none_of(components, [&](const TreeComponentType& known) {
          return lowerCase(known.name) == lowerCase(part.name);
        })) {
      components.push_back({part.name});
    }
  }
  return components;
}

TreeCondition readTreeCondition(Fields& fields, const std::vector<TreeComponentType>& components) {
  TreeNeeds unchecked;
  return readTreeCondition(fields, components, unchecked);
}

TreeCondition readTreeCondition(Fields& fields, const std::vector<TreeComponentType>& components,
                                TreeNeeds& needs) {
  constexpr std::size_t mostTests = 64;
  const Value* present = fields.optional("componentPresent");
  const Value* absent = fields.optional("componentAbsent");
  const std::vector<Value>& entries = fields.items("values");
  if (absent == nullptr || !entries.empty()) {
    fields.required("componentPresent");
  }
  if (entries.size() > mostTests) {
    entries[mostTests].fail(fmt::format("a condition has at most {} values", mostTests));
  }

  TreeCondition condition;
  Faults faults;
  if (absent != nullptr) {
    faults.attempt([&] {
      const TreeComponentType& component = lookUp(components, "component", withoutModule(*absent));
      condition.absent = component.find;
      condition.namesAPart = component.find == nullptr;
      condition.absentName = Name{component.name};
    });
  }
  if (present != nullptr) {
    faults.attempt([&] {
      const TreeComponentType& component = lookUp(components, "component", withoutModule(*present));
      condition.present = component.find;
      condition.namesAPart = condition.namesAPart || component.find == nullptr;
      condition.presentName = Name{component.name};
      for (const Value& entry : entries) {
        faults.attempt([&] {
          condition.tests.push_back(component.keyed != nullptr
                                        ? readKeyedTest(entry, component.keyed, needs)
                                        : readFieldTest(entry, component));
        });
      }
    });
  }
  faults.throwIfAny();
  return condition;
}

}  // namespace anabasis
