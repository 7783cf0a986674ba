#pragma once

#include "components/behavior/CachedDestination.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

/// A place of work, and a tool that is either in hand or lying where it was dropped.
class LabourComponent final : public Component {
 public:
  /// `site` is a kind of object, and `tool` a sprite.
  LabourComponent(const Name& site, const Name& tool) : site_(site), tool_(tool) {}

  Destination site() { return site_.destinationOf(entity()); }
  /// The tool on the ground. Null while it is in hand.
  const Entity* droppedTool() const { return scene().find(dropped_); }

  /// Drops the tool, if it is in hand. takeTool() picks it up, if it has been dropped.
  void dropTool();
  void takeTool();

 private:
  CachedDestination site_;
  Name tool_;
  EntityId dropped_;
};

}  // namespace anabasis
