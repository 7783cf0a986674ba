#pragma once

#include <array>
#include <string>

#include "presentation/inspector/Session.hpp"

namespace anabasis::inspector {

/// Picks the kind that a click on the stage spawns, and starts a new kind's file.
class SpawnPanel {
 public:
  void draw(const Session& session);

 private:
  void drawNewKind(const Session& session, const LoadedContent& loaded);

  std::array<char, 41> name_{};
  std::string parent_;
};

}  // namespace anabasis::inspector
