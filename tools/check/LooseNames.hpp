#pragma once

#include <optional>
#include <string>
#include <vector>

#include "check/Findings.hpp"
#include "check/NamedValues.hpp"
#include "data/ContentFiles.hpp"

namespace anabasis {

/// Checks the names that the game looks up only as it plays, and for which it falls back in
/// silence: to the stand-in sprite, the idle clip, or no sound. A name is valid if any art or sound
/// answers to it.
class LooseNames {
 public:
  explicit LooseNames(const ContentFiles& files);

  /// A kind's file, or the changes that a level's spawns make to their kinds.
  void checkDefinition(const Value& file, Findings& findings) const;
  void checkTree(const Value& file, Findings& findings) const;
  void checkStory(const Value& file, Findings& findings) const;
  void checkTitle(const Value& file, Findings& findings) const;

 private:
  /// Unset if a file that defines such names is faulty, and then none is blamed.
  using Names = std::optional<std::vector<std::string>>;

  static void check(const Value& file, Keys keys, std::string_view what, const Names& valid,
                    Findings& findings);

  Names sprites_;
  Names clips_;
  Names attackClips_;
  Names cues_;
  Names levels_;
  Names music_;
};

}  // namespace anabasis
