#include "content/Draft.hpp"

#include <fmt/format.h>

namespace anabasis {
namespace {

Name requireShort(const Name& name, const Value& where) {
  constexpr std::size_t longest = 40;
  if (name.text().size() > longest) {
    where.fail(fmt::format("this name must be at most {} bytes long", longest));
  }
  return name;
}

}  // namespace

Name readShortName(const Value& value) {
  return requireShort(value.name(), value);
}

Name shortKeyOf(const Value& member) {
  return requireShort(member.keyName(), member);
}

std::vector<std::string> readTexts(const std::vector<Value>& items) {
  std::vector<std::string> texts;
  texts.reserve(items.size());
  for (const Value& item : items) {
    texts.push_back(item.text());
  }
  return texts;
}

}  // namespace anabasis
