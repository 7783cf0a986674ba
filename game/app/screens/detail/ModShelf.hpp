#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "content/Content.hpp"
#include "presentation/ui/pages/ModPages.hpp"

namespace anabasis {

/// One entry of the user's folder of mods.
struct ShelvedMod {
  struct OwnLevel {
    std::string name;
    std::string title;
    /// Empty if it can be played.
    std::string fault;
  };

  /// Reads only its mod.json.
  explicit ShelvedMod(std::filesystem::path path);

  /// Reads its creatures, campaign and levels, as they would be if laid over `beneath`.
  void examineOver(const Content& beneath);
  /// The same, given the content that has it on top.
  void examineIn(const Content& content);
  /// Stops it from being opened. Paths are shortened to start at its folder.
  void condemn(const std::string& fault);

  std::filesystem::path folder;
  /// Its fault is the mod's, or else that of its first faulty level.
  ModCard card;
  std::vector<OwnLevel> levels;
  bool isExamined = false;
  bool canBeOpened = true;
};

/// In the order of their titles. Hidden folders and loose files are left out, but for archives.
std::vector<ShelvedMod> modsIn(const std::filesystem::path& folder);

/// Whether the last mod of `files` has a campaign of its own.
bool lastModHasCampaign(const ContentFiles& files);

}  // namespace anabasis
