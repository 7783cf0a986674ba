#include "app/input/ConnectedPads.hpp"

#include <algorithm>

namespace anabasis {

std::vector<ConnectedPads::Change> ConnectedPads::read(const PadEvent& event, bool byNumber) {
  byNumber_ = byNumber;
  Pad& pad = pads_[event.pad];
  Reading& reading = event.isByPlace ? pad.byPlace : pad.byNumber;
  std::vector<Change> changes;
  const auto set = [&](Reading& of, PadPart part, bool isDown) {
    const bool isNew = isDown ? of.held.insert(part).second : of.held.erase(part) > 0;
    if (isNew && &of == &countedOf(pad)) {
      report(pad, part, isDown, changes);
    }
  };
  switch (event.kind) {
    case PadEvent::Kind::Plugged:
      pad.model = event.model;
      break;
    case PadEvent::Kind::Unplugged:
      for (Reading* each : {&pad.byPlace, &pad.byNumber}) {
        while (!each->held.empty()) {
          set(*each, *each->held.begin(), false);
        }
      }
      pads_.erase(event.pad);
      break;
    case PadEvent::Kind::Pressed:
    case PadEvent::Kind::Released:
      set(reading, event.part, event.kind == PadEvent::Kind::Pressed);
      break;
    case PadEvent::Kind::Moved: {
      const auto [released, pressed] =
          reading.axes.read({0, static_cast<sf::Joystick::Axis>(event.axis), event.position});
      if (released != 0) {
        set(reading, endOf(event.axis, released), false);
      }
      if (pressed != 0) {
        set(reading, endOf(event.axis, pressed), true);
      }
      break;
    }
  }
  return changes;
}

bool ConnectedPads::holdsAnything() const {
  return std::ranges::any_of(
      pads_, [this](const auto& each) { return !countedOf(each.second).held.empty(); });
}

const ConnectedPads::Reading& ConnectedPads::countedOf(const Pad& pad) const {
  return byNumber_ || pad.model.kind == PadKind::Unknown ? pad.byNumber : pad.byPlace;
}

void ConnectedPads::report(const Pad& pad, PadPart part, bool isDown,
                           std::vector<Change>& changes) const {
  const auto holdsIt = [&](const auto& each) { return countedOf(each.second).held.contains(part); };
  if (!isDown && std::ranges::any_of(pads_, holdsIt)) {
    return;
  }
  Change& change = changes.emplace_back(Change{Control::padPart(part), isDown});
  if (!byNumber_ || pad.model.kind == PadKind::Unknown) {
    change.place = change.control;
  } else if (const auto found = pad.model.places.find(part); found != pad.model.places.end()) {
    change.place = Control::padPart(found->second);
  }
}

}  // namespace anabasis
