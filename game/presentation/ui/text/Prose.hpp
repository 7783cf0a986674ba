#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace anabasis {

/// What is written on the key of each button, by the button's name.
using KeyNames = std::map<std::string, std::string, std::less<>>;

/// A run of words, or the legend of one key cap.
struct ProsePiece {
  std::string text;
  bool isKey = false;

  bool operator==(const ProsePiece&) const = default;
};

using ProseLine = std::vector<ProsePiece>;
using ProseMeasure = std::function<float(const ProseLine&)>;

/// Turns each "{name}" in `keys` into a key cap. Other braces stay as written.
ProseLine withKeyCaps(std::string_view text, const KeyNames& keys);

/// Breaks UTF-8 text at newlines, at spaces, and inside a word only if it is wider than a line.
/// The lines are evened out, so that the last is seldom a single word.
std::vector<ProseLine> wrapProse(std::string_view text, const KeyNames& keys, float width,
                                 const ProseMeasure& measure);

}  // namespace anabasis
