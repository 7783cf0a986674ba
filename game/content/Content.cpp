#include "content/Content.hpp"

#include <algorithm>
#include <limits>

#include <fmt/format.h>

#include "content/CampaignReader.hpp"
#include "content/DefinitionReader.hpp"
#include "content/Inheritance.hpp"
#include "content/ItemReader.hpp"
#include "content/LevelFiles.hpp"
#include "content/LevelReader.hpp"
#include "content/ShippedFallback.hpp"
#include "content/trees/TreeConditionReader.hpp"
#include "content/trees/TreeReader.hpp"
#include "data/Editions.hpp"
#include "data/Spelling.hpp"

namespace anabasis {
namespace {

constexpr int maxAncestors = 16;

template <class Map>
std::vector<std::string> keysOf(const Map& map) {
  std::vector<std::string> keys;
  keys.reserve(map.size());
  for (const auto& entry : map) {
    keys.push_back(entry.first);
  }
  return keys;
}

/// A kind or an item is named after its file.
Name nameFromFile(const std::string& stem, const Value& file) {
  return readShortName(Value{Value::Type::Text, {file.place().file}, 0.0, lowerCase(stem)});
}

}  // namespace

Content::Content(ContentFiles files, Vocabulary vocabulary)
    : files_(std::move(files)), vocabulary_(std::move(vocabulary)) {
  Faults faults;
  load(faults);
  faults.throwIfAny();
}

Content::Content(ContentFiles files, Vocabulary vocabulary, Faults& faults)
    : files_(std::move(files)), vocabulary_(std::move(vocabulary)) {
  load(faults);
}

/// A faulty item or tree keeps its name, or every kind that uses it would be blamed too.
void Content::load(Faults& faults) {
  loadItems(faults);
  loadTokens(faults);
  loadTrees(faults);
  loadDefinitions(faults);
}

void Content::loadItems(Faults& faults) {
  std::vector<Value> prerequisites;
  for (const std::string& name : files_.namesIn("items")) {
    const bool isSound = faults.attempt([&] {
      const Value file = files_.read("items/" + name + ".json");
      items_.push_back(readItem(nameFromFile(name, file), file));
      prerequisites.push_back(items_.back().needs.empty() ? Value{} : *file.find("needs"));
    });
    if (!isSound) {
      items_.push_back({.name = Name{lowerCase(name).substr(0, Name::maxBytes)}});
      prerequisites.emplace_back();
    }
  }
  for (std::size_t index = 0; index < items_.size(); ++index) {
    if (!items_[index].needs.empty()) {
      faults.attempt([&] { items_[index].needs = itemNamed(prerequisites[index]); });
    }
  }
}

void Content::loadTokens(Faults& faults) {
  const auto tagOf = [](const TokenRules& rules) { return rules[Difficulty::Normal].tag; };
  std::vector<Value> files;
  for (const std::string& name : files_.namesIn("tokens")) {
    const bool isSound = faults.attempt([&] {
      const Value file = files_.read("tokens/" + name + ".json");
      TokenRules rules = readTokenRules(file, vocabulary_);
      const auto same = std::ranges::find(tokens_, tagOf(rules), tagOf);
      if (same == tokens_.end()) {
        tokens_.push_back(std::move(rules));
        files.push_back(file);
        return;
      }
      // A pool that was added to the game makes way for a mod's with the same tag.
      Value& other = files[static_cast<std::size_t>(same - tokens_.begin())];
      if (isLaterAddition(other) && !isShipped(file.place())) {
        *same = std::move(rules);
        other = file;
      } else if (!isLaterAddition(file) || isShipped(other.place())) {
        file.find("tag")->fail("another file in tokens/ already defines this tag");
      }
    });
    hasFaultyTokens_ = hasFaultyTokens_ || !isSound;
  }
}

void Content::loadTrees(Faults& faults) {
  TreeShelf shelf{files_};
  for (const std::string& name : shelf.names()) {
    LoadedTree& tree = trees_[name];
    faults.attempt([&] { tree = readTree(name, shelf.open(name), vocabulary_, shelf); });
  }
}

void Content::loadDefinitions(Faults& faults) {
  const auto attempt = [&](const std::string& kind, const auto& step) {
    try {
      step();
    } catch (const DataError& error) {
      faultyKinds_.emplace(kind, error);
      faults.add(error);
    }
  };
  for (const std::string folder : {"creatures", "objects"}) {
    for (const std::string& name : files_.namesIn(folder)) {
      attempt(lowerCase(name), [&] {
        const Value file = files_.read(fmt::format("{}/{}.json", folder, name));
        if (!definitionFiles_.emplace(lowerCase(name), file).second) {
          file.fail(fmt::format(R"(another file already defines the kind "{}")", lowerCase(name)));
        }
      });
    }
  }

  std::map<char, std::string> symbols;
  for (const auto& entry : definitionFiles_) {
    attempt(entry.first, [&] {
      const std::string& kind = entry.first;
      const Value& file = entry.second;
      const auto read = [&](const Content& content) {
        return readDefinition(nameFromFile(kind, file), content.withInheritance(file, 0), content);
      };
      auto definition = isLaterAddition(file) ? readWithShippedFallback(*this, read)
                                              : std::make_shared<const Definition>(read(*this));
      const char symbol = definition->symbol;
      if (symbol != '\0' && !symbols.emplace(symbol, kind).second) {
        file.find("symbol")->fail(fmt::format(R"("{}" has this symbol too)", symbols.at(symbol)));
      }
      definitions_.emplace(kind, std::move(definition));
    });
  }
  for (const auto& entry : definitions_) {
    faults.attempt([&] { checkDrops(*entry.second); });
  }
}

Value Content::withInheritance(const Value& file, int depth) const {
  Fields fields{file};
  fields.format();
  const Value* parent = fields.optional("inherits");
  if (parent == nullptr) {
    return inherit(Value{Value::Type::Object, {}}, file);
  }
  if (depth == maxAncestors) {
    parent->fail(fmt::format("it inherits from itself, or has over {} ancestors", maxAncestors));
  }
  if (const auto faulty = faultyKinds_.find(lowerCase(parent->text()));
      faulty != faultyKinds_.end() && !definitionFiles_.contains(faulty->first)) {
    throw DataError{faulty->second};
  }
  const std::vector<std::string> kinds = keysOf(definitionFiles_);
  const Value& parentFile = definitionFiles_.at(kinds[parent->indexIn("kind", kinds)]);
  return inherit(withInheritance(parentFile, depth + 1), file);
}

void Content::checkDrops(const Definition& definition) const {
  for (const Value& drop : definition.drops) {
    if (!kindNamed(drop)->has("pickup")) {
      drop.fail("only a pickup can be dropped");
    }
  }
}

std::shared_ptr<const Definition> Content::readLooseDefinition(const std::string& kind,
                                                               const Value& file) const {
  auto definition = std::make_shared<const Definition>(
      readDefinition(nameFromFile(kind, file), withInheritance(file, 0), *this));
  checkDrops(*definition);
  return definition;
}

std::shared_ptr<const Definition> Content::amend(const Definition& base,
                                                 const Value& changes) const {
  if (const Value* parent = changes.find("inherits")) {
    parent->fail(R"(a spawn inherits from its "kind" alone)");
  }
  const Name& kind = base.identity.kind;
  const auto read = [&](const Content& content) {
    const Value name{Value::Type::Text, changes.place(), 0.0, std::string{kind.text()}};
    const Value& source = &content == this ? base.source : content.kindNamed(name)->source;
    return readDefinition(kind, inherit(source, changes), content);
  };
  auto definition = isShipped(changes.place()) ? readWithShippedFallback(*this, read)
                                               : std::make_shared<const Definition>(read(*this));
  checkDrops(*definition);
  return definition;
}

std::shared_ptr<const Definition> Content::kindNamed(const Value& name) const {
  const auto found = definitions_.find(lowerCase(name.text()));
  if (found == definitions_.end()) {
    if (const auto faulty = faultyKinds_.find(lowerCase(name.text()));
        faulty != faultyKinds_.end()) {
      throw DataError{faulty->second};
    }
    name.fail(unknownName("kind", name.text(), keysOf(definitions_)));
  }
  if (found->second->isAbstract) {
    name.fail(fmt::format(R"("{}" is only for other kinds to inherit from)", found->first));
  }
  return found->second;
}

void Content::throwIfSymbolIsFaulty(std::string_view symbol) const {
  for (const auto& [kind, error] : faultyKinds_) {
    const auto file = definitionFiles_.find(kind);
    if (file == definitionFiles_.end() || !file->second.is(Value::Type::Object)) {
      throw DataError{error};
    }
    if (const Value* own = file->second.find("symbol");
        own != nullptr && (!own->is(Value::Type::Text) || own->text() == symbol)) {
      throw DataError{error};
    }
  }
}

const LoadedTree& Content::treeNamed(const Value& name) const {
  const std::vector<std::string> names = keysOf(trees_);
  return trees_.at(names[withoutModule(name).indexIn("tree", names)]);
}

Name Content::itemNamed(const Value& name) const {
  std::vector<std::string> names;
  for (const ItemSpec& item : items_) {
    names.emplace_back(item.name.text());
  }
  return Name{names[name.indexIn("item", names)]};
}

Name Content::tagNamed(const Value& name) const {
  std::vector<std::string> tags;
  for (const TokenRules& rules : tokens_) {
    tags.emplace_back(rules[Difficulty::Normal].tag.text());
  }
  if (hasFaultyTokens_ && std::ranges::count(tags, lowerCase(name.text()), lowerCase) == 0) {
    return name.name();
  }
  return Name{tags[name.indexIn("token tag", tags)]};
}

Name Content::fileNamed(const std::string& folder, std::string_view what, const Value& name) const {
  const std::vector<std::string> names = files_.namesIn(folder);
  return Value{Value::Type::Text, name.place(), 0.0, names[name.indexIn(what, names)]}.name();
}

Ticks Content::leaseOf(const Name& tag) const {
  for (const TokenRules& rules : tokens_) {
    if (rules[Difficulty::Normal].tag == tag) {
      return rules[Difficulty::Normal].lease;
    }
  }
  return hasFaultyTokens_ ? std::numeric_limits<Ticks>::max() : 0;
}

std::vector<AITokenData> Content::tokenPools(const Level& level, Difficulty difficulty) const {
  std::vector<AITokenData> pools;
  for (const TokenRules& rules : tokens_) {
    AITokenData& pool = pools.emplace_back(rules[difficulty]);
    if (const auto counts = level.tokenCounts.find(pool.tag); counts != level.tokenCounts.end()) {
      pool.count = counts->second[difficulty];
    }
  }
  return pools;
}

std::vector<std::string> Content::campaign() const {
  return readCampaign(files_.read("campaign.json"), files_);
}

Level Content::loadLevel(const std::string& nameOrFile) const {
  const std::string id = isLevelPath(nameOrFile, files_)
                             ? std::filesystem::path{nameOrFile}.stem().string()
                             : nameOrFile;
  return readLevel(id, readLevelNamed(files_, nameOrFile), *this);
}

bool isLevelPath(const std::string& nameOrFile, const ContentFiles& files) {
  const std::filesystem::path path = nameOrFile;
  std::error_code ignored;
  return path.has_parent_path() ||
         (!findLevel(files, nameOrFile) && (path.extension() == ".json" || hasEditorEnding(path) ||
                                            std::filesystem::is_regular_file(path, ignored)));
}

}  // namespace anabasis
