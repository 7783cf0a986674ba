#include "platform/display/DisplayConnection.hpp"

namespace anabasis {

DisplayConnection::DisplayConnection() = default;

}  // namespace anabasis
