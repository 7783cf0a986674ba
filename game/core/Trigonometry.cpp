#include "core/Trigonometry.hpp"

#include <array>
#include <cmath>
#include <numbers>

namespace anabasis {
namespace {

/// Of Taylor's series for the cosine, if `power` is 0, or for sin(x) / x, if it is 1. Highest
/// first. Seven are exact to 13 digits within an eighth of a turn.
constexpr std::array<double, 7> taylorCoefficients(int power) {
  std::array<double, 7> coefficients{};
  double next = 1.0;
  for (auto slot = coefficients.rbegin(); slot != coefficients.rend(); ++slot, power += 2) {
    *slot = next;
    next /= -(power + 1) * (power + 2);
  }
  return coefficients;
}

template <int Power>
double taylorSeries(double x) {
  constexpr std::array coefficients = taylorCoefficients(Power);
  double sum = 0.0;
  for (const double coefficient : coefficients) {
    sum = sum * (x * x) + coefficient;
  }
  return sum;
}

}  // namespace

// It uses only operations whose results IEEE 754 fixes.
SineAndCosine sineAndCosine(float radians) {
  // Nearly every body is upright.
  if (radians == 0.0F) {
    return {radians, 1.0F};
  }
  if (!std::isfinite(radians)) {
    return {NAN, NAN};
  }
  // A quarter turn in two parts. The first has 33 bits, so that its multiples are exact.
  constexpr double quarterHead = 0x1.921fb544p0;
  constexpr double quarterTail = 0x1.0b4611a626331p-34;
  constexpr double mostRadians = 1 << 20;
  const double angle =
      std::abs(radians) < mostRadians ? radians : std::fmod(double{radians}, 2 * std::numbers::pi);
  const int quarters = static_cast<int>(angle * (2 / std::numbers::pi) + std::copysign(0.5, angle));
  const double rest = angle - quarters * quarterHead - quarters * quarterTail;

  const auto sine = static_cast<float>(rest * taylorSeries<1>(rest));
  const auto cosine = static_cast<float>(taylorSeries<0>(rest));
  const std::array<SineAndCosine, 4> byQuarter{
      {{sine, cosine}, {cosine, -sine}, {-sine, -cosine}, {-cosine, sine}}};
  return byQuarter[static_cast<unsigned>(quarters) % 4];
}

}  // namespace anabasis
