#pragma once

#include <string>
#include <vector>

#include "data/DataError.hpp"
#include "data/Dialect.hpp"
#include "data/detail/TextPosition.hpp"

namespace anabasis {

/// Rewrites lenient JSON for a strict parser: comments and trailing commas become spaces, and bare
/// words get quotes. The places that it returns are those in the original text.
class StrictText {
 public:
  StrictText(std::string text, Place file, Dialect dialect);

  const std::string& text() const { return text_; }
  /// Where the n-th key, scalar or opening bracket starts. A parser meets them in this order.
  Place placeOfToken(std::size_t index) const;
  /// `offset` is into text().
  Place placeOfOffset(std::size_t offset) const;

 private:
  void scan(Dialect dialect);
  void readBareWord(std::size_t start, std::size_t end);
  void quoteBareWords();
  std::size_t endOfString(std::size_t start) const;
  std::size_t endOfComment(std::size_t start) const;

  std::string original_;
  std::string text_;
  Place file_;
  std::vector<TextPosition> tokens_;
  /// Where quotes belong: before these offsets of the original, in rising order.
  std::vector<std::size_t> missingQuotes_;
  /// The offsets of the added quotes in text().
  std::vector<std::size_t> addedQuotes_;
};

}  // namespace anabasis
