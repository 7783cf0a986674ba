#include "check/NamedValues.hpp"

#include <algorithm>

#include "data/Spelling.hpp"

namespace anabasis {
namespace {

void gatherTexts(const Value& value, Keys keys, bool isWanted, std::vector<const Value*>& texts) {
  if (value.is(Value::Type::Object)) {
    for (const Value& member : value.members()) {
      gatherTexts(member, keys, std::ranges::count(keys, member.key()) > 0, texts);
    }
  } else if (value.is(Value::Type::List)) {
    for (const Value& item : value.items()) {
      gatherTexts(item, keys, isWanted, texts);
    }
  } else if (isWanted && value.is(Value::Type::Text)) {
    texts.push_back(&value);
  }
}

}  // namespace

std::vector<const Value*> textsUnder(const Value& value, Keys keys) {
  std::vector<const Value*> texts;
  gatherTexts(value, keys, false, texts);
  return texts;
}

void requireNames(const Value& value, Keys keys, std::string_view what,
                  const std::vector<std::string>& valid) {
  Faults faults;
  for (const Value* name : textsUnder(value, keys)) {
    if (std::ranges::find(valid, name->text()) == valid.end()) {
      faults.add(name->place(), unknownName(what, name->text(), valid));
    }
  }
  faults.throwIfAny();
}

}  // namespace anabasis
