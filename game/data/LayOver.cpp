#include "data/LayOver.hpp"

namespace anabasis {

Value layOver(const Value& base, const Value& changes) {
  Value result{Value::Type::Object, changes.place()};
  for (const Value& member : base.members()) {
    result.set(member.key(), member);
  }
  for (const Value& change : changes.members()) {
    const Value* old = base.find(change.key());
    if (change.is(Value::Type::Null)) {
      result.erase(change.key());
    } else if (change.is(Value::Type::Object)) {
      const bool merges = old != nullptr && old->is(Value::Type::Object);
      result.set(change.key(), layOver(merges ? *old : Value{Value::Type::Object, {}}, change));
    } else {
      result.set(change.key(), change);
    }
  }
  return result;
}

}  // namespace anabasis
