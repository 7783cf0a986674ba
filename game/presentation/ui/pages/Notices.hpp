#pragma once

#include <iosfwd>
#include <string>
#include <vector>

#include "presentation/ui/widgets/Canvas.hpp"

namespace anabasis {

/// What the program itself has to tell the player, over any screen.
class Notices {
 public:
  struct Warning {
    std::string sentence;
    /// The file, place and cause.
    std::string details;
    float secondsLeft = 0.0F;
  };

  /// Warnings also go to `log`, which must outlive this object.
  explicit Notices(std::ostream& log) : log_(log) {}

  /// Shows a warning, unless the same one is still showing.
  void warn(const std::string& sentence, std::string details);
  void markSaved();
  void hideSavedMark() { savedSecondsLeft_ = 0.0F; }

  void update(float seconds);
  void draw(Canvas& canvas) const;

  const std::vector<Warning>& warnings() const { return warnings_; }
  bool showsSaved() const { return savedSecondsLeft_ > 0.0F; }

 private:
  std::ostream& log_;
  std::vector<Warning> warnings_;
  float savedSecondsLeft_ = 0.0F;
};

}  // namespace anabasis
