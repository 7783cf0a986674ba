#pragma once

#include <string>
#include <vector>

#include "data/DataError.hpp"
#include "data/Dialect.hpp"

namespace anabasis {

/// JSON as people write it, made fit for a strict parser. Comments and trailing commas become
/// spaces and bare words get quotes, but every place is still a place in the original.
class StrictText {
 public:
  StrictText(std::string text, Place file, Dialect dialect);

  const std::string& text() const { return text_; }
  /// Where the n-th key, scalar or opening bracket starts. A parser meets them in this order.
  Place placeOfToken(std::size_t index) const;
  /// `offset` is into text().
  Place placeOfOffset(std::size_t offset) const;

 private:
  struct Token {
    int line;
    int column;
  };

  void scan(Dialect dialect);
  void readBareWord(std::size_t start, std::size_t end);
  void quoteBareWords();
  std::size_t endOfString(std::size_t start) const;
  std::size_t endOfComment(std::size_t start) const;
  void advance(Token& position, std::size_t from, std::size_t to) const;

  std::string original_;
  std::string text_;
  Place file_;
  std::vector<Token> tokens_;
  /// Where quotes belong: before these offsets of the original, in rising order.
  std::vector<std::size_t> missingQuotes_;
  /// Where they stand in text().
  std::vector<std::size_t> addedQuotes_;
};

}  // namespace anabasis
