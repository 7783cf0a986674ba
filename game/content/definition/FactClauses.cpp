#include "content/definition/FactClauses.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include <fmt/format.h>

#include "data/Spelling.hpp"

namespace anabasis {

namespace {

constexpr std::size_t maxClauses = 64;
constexpr int largestOperand = 1'000'000;

/// In the order of FactTest::Comparison.
constexpr std::array<std::string_view, 6> comparisonSigns{"==", "!=", "<", "<=", ">", ">="};

/// A parsed "fact sign operand", written with or without spaces.
struct Clause {
  std::size_t fact;
  std::string_view sign;
  std::int32_t operand;
};

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

std::size_t findFact(std::string_view name, const Value& where, const PlanningDomain& domain) {
  std::vector<std::string> names;
  for (const PlanningDomain::Fact& fact : domain.facts) {
    if (fact.name.text() == name) {
      return names.size();
    }
    names.emplace_back(fact.name.text());
  }
  where.fail(unknownName("fact", name, names));
}

std::int32_t readOperand(std::string_view text, const PlanningDomain::Fact& fact,
                         const Value& where) {
  if (fact.isBoolean) {
    const std::string word = lowerCase(text);
    if (word != "true" && word != "false") {
      where.fail(fmt::format(R"("{}" is true or false, so it cannot go with "{}")",
                             fact.name.text(), text));
    }
    return word == "true" ? 1 : 0;
  }
  double number = 0.0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size() || number != std::floor(number) ||
      std::abs(number) > largestOperand) {
    where.fail(fmt::format(R"("{}" needs a whole number from -{} to {}, not "{}")",
                           fact.name.text(), largestOperand, largestOperand, text));
  }
  return static_cast<std::int32_t>(number);
}

struct ClauseWords {
  std::string_view fact;
  std::string_view sign;
  std::string_view operand;
};

ClauseWords splitClause(const Value& value) {
  const std::string_view text = value.text();
  std::size_t start = text.find_first_of("=!<>");
  if (start == std::string_view::npos || start == 0) {
    value.fail(R"(this must read "fact sign value", as in "battery > 1" or "battery -= 1")");
  }
  const std::size_t end = std::min(text.find_first_not_of("=!<>", start), text.size());
  start -= text[start - 1] == '+' || text[start - 1] == '-' ? 1U : 0U;
  return {trimmed(text.substr(0, start)), text.substr(start, end - start),
          trimmed(text.substr(end))};
}

Clause readClause(const Value& value, const PlanningDomain& domain) {
  const ClauseWords words = splitClause(value);
  const std::size_t fact = findFact(words.fact, value, domain);
  return {fact, words.sign, readOperand(words.operand, domain.facts[fact], value)};
}

void limitClauses(const std::vector<Value>& texts) {
  if (texts.size() > maxClauses) {
    texts[maxClauses].fail(fmt::format("a list has {} tests or effects at most", maxClauses));
  }
}

FactTest readFactTest(const Value& text, const PlanningDomain& domain) {
  const Clause clause = readClause(text, domain);
  const std::span signs{comparisonSigns.data(),
                        domain.facts[clause.fact].isBoolean ? 2 : comparisonSigns.size()};
  const auto sign = std::ranges::find(signs, clause.sign);
  if (sign == signs.end()) {
    text.fail(fmt::format(R"(a test of this fact takes {}, not "{}")", fmt::join(signs, " "),
                          clause.sign));
  }
  return {clause.fact, static_cast<FactTest::Comparison>(sign - signs.begin()), clause.operand};
}

}  // namespace

FactEffect readFactEffect(const Value& text, const PlanningDomain& domain) {
  const Clause clause = readClause(text, domain);
  if (clause.sign == "=") {
    return {clause.fact, FactEffect::Change::Set, clause.operand};
  }
  const bool isBoolean = domain.facts[clause.fact].isBoolean;
  if (isBoolean || (clause.sign != "+=" && clause.sign != "-=")) {
    text.fail(fmt::format(R"(an effect on this fact takes {}, not "{}")",
                          isBoolean ? "=" : "= += -=", clause.sign));
  }
  return {clause.fact, FactEffect::Change::Add,
          clause.sign == "+=" ? clause.operand : -clause.operand};
}

PlanningDomain::Fact factImpliedBy(const Value& text) {
  const ClauseWords words = splitClause(text);
  const std::string operand = lowerCase(words.operand);
  return {Value{Value::Type::Text, text.place(), 0.0, std::string{words.fact}}.name(),
          operand == "true" || operand == "false"};
}

std::vector<FactTest> readFactTests(const std::vector<Value>& texts, const PlanningDomain& domain) {
  limitClauses(texts);
  std::vector<FactTest> tests;
  tests.reserve(texts.size());
  for (const Value& text : texts) {
    tests.push_back(readFactTest(text, domain));
  }
  return tests;
}

std::vector<FactEffect> readFactEffects(const std::vector<Value>& texts,
                                        const PlanningDomain& domain) {
  limitClauses(texts);
  std::vector<FactEffect> effects;
  effects.reserve(texts.size());
  for (const Value& text : texts) {
    effects.push_back(readFactEffect(text, domain));
  }
  return effects;
}

std::string formatTest(const FactTest& test, const PlanningDomain& domain) {
  const PlanningDomain::Fact& fact = domain.facts[test.fact];
  return fmt::format(
      "{} {} {}", fact.name.text(), comparisonSigns.at(static_cast<std::size_t>(test.comparison)),
      fact.isBoolean ? fmt::to_string(test.operand != 0) : fmt::to_string(test.operand));
}

}  // namespace anabasis
