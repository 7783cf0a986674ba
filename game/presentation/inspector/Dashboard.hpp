#pragma once

#include <memory>
#include <vector>

#include "presentation/inspector/Panes.hpp"
#include "presentation/inspector/PoolsPanel.hpp"
#include "presentation/inspector/SpawnPanel.hpp"
#include "presentation/inspector/TransportBar.hpp"

namespace anabasis::inspector {

/// All of the inspector's panels. Call these between the beginning and the end of a Gui's frame.
class Dashboard {
 public:
  /// They may change the workbench, so draw the game's picture after them.
  void drawPanels(const Session& session, const Panes& panes);
  /// What lies over the picture, and the mouse there. `centre` and `zoom` are the picture's.
  void drawStage(const Session& session, const Panes& panes, Vec2 centre, float zoom = 1.0F) const;

 private:
  void readSettings(const Session& session);
  void drawTab(const Session& session);

  TransportBar transport_;
  PoolsPanel poolsPanel_;
  SpawnPanel spawnPanel_;
  /// The content and difficulty that the cached pools and holders were read for.
  std::shared_ptr<const LoadedContent> loaded_;
  std::vector<tuning::Pool> pools_;
  std::vector<tuning::Holder> holders_;
};

}  // namespace anabasis::inspector
