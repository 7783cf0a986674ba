#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <SFML/Window/Event.hpp>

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

/// Turns a window's events into PlayerInputs, and notes which device is in use.
class InputReader {
 public:
  std::vector<PlayerInput> read(const sf::Event& event, sf::Vector2u windowSize);

  void setLayout(KeyboardLayout layout) { legends_.layout = std::move(layout); }
  const Legends& legends() const { return legends_; }

 private:
  std::vector<PlayerInput> press(Control control);
  std::vector<PlayerInput> move(const sf::Event::JoystickMoveEvent& reading);

  PadAxes axes_;
  Legends legends_;
  /// Pads are heard even while another window has the focus.
  bool focused_ = true;
};

}  // namespace anabasis
