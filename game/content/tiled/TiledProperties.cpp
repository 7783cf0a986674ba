#include "content/tiled/TiledProperties.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "data/Json.hpp"
#include "data/Values.hpp"

namespace anabasis {
namespace {

constexpr std::size_t longestPropertyName = 200;
constexpr std::size_t mostProperties = 2000;

std::optional<Value> jsonInProperty(const std::string& text) {
  if (text.find_first_of("[{\"-0123456789") != 0 && text != "true" && text != "false" &&
      text != "null") {
    return std::nullopt;
  }
  try {
    return parseJson(text, "");
  } catch (const DataError&) {
    return std::nullopt;  // Such as a sign that begins "{jump}".
  }
}

bool needsQuotes(const std::string& name, const std::string& text);

/// What a text property means, if that is not the text itself. Early versions of Tiled had no other
/// type.
std::optional<Value> meaningOfText(const std::string& name, const std::string& text) {
  std::optional<Value> json = jsonInProperty(text);
  if (!json) {
    return json;
  }
  const std::string key = name.substr(name.rfind('.') + 1);
  const bool isWording = key == "name" || key == "text" || key == "title" || key == "symbol";
  const bool isScalar = json->is(Value::Type::Number) || json->is(Value::Type::Boolean);
  const bool isItself =
      json->is(Value::Type::Text) ? !needsQuotes(name, json->text()) : isWording && isScalar;
  return isItself ? std::nullopt : json;
}

/// Whether the text would be read as something else, or XML cannot hold it.
bool needsQuotes(const std::string& name, const std::string& text) {
  return std::ranges::any_of(text, [](unsigned char byte) { return byte < ' ' && byte != '\n'; }) ||
         meaningOfText(name, text);
}

class TiledPropertyReader {
 public:
  explicit TiledPropertyReader(const TiledNode& owner) : owner_(owner) {}

  void addAllOf(const TiledNode& holder, const std::string& prefix) {
    const Value* all = holder.find("properties");
    if (all != nullptr && all->is(Value::Type::Object)) {
      // Before Tiled 1.2.
      for (const Value& member : all->members()) {
        add(prefix + member.key(), member);
      }
      return;
    }
    for (const Value& item : holder.items("properties")) {
      const TiledNode property{item, owner_.place()};
      addTyped(prefix + property.text("name"), item);
    }
  }

  TiledProperties take() { return std::move(properties_); }

 private:
  void addTyped(const std::string& name, const Value& item) {
    const TiledNode property{item, placeWithin(owner_.place(), ", ", "property", name)};
    const std::string type = property.text("type");
    const Value* value = property.find("value");
    if (type == "object") {
      put(name, {numberValue(property.integer("value")), true});
    } else if (type == "int" || type == "float") {
      put(name, {numberValue(property.number("value"))});
    } else if (type == "bool" && value != nullptr && value->is(Value::Type::Text)) {
      const std::string& text = value->text();
      put(name, {booleanValue(text == "true" || (text != "false" && property.flag("value")))});
    } else if (type == "color") {
      // Tiled writes #aarrggbb, or nothing for a colour that has not been chosen.
      if (const std::string code = property.text("value"); !code.empty()) {
        put(name, {textValue(code.size() == 9 ? '#' + code.substr(3) : code)});
      }
    } else if (type == "list" && value != nullptr && value->is(Value::Type::List)) {
      int position = 0;
      for (const Value& each : value->items()) {
        addTyped(fmt::format("{}.{}", name, ++position), each);
      }
    } else if (type == "class" && (value == nullptr || !value->is(Value::Type::Object))) {
      addAllOf(property, name + '.');
    } else if (value != nullptr && type != "list") {
      add(name, *value);
    }
  }

  void add(const std::string& name, const Value& value) {
    if (value.is(Value::Type::Object)) {
      for (const Value& member : value.members()) {
        add(name + '.' + member.key(), member);
      }
    } else {
      put(name, {value.is(Value::Type::Text) ? meaningOfText(name, value.text()).value_or(value)
                                             : value});
    }
  }

  void put(const std::string& name, TiledProperty property) {
    if (name.size() > longestPropertyName || properties_.size() == mostProperties) {
      owner_.fail(fmt::format("the limit is {} properties, with names of {} bytes", mostProperties,
                              longestPropertyName));
    }
    if (!properties_.emplace(name, std::move(property)).second) {
      owner_.fail(fmt::format("the property {} is repeated", quoteJson(name)));
    }
  }

  const TiledNode& owner_;
  TiledProperties properties_;
};

bool isListPosition(std::string_view key) {
  return !key.empty() && key.find_first_not_of("0123456789") == std::string_view::npos;
}

/// The properties whose names begin alike.
struct PropertyBranch {
  std::string key;
  std::optional<Value> value;
  std::vector<PropertyBranch> branches;

