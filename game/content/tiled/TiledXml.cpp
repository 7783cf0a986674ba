#include "content/tiled/TiledXml.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <sstream>

#include <fmt/format.h>
#include <pugixml.hpp>

#include "data/Encoding.hpp"
#include "data/Json.hpp"
#include "data/Utf8.hpp"
#include "data/Values.hpp"

namespace anabasis {
namespace {

/// An element, and the list that holds it in the JSON format.
struct ListedElement {
  std::string_view element;
  const char* list;
  /// Its "type" there, for a layer.
  std::string_view type;
};

/// In the order in which they are written.
constexpr std::array<ListedElement, 10> listedElements{{{"property", "properties"},
                                                        {"item", "value"},
                                                        {"tileset", "tilesets"},
                                                        {"tile", "tiles"},
                                                        {"object", "objects"},
                                                        {"chunk", "chunks"},
                                                        {"layer", "layers", "tilelayer"},
                                                        {"objectgroup", "layers", "objectgroup"},
                                                        {"imagelayer", "layers", "imagelayer"},
                                                        {"group", "layers", "group"}}};

/// The cells of a <data> or a <chunk>. Those that are <tile> elements come as if they were CSV.
std::string cellTextOf(pugi::xml_node data) {
  std::string text;
  for (const pugi::xml_node child : data.children()) {
    if (child.type() != pugi::node_element) {
      text += child.value();
    } else if (std::string_view{child.name()} == "tile") {
      text.append(child.attribute("gid").as_string("0")).append(",");
    }
  }
  return text;
}

class TiledXmlReader {
 public:
  explicit TiledXmlReader(Place file) : file_(std::move(file)) {}

  Value read(pugi::xml_node element, std::size_t depth) const {
    Value object = objectValue();
    std::map<std::string, Value> lists;
    gather(element, depth, object, lists);
    for (auto& [key, list] : lists) {
      object.set(key, std::move(list));
    }
    const std::string_view name = element.name();
    if (name == "chunk") {
      object.set("data", textValue(cellTextOf(element)));
    } else if ((name == "property" || name == "item") && object.find("value") == nullptr) {
      object.set("value", textValue(element.child_value()));
    }
    return object;
  }

 private:
  void gather(pugi::xml_node element, std::size_t depth, Value& object,
              std::map<std::string, Value>& lists) const {
    constexpr std::ptrdiff_t mostAttributes = 100;
    if (depth > maxNesting) {
      throw DataError{file_, fmt::format("nested more than {} deep", maxNesting)};
    }
    if (std::distance(element.attributes_begin(), element.attributes_end()) > mostAttributes) {
      throw DataError{file_, fmt::format("an element has over {} attributes", mostAttributes)};
    }
    for (const pugi::xml_attribute attribute : element.attributes()) {
      if (object.find(attribute.name()) != nullptr) {
        throw DataError{file_, fmt::format(R"(a <{}> repeats "{}")", element.name(),
                                           truncateUtf8(attribute.name(), 40))};
      }
      object.set(attribute.name(), textValue(attribute.value()));
    }
    const std::string_view parent = element.name();
    for (const pugi::xml_node child : element.children()) {
      const std::string_view name = child.name();
      const auto listed = std::ranges::find(listedElements, name, &ListedElement::element);
      if (name == "tile" && parent != "tileset") {
        continue;
      }
      if (name == "properties" || name == "data") {
        gather(child, depth + 1, object, lists);
      } else if (name == "image") {
        object.set("imagewidth", textValue(child.attribute("width").as_string("0")));
      } else if ((parent == "template" && (name == "object" || name == "tileset")) ||
                 name == "tileoffset" || name == "text" || name == "polygon" ||
                 name == "polyline") {
        object.set(child.name(), read(child, depth + 1));
      } else if (listed != listedElements.end()) {
        Value item = read(child, depth + 1);
        if (!listed->type.empty()) {
          item.set("type", textValue(std::string{listed->type}));
        }
        lists.try_emplace(listed->list, listValue()).first->second.append(std::move(item));
      } else if (name == "ellipse" || name == "capsule" || name == "point") {
        object.set(child.name(), booleanValue(true));
      }
    }
    if (parent == "data") {
      object.set("data", textValue(cellTextOf(element)));
    }
  }

