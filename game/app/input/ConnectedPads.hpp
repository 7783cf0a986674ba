#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "app/input/Control.hpp"
#include "app/input/PadAxes.hpp"

namespace anabasis {

/// Joins every pad into one: a control is held until no pad holds it.
class ConnectedPads {
 public:
  struct Change {
    /// As the bindings know it.
    Control control;
    bool isDown = false;
    /// As the menus know it. Empty for a button that has only a number.
    std::optional<Control> place;
  };

  /// Of the two reports that a known pad makes, `byNumber` says which counts.
  std::vector<Change> read(const PadEvent& event, bool byNumber);

  /// The pad must be connected.
  const PadModel& modelOf(PadId pad) const { return pads_.at(pad).model; }
  bool holdsAnything() const;

 private:
  struct Reading {
    PadAxes axes;
    std::set<PadPart> held;
  };
  struct Pad {
    PadModel model;
    Reading byPlace;
    Reading byNumber;
  };

  const Reading& countedOf(const Pad& pad) const;
  /// Adds the change, unless it is a release of what another pad still holds.
  void report(const Pad& pad, PadPart part, bool isDown, std::vector<Change>& changes) const;

  std::map<PadId, Pad> pads_;
  bool byNumber_ = false;
};

}  // namespace anabasis
