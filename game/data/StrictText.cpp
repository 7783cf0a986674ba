#include "data/StrictText.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include <fmt/format.h>

namespace anabasis {
namespace {

constexpr std::size_t maxTokens = 2'000'000;
constexpr std::size_t nowhere = std::string::npos;

}  // namespace

StrictText::StrictText(std::string text, Place file)
    : original_(std::move(text)), text_(original_), file_(std::move(file)) {
  scan();
}

void StrictText::scan() {
  Token position{1, 1};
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
      }
      if (tokens_.size() == maxTokens) {
        throw DataError{placeOfOffset(start), fmt::format("more than {} values", maxTokens)};
      }
      tokens_.push_back(position);
    }
    advance(position, start, end);
    start = end;
  }
}

std::size_t StrictText::endOfString(std::size_t start) const {
  for (std::size_t at = start + 1; at < text_.size() && text_[at] != '\n'; ++at) {
    if (text_[at] == '"') {
      return at + 1;
    }
    at += text_[at] == '\\' ? 1U : 0U;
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

void StrictText::advance(Token& position, std::size_t from, std::size_t to) const {
  for (std::size_t at = from; at < to; ++at) {
    const bool continuesCharacter = (static_cast<unsigned char>(original_[at]) & 0xC0U) == 0x80U;
    if (original_[at] == '\n' || (original_[at] == '\r' && original_[at + 1] != '\n')) {
      position = {position.line + 1, 1};
    } else if (!continuesCharacter) {
      ++position.column;
    }
  }
}

Place StrictText::placeOfToken(std::size_t index) const {
  const Token& token = tokens_.at(std::min(index, tokens_.size() - 1));
  return {file_.file, token.line, token.column};
}

Place StrictText::placeOfOffset(std::size_t offset) const {
  Token position{1, 1};
  advance(position, 0, std::min(offset, text_.size()));
  return {file_.file, position.line, position.column};
}

}  // namespace anabasis
