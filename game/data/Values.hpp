#pragma once

#include <initializer_list>
#include <string>
#include <utility>
#include <vector>

#include "data/Value.hpp"

// Makes Values that no file holds, and writes Values as JSON.

namespace anabasis {

Value textValue(std::string text);
Value numberValue(double number);
Value booleanValue(bool truth);
Value pairValue(double first, double second);
Value listValue(std::vector<Value> items = {});
Value objectValue(std::initializer_list<std::pair<const char*, Value>> members = {});

/// Any number, as it was written.
double exactNumber(const Value& number);
/// A copy in which every value has this place.
Value placedAt(const Value& value, const Place& place);

std::string jsonOnOneLine(const Value& value);
/// A file's text. Each row of a map and each spawn has a line, and a level's keys have their usual
/// order.
std::string jsonFileText(const Value& value);

}  // namespace anabasis
