#pragma once

#include <type_traits>

/// Warns, as any `[[deprecated]]` name does, that the header which says this has moved to `path`.
#define ANABASIS_DEPRECATED_HEADER(path)                     \
  static_assert([] {                                         \
    struct [[deprecated("include " path)]] ThisHeaderPath{}; \
    return std::is_empty_v<ThisHeaderPath>;                  \
  }())
