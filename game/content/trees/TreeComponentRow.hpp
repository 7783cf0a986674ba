#pragma once

#include <type_traits>

#include "content/definition/TreeWords.hpp"
#include "entities/Entity.hpp"

namespace anabasis {

/// Builds a row of the table of components that tree conditions can test, one field at a time.
template <class Type>
struct TreeComponentRow : TreeComponentType {
  explicit TreeComponentRow(std::string componentName)
      : TreeComponentType{std::move(componentName), [](const Entity& entity) -> const Component* {
                            return entity.find<Type>();
                          }} {}

  /// Adds a field. `Read` captures nothing, takes the component, and returns one of the types of a
  /// FieldValue.
  template <class Read>
  TreeComponentRow& field(std::string fieldName, Read /*read*/) {
    const FieldReader read = [](const Component& component) -> FieldValue {
      return Read{}(static_cast<const Type&>(component));
    };
    fields.push_back({std::move(fieldName), read, std::invoke_result_t<Read, const Type&>{}});
    return *this;
  }
};

/// What a condition sees of a pointer.
inline Contents objectField(const void* object) {
  return object != nullptr ? Contents{1} : std::nullopt;
}

}  // namespace anabasis
