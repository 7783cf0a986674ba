#pragma once

namespace anabasis {

/// Tells types apart at run time, at the cost of comparing a pointer.
using TypeKey = const void*;

template <class Type>
TypeKey typeKey() {
  static char marker = 0;
  return &marker;
}

}  // namespace anabasis
