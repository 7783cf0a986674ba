#include "content/TokenReader.hpp"

#include "ai/tokens/TokenPool.hpp"

namespace anabasis {
namespace {

using Nested = ConditionType::Nested;

std::vector<TokenConditionPtr> readEach(const Value& list, const Nested& nested) {
  std::vector<TokenConditionPtr> parts;
  for (const Value& item : list.items()) {
    parts.push_back(nested(item));
  }
  return parts;
}

TokenConditionPtr readChance(const Value& value, const Nested& /*nested*/) {
  Fields fields{value};
  const float probability = fields.required("probability").number(0.0F, 1.0F);
  const Ticks window = fields.duration("window", ticksPerSecond, 0.1F);
  const auto salt = static_cast<std::uint64_t>(fields.integer("roll", 0, 0));
  fields.finish();
  return conditions::chance(probability, window, salt);
}

template <class Read>
auto readPerDifficulty(const Value& value, Read read) {
  PerDifficulty<decltype(read(value))> result;
  if (!value.is(Value::Type::Object)) {
    result.figures.fill(read(value));
    return result;
  }
  Fields fields{value};
  for (std::size_t index = 0; index < difficultyNames.size(); ++index) {
    result.figures.at(index) = read(fields.required(difficultyNames.at(index)));
  }
  fields.finish();
  return result;
}

Name readTag(const Value& value) {
  const std::string& text = value.text();
  if (!text.starts_with("AIToken.") || text.ends_with('.') ||
      text.find("..") != std::string::npos) {
    value.fail(R"(a tag is a dotted name under "AIToken", such as "AIToken.Attack.Melee")");
  }
  return value.name();
}

}  // namespace

std::vector<ConditionType> standardConditions() {
  using namespace conditions;
  return {
      {"and",
       [](const Value& list, const Nested& nested) { return allOf(readEach(list, nested)); }},
      {"or", [](const Value& list, const Nested& nested) { return anyOf(readEach(list, nested)); }},
      {"not", [](const Value& part, const Nested& nested) { return negated(nested(part)); }},
      {"distance",
       [](const Value& tiles, const Nested&) { return withinDistance(tiles.number(0)); }},
      {"angle", [](const Value& full, const Nested&) { return inFrontCone(full.number(0, 360)); }},
      {"chance", readChance},
      {"recentlyHurt",
       [](const Value& time, const Nested&) { return recentlyHurt(time.duration()); }},
      {"inFairZone",
       [](const Value& wanted, const Nested&) {
         return wanted.boolean() ? inFairZone() : negated(inFairZone());
       }},
  };
}

TokenConditionPtr readCondition(const Value& value, const Vocabulary& vocabulary) {
  const Nested nested = [&](const Value& part) { return readCondition(part, vocabulary); };
  const auto read = [&](const Value& name, const Value& argument) {
    const ConditionType& type = lookUp(vocabulary.conditions, "condition", name);
    const TokenConditionPtr condition = type.read(argument, nested);
    return condition->spelling().empty() ? conditions::named(type.name, condition) : condition;
  };
  if (value.is(Value::Type::Text)) {
    return read(value, Value{Value::Type::Boolean, value.place(), 1.0});
  }
  if (value.members().size() != 1) {
    value.fail(R"(a condition has exactly one key; join several with "and" or "or")");
  }
  const Value& argument = value.members().front();
  const Value name{Value::Type::Text, argument.place(), 0.0, argument.key()};
  return read(name, argument);
}

PerDifficulty<int> readTokenCounts(const Value& value) {
  return readPerDifficulty(
      value, [](const Value& count) { return count.integer(0, TokenPool::maxTokens); });
}

TokenRules readTokenRules(const Value& file, const Vocabulary& vocabulary) {
  Fields fields{file};
  fields.format();
  AITokenData data{.tag = readTag(fields.required("tag"))};
  data.lease = fields.duration("lease", data.lease, 1.0F);
  if (const Value* condition = fields.optional("acquire")) {
    data.acquireCondition = readCondition(*condition, vocabulary);
  }
  if (const Value* condition = fields.optional("preempt")) {
    data.preemptCondition = readCondition(*condition, vocabulary);
  }
  const PerDifficulty<int> counts = readTokenCounts(fields.required("count"));
  PerDifficulty<Ticks> cooldowns;
  if (const Value* cooldown = fields.optional("cooldown")) {
    cooldowns = readPerDifficulty(*cooldown, [](const Value& time) { return time.duration(); });
  }
  fields.finish();

  TokenRules rules;
  for (std::size_t index = 0; index < difficultyNames.size(); ++index) {
    data.count = counts.figures.at(index);
    data.cooldown = cooldowns.figures.at(index);
    rules.figures.at(index) = data;
  }
  return rules;
}

}  // namespace anabasis