  Place file_;
};

Place placeOfXmlOffset(const Place& file, std::string_view text, std::ptrdiff_t offset) {
  const std::string_view before = text.substr(0, static_cast<std::size_t>(offset));
  return {file.file, static_cast<int>(std::ranges::count(before, '\n')) + 1,
          static_cast<int>(countCodePoints(before.substr(before.rfind('\n') + 1))) + 1};
}

void writeCsvCells(pugi::xml_node layer, const Value& cells, std::size_t width) {
  std::string text;
  std::size_t index = 0;
  for (const Value& cell : cells.items()) {
    text.append(index > 0 ? "," : "").append(index % width == 0 ? "\n" : "");
    text += jsonOnOneLine(cell);
    ++index;
  }
  pugi::xml_node data = layer.append_child("data");
  data.append_attribute("encoding") = "csv";
  data.text() = (text + '\n').c_str();
}

void writeTiledElement(pugi::xml_node element, const Value& object) {
  const std::string_view name = element.name();
  const bool hasOwnType = name == "object" || name == "property" || name == "tile";
  for (const Value& member : object.members()) {
    const std::string& key = member.key();
    if (member.is(Value::Type::List) || member.is(Value::Type::Object) ||
        key.starts_with("image") || (key == "type" && !hasOwnType)) {
      continue;
    }
    std::string text = member.is(Value::Type::Text) ? member.text() : jsonOnOneLine(member);
    if (member.is(Value::Type::Boolean) && name != "property") {
      text = member.boolean() ? "1" : "0";
    }
    (key == "id" || key == "name" ? element.prepend_attribute(key.c_str())
                                  : element.append_attribute(key.c_str())) = text.c_str();
  }
  if (const Value* offset = object.find("tileoffset")) {
    writeTiledElement(element.append_child("tileoffset"), *offset);
  }
  for (const std::string_view key : {"properties", "tilesets", "tiles", "objects", "layers"}) {
    const Value* list = object.find(key);
    if (list == nullptr || list->items().empty()) {
      continue;
    }
    pugi::xml_node holder = key == "properties" ? element.append_child("properties") : element;
    for (const Value& item : list->items()) {
      const auto listed = std::ranges::find_if(listedElements, [&](const ListedElement& each) {
        return each.list == key && (each.type.empty() || each.type == item.find("type")->text());
      });
      writeTiledElement(holder.append_child(std::string{listed->element}.c_str()), item);
    }
  }
  if (const Value* source = object.find("image")) {
    pugi::xml_node image = element.append_child("image");
    image.append_attribute("width") = object.find("imagewidth")->integer();
    image.append_attribute("height") = object.find("imageheight")->integer();
    image.append_attribute("source") = source->text().c_str();
  }
  if (const Value* cells = object.find("data")) {
    writeCsvCells(element, *cells, static_cast<std::size_t>(object.find("width")->integer()));
  }
}

}  // namespace

Value parseTiledFile(std::string bytes, const std::string& fileName) {
  const Place file = Place::wholeFile(fileName);
  std::string text = toUtf8(std::move(bytes), file);
  const std::size_t start = text.find_first_not_of(" \t\r\n");
  if (start == std::string::npos) {
    throw DataError{file, "the file is empty"};
  }
  if (text[start] != '<') {
    return parseJson(std::move(text), fileName);
  }
  pugi::xml_document document;
  const pugi::xml_parse_result result = document.load_buffer(
      text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata_single);
  if (!result) {
    throw DataError{placeOfXmlOffset(file, text, result.offset),
                    fmt::format("not valid XML: {}", result.description())};
  }
  Value root = TiledXmlReader{file}.read(document.document_element(), 0);
  root.set("type", textValue(document.document_element().name()));
  return root;
}

std::string tmxText(const Value& map) {
  pugi::xml_document document;
  pugi::xml_node declaration = document.append_child(pugi::node_declaration);
  declaration.append_attribute("version") = "1.0";
  declaration.append_attribute("encoding") = "UTF-8";
  writeTiledElement(document.append_child("map"), map);
  std::ostringstream text;
  document.save(text, " ");
  return text.str();
}

}  // namespace anabasis
