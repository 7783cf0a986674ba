#include "content/Inheritance.hpp"

namespace anabasis {

Value inherit(const Value& parent, const Value& heir) {
  Value heritable = parent;
  heritable.erase("symbol");
  heritable.erase("abstract");
  Value result = layOver(heritable, heir);

  const Value* own = heir.find("tasks");
  const Value* inherited = parent.find("tasks");
  if (own != nullptr && own->is(Value::Type::List) && inherited != nullptr) {
    Value tasks = *own;
    for (const Value& task : inherited->items()) {
      tasks.append(task);
    }
    result.set("tasks", std::move(tasks));
  }
  return result;
}

}  // namespace anabasis
