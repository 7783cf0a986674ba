#include "content/definition/DefinitionBuilder.hpp"

#include <fmt/format.h>

#include "components/behavior/ActingComponent.hpp"
#include "components/behavior/SummonerComponent.hpp"
#include "data/Spelling.hpp"

namespace anabasis {
namespace {

Name requireShort(const Name& name, const Value& where) {
  constexpr std::size_t longest = 40;
  if (name.text().size() > longest) {
    where.fail(fmt::format("this name must be at most {} bytes long", longest));
  }
  return name;
}

}  // namespace

const AttackSpec& DefinitionBuilder::attackAnswering(const Name& event, const Value& where) const {
  std::vector<std::string> answered;
  for (const Attack& attack : attacks) {
    if (attack.spec.event == event) {
      return attack.spec;
    }
    answered.emplace_back(attack.spec.event.text());
  }
  where.fail("no attack listens to this task: " + unknownName("event", event.text(), answered));
}

void DefinitionBuilder::addActing(Ticks cryLasts) {
  definition.builders.emplace_back([cryLasts](Entity& entity, const SpawnContext& context) {
    if (entity.find<ActingComponent>() == nullptr) {
      entity.add<ActingComponent>(cryLasts);
      entity.add<SummonerComponent>(context.spawner);
    }
  });
}

Name readShortName(const Value& value) {
  return requireShort(value.name(), value);
}

Name shortKeyOf(const Value& member) {
  return requireShort(member.keyName(), member);
}

std::vector<std::string> readTexts(const std::vector<Value>& items) {
  std::vector<std::string> texts;
  texts.reserve(items.size());
  for (const Value& item : items) {
    texts.push_back(item.text());
  }
  return texts;
}

}  // namespace anabasis
