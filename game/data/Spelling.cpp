#include "data/Spelling.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "data/Utf8.hpp"
#include "data/detail/Characters.hpp"

namespace anabasis {
namespace {

/// Only the start of a word is compared or shown, so a huge one costs nothing.
constexpr std::size_t longestWord = 80;

/// Two letters that changed places count as one edit.
std::size_t editDistance(std::string_view first, std::string_view second) {
  const std::string a = lowerCase(first.substr(0, longestWord));
  const std::string b = lowerCase(second.substr(0, longestWord));
  std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  std::iota(cost[0].begin(), cost[0].end(), 0U);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    cost[i][0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t replaced = cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
      cost[i][j] = std::min({replaced, cost[i - 1][j] + 1, cost[i][j - 1] + 1});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost.back().back();
}

}  // namespace

std::string lowerCase(std::string_view text) {
  std::string result{text};
  for (char& letter : result) {
    if (letter >= 'A' && letter <= 'Z') {
      letter = static_cast<char>(letter - 'A' + 'a');
    }
  }
  return result;
}

bool looksLike(std::string_view word, std::string_view other) {
  const std::size_t shorter = std::min(word.size(), other.size());
  return editDistance(word, other) <= std::min<std::size_t>(2, shorter / 2);
}

std::string unknownName(std::string_view what, std::string_view word,
                        const std::vector<std::string>& valid) {
  std::string message = fmt::format("unknown {} \"{}\"", what, truncateUtf8(word, longestWord));
  const auto nearest = std::ranges::min_element(
      valid, {}, [word](const std::string& name) { return editDistance(word, name); });
  if (nearest != valid.end()) {
    message += looksLike(word, *nearest) ? fmt::format("; did you mean \"{}\"?", *nearest)
                                         : fmt::format("; the nearest is \"{}\"", *nearest);
  }
  // These are hard to see, so that the word would seem to be right.
  for (const auto find : {findOddSpace, findSmartQuote}) {
    if (const std::optional<BadCharacter> bad = find(word)) {
      return fmt::format("{} ({})", message, bad->advice);
    }
  }
  return message;
}

}  // namespace anabasis
