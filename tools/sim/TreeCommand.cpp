#include "TreeCommand.hpp"

#include <algorithm>
#include <iostream>
#include <limits>

#include <fmt/format.h>

#include "data/Json.hpp"

namespace anabasis {
namespace {

/// A Value sorts its members by key. A tree reads better in its author's order.
std::vector<const Value*> childrenAsWritten(const Value& parent) {
  std::vector<const Value*> children;
  for (const Value& child : parent.is(Value::Type::List) ? parent.items() : parent.members()) {
    children.push_back(&child);
  }
  std::ranges::sort(children, {}, [](const Value* child) {
    return std::pair{child->place().line, child->place().column};
  });
  return children;
}

void printStrictly(const Value& value, const std::string& indent) {
  constexpr double largest = std::numeric_limits<double>::max();
  if (value.is(Value::Type::Null)) {
    std::cout << "null";
  } else if (value.is(Value::Type::Boolean)) {
    std::cout << (value.boolean() ? "true" : "false");
  } else if (value.is(Value::Type::Number)) {
    std::cout << fmt::format("{}", value.real(-largest, largest));
  } else if (value.is(Value::Type::Text)) {
    std::cout << quoteJson(value.text());
  } else {
    const bool isList = value.is(Value::Type::List);
    const std::vector<const Value*> children = childrenAsWritten(value);
    const std::string deeper = indent + "  ";
    std::cout << (isList ? '[' : '{');
    for (const Value* child : children) {
      std::cout << (child == children.front() ? "\n" : ",\n") << deeper
                << (isList ? "" : quoteJson(child->key()) + ": ");
      printStrictly(*child, deeper);
    }
    std::cout << (children.empty() ? "" : "\n" + indent) << (isList ? ']' : '}');
  }
}

}  // namespace

void printTree(const std::filesystem::path& file) {
  printStrictly(readJsonFile(file, Dialect::Behavior), "");
  std::cout << '\n';
}

}  // namespace anabasis
