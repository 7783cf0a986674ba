#pragma once

#include <map>
#include <memory>
#include <string>

#include "content/Level.hpp"
#include "content/TokenReader.hpp"
#include "content/definition/Vocabulary.hpp"
#include "data/ContentFiles.hpp"

namespace anabasis {

/// Every kind, item, tree and token rule, read and checked. Levels are read against it.
class Content {
 public:
  using Definitions = std::map<std::string, std::shared_ptr<const Definition>>;

  /// Throws one DataError that lists the faults of all the files.
  explicit Content(ContentFiles files, Vocabulary vocabulary = Vocabulary::standard());
  /// Adds the faults to `faults` and keeps what is sound, so that more files can be checked against
  /// it. If there were any, it must not be played.
  Content(ContentFiles files, Vocabulary vocabulary, Faults& faults);

  /// Loads a level from a file path, or by its name in the content.
  Level loadLevel(const std::string& nameOrFile) const;
  /// The names of the campaign's levels in order, from campaign.json. There is at least one.
  std::vector<std::string> campaign() const;
  /// Reads a definition that is not part of the content, as if it were.
  std::shared_ptr<const Definition> readLooseDefinition(const std::string& kind,
                                                        const Value& file) const;
  /// A one-off variant of a kind, for a single spawn.
  std::shared_ptr<const Definition> amend(const Definition& base, const Value& changes) const;

  /// kindNamed() and the other ...Named() functions resolve a name in any letter case, or throw
  /// with the nearest valid one.
  std::shared_ptr<const Definition> kindNamed(const Value& name) const;
  const LoadedTree& treeNamed(const Value& name) const;
  Name itemNamed(const Value& name) const;
  Name tagNamed(const Value& name) const;
  Name fileNamed(const std::string& folder, std::string_view what, const Value& name) const;

  /// Throws the faults of a kind that did not load, if `symbol` may be that kind's.
  void throwIfSymbolIsFaulty(std::string_view symbol) const;

  /// How long a token may be kept. Zero for a tag that no file defines.
  Ticks leaseOf(const Name& tag) const;
  /// The hero's token pools in a level.
  std::vector<AITokenData> tokenPools(const Level& level, Difficulty difficulty) const;

  const ContentFiles& files() const { return files_; }
  const Vocabulary& vocabulary() const { return vocabulary_; }
  const Definitions& definitions() const { return definitions_; }
  std::size_t treeCount() const { return trees_.size(); }
  const ItemCatalogue& items() const { return items_; }

 private:
  void load(Faults& faults);
  void loadItems(Faults& faults);
  void loadTokens(Faults& faults);
  void loadTrees(Faults& faults);
  void loadDefinitions(Faults& faults);
  /// A definition file merged with its ancestors. `depth` counts the ancestors followed so far.
  Value withInheritance(const Value& file, int depth) const;
  void checkDrops(const Definition& definition) const;

  ContentFiles files_;
  Vocabulary vocabulary_;
  ItemCatalogue items_;
  std::vector<TokenRules> tokens_;
  std::map<std::string, LoadedTree> trees_;
  std::map<std::string, Value> definitionFiles_;
  Definitions definitions_;
  /// Whatever uses one of these kinds repeats its error, and adds none of its own.
  std::map<std::string, DataError> faultyKinds_;
  /// While a token file is faulty, any tag may be the one that it defines.
  bool hasFaultyTokens_ = false;
};

/// Whether Content::loadLevel() takes `nameOrFile` for a path. With a folder it is one. Without,
/// a level of the content comes first, whatever dots its name has; then a file in the working
/// directory, or any name that ends in ".json".
bool isLevelPath(const std::string& nameOrFile, const ContentFiles& files);

}  // namespace anabasis
