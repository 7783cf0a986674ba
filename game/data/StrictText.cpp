#include "data/StrictText.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include "data/detail/Characters.hpp"

namespace anabasis {
namespace {

constexpr std::size_t maxTokens = 2'000'000;
constexpr std::size_t nowhere = std::string::npos;

bool isDigit(char c) {
  return c >= '0' && c <= '9';
}

/// Every byte of a letter that is not ASCII counts.
bool isLetter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' ||
         static_cast<unsigned char>(c) >= 0x80;
}

bool isBareWord(std::string_view word) {
  return isLetter(word.front()) && word != "true" && word != "false" && word != "null" &&
         std::ranges::all_of(
             word, [](char c) { return isLetter(c) || isDigit(c) || c == '-' || c == '.'; });
}

/// In a bare word that is otherwise sound, an apostrophe, a joining space or a pair of quotes may
/// be meant, as in `cry: don’t`.
std::optional<BadCharacter> findBadCharacterOutsideQuotes(std::string_view word, Dialect dialect) {
  if (dialect == Dialect::Json) {
    std::optional<BadCharacter> quote = findSmartQuote(word);
    return quote ? quote : findNonAscii(word);
  }
  if (std::optional<BadCharacter> byte = findMalformedByte(word)) {
    return byte;
  }
  const bool isSound = isBareWord(word);
  if (std::optional<BadCharacter> quote = findSmartQuote(word);
      quote && (!isSound || (quote->offset == 0 && !findSmartQuote(word.substr(1))))) {
    return quote;
  }
  if (std::optional<BadCharacter> space = findOddSpace(word);
      space && (!isSound || space->offset == 0)) {
    return space;
  }
  return std::nullopt;
}

}  // namespace

StrictText::StrictText(std::string text, Place file, Dialect dialect)
    : original_(std::move(text)), text_(original_), file_(std::move(file)) {
  scan(dialect);
  quoteBareWords();
}

void StrictText::scan(Dialect dialect) {
  TextPosition position;
  std::size_t trailingComma = nowhere;
  bool afterValue = false;
  for (std::size_t start = 0; start < text_.size();) {
    const char first = text_[start];
    std::size_t end = std::max(start + 1, endOfComment(start));
    if (end > start + 1) {
      std::replace_if(
          &text_[start], &text_[end], [](char c) { return c != '\n' && c != '\r'; }, ' ');
    } else if (first == '\0') {
      throw DataError{placeOfOffset(start), "a zero byte: this is not a text file"};
    } else if (first == ']' || first == '}') {
      if (trailingComma != nowhere) {
        text_[std::exchange(trailingComma, nowhere)] = ' ';
      }
      afterValue = true;
    } else if (first == ',' || first == ':') {
      trailingComma = first == ',' && afterValue ? start : nowhere;
      afterValue = false;
    } else if (std::string_view{" \t\r\n"}.find(first) == nowhere) {
      trailingComma = nowhere;
      afterValue = first != '[' && first != '{';
      if (first == '"') {
        end = endOfString(start);
      } else if (afterValue) {
        end = std::min(text_.find_first_of(" \t\r\n,:[]{}\"/", end), text_.size());
        if (dialect == Dialect::Behavior) {
          readBareWord(start, end);
        }
      }
      const std::string_view token = std::string_view{text_}.substr(start, end - start);
      if (const std::optional<BadCharacter> bad =
              first == '"' ? findMalformedByte(token)
                           : findBadCharacterOutsideQuotes(token, dialect)) {
        throw DataError{placeOfOffset(start + bad->offset), bad->advice};
      }
      if (tokens_.size() == maxTokens) {
        throw DataError{placeOfOffset(start), fmt::format("more than {} values", maxTokens)};
      }
      tokens_.push_back(position);
    }
    position.advance(original_, start, end);
    start = end;
  }
}

/// What is neither a word nor a number is left for the parser to refuse.
void StrictText::readBareWord(std::size_t start, std::size_t end) {
  const std::string_view word = std::string_view{text_}.substr(start, end - start);
  if (isBareWord(word)) {
    missingQuotes_.insert(missingQuotes_.end(), {start, end});
  } else if ((word.ends_with('f') || word.ends_with('F')) && isDigit(text_[end - 2])) {
    text_[end - 1] = ' ';
  }
}

void StrictText::quoteBareWords() {
  if (missingQuotes_.empty()) {
    return;
  }
  std::string quoted;
  std::size_t copied = 0;
  for (const std::size_t offset : missingQuotes_) {
    quoted.append(text_, copied, offset - copied);
    copied = offset;
    addedQuotes_.push_back(quoted.size());
    quoted += '"';
  }
  text_ = quoted.append(text_, copied);
}

std::size_t StrictText::endOfString(std::size_t start) const {
  for (std::size_t at = start + 1; at < text_.size() && text_[at] != '\n'; ++at) {
    if (text_[at] == '"') {
      return at + 1;
    }
    at += text_[at] == '\\' ? 1U : 0U;
  }
  // One smart quote puts all the later quotes of its line out of step.
  const std::size_t lineStart = text_.rfind('\n', start) + 1;
  const std::string_view line =
      std::string_view{text_}.substr(lineStart, text_.find('\n', start) - lineStart);
  for (const auto find : {findMalformedByte, findSmartQuote}) {
    if (const std::optional<BadCharacter> bad = find(line)) {
      throw DataError{placeOfOffset(lineStart + bad->offset),
                      "a text on this line has no closing quote: " + bad->advice};
    }
  }
  throw DataError{placeOfOffset(start), "this text has no closing quote on its line"};
}

/// Returns `start` if no comment begins there.
std::size_t StrictText::endOfComment(std::size_t start) const {
  const std::string_view rest = std::string_view{text_}.substr(start);
  if (rest.starts_with("//")) {
    return std::min(text_.find_first_of("\r\n", start), text_.size());
  }
  if (!rest.starts_with("/*")) {
    return start;
  }
  const std::size_t close = text_.find("*/", start + 2);
  if (close == nowhere) {
    throw DataError{placeOfOffset(start), "this comment is never closed"};
  }
  return close + 2;
}

Place StrictText::placeOfToken(std::size_t index) const {
  const TextPosition& token = tokens_.at(std::min(index, tokens_.size() - 1));
  return {file_.file, token.line, token.column};
}

Place StrictText::placeOfOffset(std::size_t offset) const {
  TextPosition position;
  const auto added = std::ranges::lower_bound(addedQuotes_, offset) - addedQuotes_.begin();
  position.advance(original_, 0,
                   std::min(offset - static_cast<std::size_t>(added), original_.size()));
  return {file_.file, position.line, position.column};
}

}  // namespace anabasis
