#include "presentation/ui/text/Prose.hpp"

#include <algorithm>

#include "data/Utf8.hpp"

namespace anabasis {
namespace {

std::size_t endOfLetter(std::string_view text, std::size_t start) {
  return start + firstGraphemes(text.substr(start), 1).size();
}

/// How many bytes of `text` make its first line: at least one letter, unless the line is blank.
template <class Fits>
std::size_t firstLineOf(std::string_view text, const Fits& fits) {
  text = text.substr(0, text.find('\n'));
  std::size_t length = 0;
  while (length < text.size()) {
    const std::size_t endOfWord = std::min(text.find(' ', length + 1), text.size());
    if (!fits(text.substr(0, endOfWord))) {
      break;
    }
    length = endOfWord;
  }
  if (length > 0 || text.empty()) {
    return length;
  }
  do {
    length = endOfLetter(text, length);
  } while (length < text.size() && fits(text.substr(0, endOfLetter(text, length))));
  return length;
}

std::vector<ProseLine> fillLines(std::string_view text, const KeyNames& keys, float width,
                                 const ProseMeasure& measure) {
  const auto fits = [&](std::string_view part) {
    return measure(withKeyCaps(part, keys)) <= width;
  };
  std::vector<ProseLine> lines;
  while (!text.empty()) {
    const std::size_t length = firstLineOf(text, fits);
    lines.push_back(withKeyCaps(text.substr(0, length), keys));
    text.remove_prefix(std::min(text.find_first_not_of(' ', length), text.size()));
    text.remove_prefix(text.starts_with('\n') ? 1 : 0);
  }
  return lines;
}

}  // namespace

ProseLine withKeyCaps(std::string_view text, const KeyNames& keys) {
  ProseLine line;
  while (!text.empty()) {
    const std::size_t close = text.front() == '{' ? text.find('}') : std::string_view::npos;
    const auto key =
        close != std::string_view::npos ? keys.find(text.substr(1, close - 1)) : keys.end();
    if (key != keys.end()) {
      line.push_back({key->second, true});
      text.remove_prefix(close + 1);
      continue;
    }
    if (line.empty() || line.back().isKey) {
      line.emplace_back();
    }
    line.back().text += text.front();
    text.remove_prefix(1);
  }
  return line;
}

std::vector<ProseLine> wrapProse(std::string_view text, const KeyNames& keys, float width,
                                 const ProseMeasure& measure) {
  std::vector<ProseLine> lines = fillLines(text, keys, width, measure);
  for (const float share : {0.9F, 0.8F, 0.7F, 0.6F}) {
    if (lines.size() < 2 || measure(lines.back()) > width / 3) {
      break;
    }
    std::vector<ProseLine> narrower = fillLines(text, keys, width * share, measure);
    if (narrower.size() > lines.size()) {
      break;
    }
    lines = std::move(narrower);
  }
  return lines;
}

}  // namespace anabasis
