#include "app/input/MashGuard.hpp"

namespace anabasis {

bool MashGuard::admits(const PlayerInput& input, bool isInPlay) {
  const bool isFromPlay = fromPlay_.contains(input.control);
  if (input.kind == PlayerInput::Kind::Press && (isInPlay || isFromPlay)) {
    fromPlay_[input.control] = {};
    return isInPlay;
  }
  if (input.kind == PlayerInput::Kind::Release && isFromPlay) {
    fromPlay_[input.control].isDown = false;
  } else if (input.kind == PlayerInput::Kind::Interruption) {
    clear();
  }
  return true;
}

void MashGuard::elapse(std::chrono::nanoseconds elapsed) {
  for (auto& [control, use] : fromPlay_) {
    use.rested += use.isDown ? std::chrono::nanoseconds{0} : elapsed;
  }
  std::erase_if(fromPlay_, [](const auto& each) { return each.second.rested >= rest; });
}

}  // namespace anabasis
