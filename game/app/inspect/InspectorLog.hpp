#pragma once

#include <map>
#include <string>

#include "presentation/inspector/Session.hpp"

namespace anabasis {

/// With --trace, prints an "inspector" line for each thing that the panels come to show, so that a
/// script can follow them.
class InspectorLog {
 public:
  explicit InspectorLog(bool isOn) : isOn_(isOn) {}

  void note(const Workbench& bench, const std::string& note) const;
  /// Call it once a frame.
  void follow(const inspector::Session& session);

 private:
  bool isOn_;
  /// By topic, the latest note.
  std::map<std::string, std::string> lastNotes_;
};

}  // namespace anabasis
