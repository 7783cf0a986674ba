#pragma once

#include <optional>
#include <string>
#include <vector>

#include "world/workbench/ContentEditor.hpp"

/// The settings that the inspector's panels change, as edits to the files that hold them.
namespace anabasis::tuning {

using Edit = ContentEditor::Edit;

/// A number that a file gives once, or once for each difficulty.
struct TunedNumber {
  /// Its file and keys. `json` is the value as it is written now.
  Edit place;
  Difficulty difficulty = Difficulty::Normal;

  /// Leaves the other difficulties as they were.
  Edit changedTo(float number) const;
};

/// One tag's rules on one difficulty.
struct Pool {
  AITokenData data;
  /// In the level's file, if that has a count of its own.
  TunedNumber count;
  TunedNumber cooldown;
  /// With an empty `json` where the file has no such condition.
  Edit acquire;
  Edit preempt;
};

struct Holder {
  /// A spawn's id, or empty for a whole kind.
  Name label;
  Name kind;
  int priority = 0;
  Edit place;

  Edit changedTo(int other) const { return {place.file, place.keys, std::to_string(other)}; }
};

/// A broken token or level file is a DataError.
std::vector<Pool> poolsOf(const ContentEditor& editor, const LoadedContent& loaded,
                          Difficulty difficulty);
/// An empty `json` removes the condition.
Edit withCondition(Edit condition, const std::string& json);

/// The kinds that can be spawned, in order of name.
std::vector<const Definition*> creaturesOf(const LoadedContent& loaded);
std::filesystem::path fileOf(const Definition& kind, const LoadedContent& loaded);

/// Every kind that holds tokens, and every spawn to which the level gives a priority of its own.
std::vector<Holder> holdersOf(const ContentEditor& editor, const LoadedContent& loaded);
/// The entry that sets a creature's priority, or null.
const Holder* findHolder(const std::vector<Holder>& holders, const Identity& creature);

using Figure [[deprecated("use TunedNumber")]] = TunedNumber;

}  // namespace anabasis::tuning
