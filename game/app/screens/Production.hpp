#pragma once

#include <memory>

#include "app/screens/Autosave.hpp"
#include "app/screens/Options.hpp"
#include "presentation/ui/widgets/Canvas.hpp"

namespace anabasis {

/// All that depends on which content folders are played.
struct Production {
  /// Where its campaign is saved, as an Autosave takes it.
  struct SavePlace {
    std::filesystem::path file;
    bool perCampaign = false;
  };

  /// `notices` must outlive it.
  Production(Options given, ContentFiles files, Vocabulary vocabulary, SavePlace save,
             Notices& notices);

  /// What the command line asks for. Sources that cannot be baked are a warning.
  static std::unique_ptr<Production> ofCommandLine(Options options, Vocabulary vocabulary,
                                                   const UserFiles& userFiles, Notices& notices);
  /// This one, under a mod from the title screen. Any fault is a DataError.
  std::unique_ptr<Production> withMod(const std::filesystem::path& mod, const UserFiles& userFiles,
                                      Notices& notices) const;

  Options options;
  Content content;
  ArtLibrary art;
  Canvas canvas;
  Autosave autosave;
};

}  // namespace anabasis
