// Box2D turns bodies by the C library's sine and cosine, whose last bit differs from one system to
// the next, and a tumbling crate soon makes that a different game. Box2D may be the system's shared
// library, so the one way to give it ours is to replace those functions in the whole program. The
// linkers of Linux and MinGW allow that.

#include "core/Trigonometry.hpp"

#if defined(__linux__) || defined(__MINGW32__)

extern "C" float sinf(float radians) noexcept {
  return anabasis::sineAndCosine(radians).sine;
}

extern "C" float cosf(float radians) noexcept {
  return anabasis::sineAndCosine(radians).cosine;
}

// MinGW's own is linked along with its other functions, so there the linker redirects the calls.
#if defined(__MINGW32__)
extern "C" void __wrap_sincosf(float radians, float* sine, float* cosine) noexcept {
#else
extern "C" void sincosf(float radians, float* sine, float* cosine) noexcept {
#endif
  const anabasis::SineAndCosine both = anabasis::sineAndCosine(radians);
  *sine = both.sine;
  *cosine = both.cosine;
}

#endif
