#include "platform/system/Terminal.hpp"

#include <iostream>

namespace anabasis {

// Here every program inherits its streams, and they translate nothing.
void prepareStandardStreams() {}

void showFatalError(const std::string& message) {
  std::cerr << message << '\n';
}

}  // namespace anabasis
