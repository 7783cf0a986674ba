#include "app/input/ShopKeys.hpp"

#include <optional>

namespace anabasis {
namespace {

std::optional<Button> shopButtonFor(const PlayerInput& input) {
  using enum MenuInput::Kind;
  if (input.means(Previous) || input.means(Next)) {
    return input.means(Previous) ? Button::Up : Button::Down;
  }
  // The world runs on, and a jump must not spend gold.
  if (input.means(Choose) && input.control != Key::Space) {
    return Button::Attack;
  }
  return input.means(Back) ? std::optional{Button::Interact} : std::nullopt;
}

}  // namespace

bool ShopKeys::take(const PlayerInput& input) {
  const std::optional<Button> button = shopButtonFor(input);
  const bool isClosing = !waiting_.empty() && waiting_.back() == Button::Interact;
  if (!button || isClosing) {
    return false;
  }
  waiting_.push_back(*button);
  return true;
}

InputFrame ShopKeys::addTo(InputFrame held, bool shopIsOpen) {
  if (!shopIsOpen) {
    waiting_.clear();
  } else if (!waiting_.empty()) {
    // A button that is already down must come up for a tick, or it would not count as pressed.
    const bool wasUp = !previous_.holds(waiting_.front());
    held.set(waiting_.front(), wasUp);
    if (wasUp) {
      waiting_.erase(waiting_.begin());
    }
  }
  previous_ = held;
  return held;
}

}  // namespace anabasis
