#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <vector>

#include <SFML/Window/Event.hpp>

#include "app/input/ConnectedPads.hpp"
#include "app/input/KeyMap.hpp"
#include "app/input/PadAxes.hpp"
#include "presentation/ui/widgets/Menu.hpp"

namespace anabasis {

/// Something that the player did, on whatever device.
struct PlayerInput {
  enum class Kind : std::uint8_t {
    Press,
    Release,
    Mouse,
    /// The focus was lost or a pad unplugged, so the releases may never come.
    Interruption
  };

  Kind kind = Kind::Interruption;
  Control control = Key::Unknown;
  /// What it means to a menu.
  std::optional<MenuInput> menu;

  bool means(MenuInput::Kind meaning) const { return menu && menu->kind == meaning; }
};

/// Turns a window's and the pads' events into PlayerInputs, and notes which device is in use.
class InputReader {
 public:
  /// A joystick event of SFML's counts as an unknown pad's, with an Xbox pad's legends.
  std::vector<PlayerInput> read(const sf::Event& event, sf::Vector2u windowSize);
  std::vector<PlayerInput> read(const PadEvent& event, const Bindings& bindings);

  void setLayout(KeyboardLayout layout) { legends_.layout = std::move(layout); }
  const Legends& legends() const { return legends_; }
  /// Empty if a key was used since, or another window has the focus.
  std::optional<PadId> padInHand() const {
    return focused_ && legends_.device == Device::Pad ? lastPad_ : std::nullopt;
  }
  bool padIsHeld() const { return focused_ && pads_.holdsAnything(); }

 private:
  std::vector<PlayerInput> press(Control control) { return press(control, control); }
  std::vector<PlayerInput> press(Control control, std::optional<Control> inMenus);
  std::vector<PlayerInput> move(const sf::Event::JoystickMoveEvent& reading);

  PadAxes axes_;
  ConnectedPads pads_;
  /// Losing any other pad interrupts nothing.
  std::set<PadId> usedPads_;
  std::optional<PadId> lastPad_;
  Legends legends_;
  /// Pads are heard even while another window has the focus.
  bool focused_ = true;
};

}  // namespace anabasis
