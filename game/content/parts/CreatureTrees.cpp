#include "content/parts/CreatureTrees.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "ai/behavior/TreeTests.hpp"
#include "components/behavior/MemoryComponent.hpp"
#include "content/Content.hpp"
#include "content/trees/TreeConditionReader.hpp"
#include "content/trees/TreeReader.hpp"
#include "content/trees/TreeShelf.hpp"
#include "data/Spelling.hpp"

namespace anabasis {

namespace {

void checkAttacks(const TreeNeeds& needs, const DefinitionBuilder& builder, Faults& faults) {
  const std::string_view kind = builder.definition.identity.kind.text();
  std::vector<std::string> answered;
  std::vector<std::string> names;
  for (const DefinitionBuilder::Attack& attack : builder.attacks) {
    if (attack.spec.follows.empty()) {
      answered.emplace_back(attack.spec.event.text());
      names.emplace_back(attack.spec.name.text());
    }
  }
  for (const auto& [event, leaf] : needs.attacks) {
    if (std::ranges::count(answered, event) == 0) {
      faults.add(leaf, fmt::format(R"(no attack of "{}" listens to this leaf: {})", kind,
                                   unknownName("event", event, answered)));
    }
  }
  for (const auto& [name, leaf] : needs.attackNames) {
    if (std::ranges::count(names, name) == 0) {
      faults.add(leaf, fmt::format(R"("{}" has no such attack: {})", kind,
                                   unknownName("attack", name, names)));
    }
  }
}

/// A creature with no memory at all only fails a test of it.
void checkMemories(const TreeNeeds& needs, const DefinitionBuilder& builder, Faults& faults) {
  const auto* memory = builder.definition.find<MemorySettings>();
  if (memory == nullptr) {
    return;
  }
  std::vector<std::string> names;
  for (const MemorySettings::Slot& slot : memory->slots) {
    names.emplace_back(slot.name.text());
  }
  const std::string_view kind = builder.definition.identity.kind.text();
  for (const TreeNeeds::Memory& use : needs.memories) {
    const auto index = static_cast<std::size_t>(std::ranges::find(names, use.name) - names.begin());
    if (index == names.size()) {
      faults.add(use.place, fmt::format(R"("{}" has no such memory: {})", kind,
                                        unknownName("memory", use.name, names)));
    } else if (const bool isBoolean = memory->slots[index].isBoolean;
               use.isBoolean.value_or(isBoolean) != isBoolean) {
      faults.add(use.place, fmt::format(R"(in the memory of "{}", "{}" is {})", kind, use.name,
                                        isBoolean ? "true or false" : "a number"));
    }
  }
}

/// A tree that is written in the creature's file is given "acting" unasked.
void checkTreeNeeds(const TreeNeeds& needs, bool isInPlace, const DefinitionBuilder& builder) {
  Faults faults;
  for (const auto& [part, leaf] : needs.parts) {
    if (!builder.definition.has(part) && !(isInPlace && part == "acting")) {
      faults.add(leaf, fmt::format(R"(this leaf needs "{}", which "{}" lacks)", part,
                                   builder.definition.identity.kind.text()));
    }
  }
  checkAttacks(needs, builder, faults);
  checkMemories(needs, builder, faults);
  for (const Value& kind : needs.kinds) {
    faults.attempt([&] {
      std::vector<std::string> kinds = builder.content.files().namesIn("creatures");
      std::ranges::copy(builder.content.files().namesIn("objects"), std::back_inserter(kinds));
      if (std::ranges::count(kinds, kind.text()) == 0) {
        kind.fail(unknownName("kind", kind.text(), kinds));
      }
    });
  }
  faults.throwIfAny();
}

Value nodeOf(const std::string& name, Value body) {
  Value node{Value::Type::Object, body.place()};
  node.set(name, std::move(body));
  return node;
}

}  // namespace

std::shared_ptr<const BehaviorTree> readCreatureTree(const Value& tree,
                                                     const DefinitionBuilder& builder) {
  if (!tree.is(Value::Type::Object)) {
    const LoadedTree& loaded = builder.content.treeNamed(tree);
    checkTreeNeeds(loaded.needs, false, builder);
    return loaded.tree;
  }
  TreeShelf shelf{builder.content.files()};
  const LoadedTree loaded = readTree({}, tree, builder.content.vocabulary(), shelf);
  checkTreeNeeds(loaded.needs, true, builder);
  builder.needsActing = true;
  return loaded.tree;
}

std::shared_ptr<const BehaviorTree> readMoveAsTree(const std::string& leaf, Fields& fields,
                                                   std::initializer_list<std::string_view> ownKeys,
                                                   const DefinitionBuilder& builder) {
  Value keys = fields.object();
  for (const Value& member : fields.object().members()) {
    fields.optional(member.key());
    if (member.key() == "cooldown" || std::ranges::count(ownKeys, member.key()) > 0) {
      keys.erase(member.key());
    }
  }
  Value tree = nodeOf(leaf, std::move(keys));
  if (const Value* cooldown = fields.optional("cooldown")) {
    Value body = nodeOf("child", std::move(tree));
    body.set("time", *cooldown);
    tree = nodeOf("cooldown", std::move(body));
  }
  return readCreatureTree(tree, builder);
}

std::shared_ptr<const EntityCondition> readWhen(const Value* when,
                                                const DefinitionBuilder& builder) {
  if (when == nullptr) {
    return nullptr;
  }
  const std::vector<TreeComponentType> components =
      testableComponents(builder.content.vocabulary());
  std::vector<TreeCondition> tests;
  TreeNeeds needs;
  for (const Value& test :
       when->is(Value::Type::List) ? std::span{when->items()} : std::span{when, 1}) {
    Fields fields{test};
    tests.push_back(readTreeCondition(fields, components, needs));
    fields.finish();
  }
  checkTreeNeeds(needs, true, builder);
  return std::make_shared<const TreeTests>(std::move(tests));
}

}  // namespace anabasis