  PropertyBranch& at(std::string_view name) {
    const std::size_t dot = name.find('.');
    const std::string first{name.substr(0, dot)};
    // Names come sorted, so it is most likely the last.
    const auto found =
        std::ranges::find(branches.rbegin(), branches.rend(), first, &PropertyBranch::key);
    PropertyBranch& next =
        found != branches.rend() ? *found : branches.emplace_back(PropertyBranch{first});
    return dot == std::string_view::npos ? next : next.at(name.substr(dot + 1));
  }

  /// `base` is what a shorter name has given it.
  Value join(const Value* base, const Place& place) {
    base = value ? &*value : base;
    if (branches.empty() && base != nullptr) {
      return *base;
    }
    const bool isList =
        !key.empty() && std::ranges::all_of(branches, isListPosition, &PropertyBranch::key);
    Value whole = isList ? listValue() : objectValue();
    if (base != nullptr && !base->is(isList ? Value::Type::List : Value::Type::Object)) {
      throw DataError{place, fmt::format(R"("{0}" has a value, so there can be no "{0}.{1}")", key,
                                         branches.front().key)};
    }
    whole = base != nullptr ? *base : whole;
    std::ranges::stable_sort(branches, {}, [isList](const PropertyBranch& branch) {
      return isList ? branch.key.size() : 0;
    });
    for (PropertyBranch& branch : branches) {
      if (isList) {
        whole.append(branch.join(nullptr, place));
      } else {
        whole.set(branch.key, branch.join(whole.find(branch.key), place));
      }
    }
    return whole;
  }
};

/// Whether it is an object's name, or a list with one at any depth.
bool holdsReferences(const Value& value, const TiledObjectFinder& objectNamed) {
  if (value.is(Value::Type::List)) {
    return std::ranges::any_of(
        value.items(), [&](const Value& item) { return holdsReferences(item, objectNamed); });
  }
  return objectNamed && value.is(Value::Type::Text) && objectNamed(value.text());
}

bool isSpeltInNames(const Value& object, const std::string& name) {
  return !object.members().empty() && std::ranges::all_of(object.members(), [&](const Value& each) {
    const std::string& key = each.key();
    return !key.empty() && !isListPosition(key) && name.size() + key.size() < 100 &&
           std::ranges::none_of(key, [](unsigned char byte) { return byte == '.' || byte < ' '; });
  });
}

void flattenInto(TiledProperties& properties, const std::string& name, const Value& value,
                 const TiledObjectFinder& objectNamed) {
  const bool refers = name.starts_with("with.") && holdsReferences(value, objectNamed);
  if (value.is(Value::Type::Object) && isSpeltInNames(value, name)) {
    for (const Value& member : value.members()) {
      flattenInto(properties, name + '.' + member.key(), member, objectNamed);
    }
  } else if (refers && value.is(Value::Type::List)) {
    int position = 0;
    for (const Value& item : value.items()) {
      flattenInto(properties, fmt::format("{}.{}", name, ++position), item, objectNamed);
    }
  } else if (refers) {
    properties[name] = {numberValue(objectNamed(value.text()).value_or(0)), true};
  } else {
    properties[name] = {value};
  }
}

}  // namespace

TiledProperties readTiledProperties(const TiledNode& owner) {
  TiledPropertyReader reader{owner};
  reader.addAllOf(owner, "");
  return reader.take();
}

Value nestTiledProperties(const TiledProperties& properties, const Place& place,
                          const std::function<std::string(const std::string&, int)>& nameOf) {
  PropertyBranch root;
  for (const auto& [name, property] : properties) {
    if (!property.isReference) {
      root.at(name).value = property.value;
    } else if (const auto id = static_cast<int>(exactNumber(property.value)); id != 0) {
      root.at(name).value = textValue(nameOf(name, id));
    }
  }
  return root.join(nullptr, place);
}

TiledProperties flattenForTiled(const Value& object, const TiledObjectFinder& objectNamed) {
  TiledProperties properties;
  for (const Value& member : object.members()) {
    flattenInto(properties, member.key(), member, objectNamed);
  }
  return properties;
}

Value tiledPropertyList(const TiledProperties& properties) {
  Value list = listValue();
  for (const auto& [name, property] : properties) {
    Value value = property.value;
    const char* type = "string";
    if (property.isReference) {
      type = "object";
    } else if (value.is(Value::Type::Boolean)) {
      type = "bool";
    } else if (value.is(Value::Type::Number)) {
      // A whole number of seconds may well become a fraction, which Tiled's int would not allow.
      type = name == "format" || name.ends_with(".health") ? "int" : "float";
    } else if (!value.is(Value::Type::Text) || needsQuotes(name, value.text())) {
      value = textValue(jsonOnOneLine(value));
    }
    list.append(
        objectValue({{"name", textValue(name)}, {"type", textValue(type)}, {"value", value}}));
  }
  return list;
}

}  // namespace anabasis
