#include "app/settings/detail/BindingsFile.hpp"

#include <fmt/format.h>

#include "app/input/PadNames.hpp"
#include "data/Json.hpp"

namespace anabasis {
namespace {

class BindingsReader {
 public:
  void readAction(const Value& object, Binding& action) {
    Fields devices{object};
    readSlots(devices.optional("keys"), Device::Keyboard, action);
    readSlots(devices.optional("pad"), Device::Pad, action);
    devices.finish();
  }

  /// One of the names that are places, or null if all were numbers.
  const Value* place() const { return place_; }

 private:
  void readSlots(const Value* list, Device device, Binding& action) {
    if (list == nullptr) {
      return;
    }
    const std::vector<Value>& names = list->items();
    if (names.size() > Binding::slotsPerDevice) {
      list->fail(fmt::format("an action has at most {} of these", Binding::slotsPerDevice));
    }
    for (std::size_t index = 0; index < Binding::slotsPerDevice; ++index) {
      std::optional<Control>& slot = action.slots.at(Binding::firstSlotOf(device) + index);
      slot.reset();
      if (index < names.size() && !names[index].is(Value::Type::Null)) {
        slot = readControl(names[index], device);
      }
    }
  }

  Control readControl(const Value& name, Device device) {
    std::vector<Control> controls;
    std::vector<std::string> names;
    for (const ControlName& each : controlsOf(device)) {
      if (const std::string_view place = placeNameOf(each.control); !place.empty()) {
        controls.push_back(each.control);
        names.emplace_back(place);
      }
    }
    const std::size_t places = names.size();
    for (const ControlName& each : controlsOf(device)) {
      controls.push_back(each.control);
      names.push_back(each.name);
    }
    const std::size_t index = name.indexIn(device == Device::Pad ? "pad control" : "key", names);
    if (!canBeBound(controls[index])) {
      name.fail(quoteJson(name.text()) + " has a fixed use, and cannot be bound");
    }
    place_ = index < places ? &name : place_;
    return controls[index];
  }

  const Value* place_ = nullptr;
};

}  // namespace

Bindings readBindings(Fields& file) {
  Bindings bindings;
  BindingsReader reader;
  if (const Value* object = file.optional("bindings")) {
    Fields actions{*object};
    for (Binding& action : bindings.actions) {
      if (const Value* given = actions.optional(action.name())) {
        reader.readAction(*given, action);
      }
    }
    actions.finish();
  }
  Bindings withUsualPads = bindings;
  withUsualPads.resetPads();
  bindings.padsByNumber =
      file.boolean("padsByNumber", reader.place() == nullptr && bindings != withUsualPads);
  if (bindings.padsByNumber && reader.place() != nullptr) {
    reader.place()->fail(
        quoteJson(reader.place()->text()) +
        R"( is a place, but "padsByNumber" is true; give a number, such as "button0", or make that false)");
  }
  return bindings;
}

std::string spellingOf(Control control, const Bindings& bindings) {
  const std::string_view place = placeNameOf(control);
  return place.empty() || bindings.padsByNumber ? nameOf(control)->name : std::string{place};
}

}  // namespace anabasis
