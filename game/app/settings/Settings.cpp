#include "app/settings/Settings.hpp"

#include <array>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "data/Fields.hpp"
#include "data/Json.hpp"
#include "data/JsonWriter.hpp"

namespace anabasis {
namespace {

struct SettingPercentage {
  std::string_view key;
  int Settings::*member;
  int least = 0;
};

struct SettingSwitch {
  std::string_view key;
  bool Settings::*member;
};

constexpr std::array settingPercentages{
    SettingPercentage{"masterVolume", &Settings::masterVolume},
    SettingPercentage{"musicVolume", &Settings::musicVolume},
    SettingPercentage{"effectsVolume", &Settings::effectsVolume},
    SettingPercentage{"speed", &Settings::speed, Settings::slowestSpeed}};

constexpr std::array settingSwitches{
    SettingSwitch{"fullScreen", &Settings::fullScreen}, SettingSwitch{"shake", &Settings::shake},
    SettingSwitch{"flashes", &Settings::flashes}, SettingSwitch{"lookAhead", &Settings::lookAhead},
    SettingSwitch{"invulnerable", &Settings::invulnerable}};

Control readControl(const Value& name, Device device) {
  const std::vector<ControlName>& controls = controlsOf(device);
  std::vector<std::string> names;
  names.reserve(controls.size());
  for (const ControlName& control : controls) {
    names.push_back(control.name);
  }
  const Control control =
      controls[name.indexIn(device == Device::Pad ? "pad control" : "key", names)].control;
  if (!canBeBound(control)) {
    name.fail(quoteJson(name.text()) + " has a fixed use, and cannot be bound");
  }
  return control;
}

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

Bindings readBindings(const Value& object) {
  Bindings bindings;
  Fields actions{object};
  for (Binding& action : bindings.actions) {
    if (const Value* given = actions.optional(action.name())) {
      Fields devices{*given};
      readSlots(devices.optional("keys"), Device::Keyboard, action);
      readSlots(devices.optional("pad"), Device::Pad, action);
      devices.finish();
    }
  }
  actions.finish();
  return bindings;
}

nlohmann::ordered_json slotsToJson(const Binding& action, Device device) {
  nlohmann::ordered_json names = nlohmann::ordered_json::array();
  for (std::size_t index = 0; index < Binding::slotsPerDevice; ++index) {
    const std::optional<Control>& slot = action.slots.at(Binding::firstSlotOf(device) + index);
    const ControlName* name = slot ? nameOf(*slot) : nullptr;
    names.push_back(name != nullptr ? nlohmann::ordered_json(name->name)
                                    : nlohmann::ordered_json());
  }
  return names;
}

}  // namespace

Settings readSettings(const Value& file) {
  Fields fields{file};
  fields.format(Settings::format);
  Settings settings;
  for (const auto& [key, member, least] : settingPercentages) {
    settings.*member = fields.integer(key, settings.*member, least, 100);
  }
  for (const auto& [key, member] : settingSwitches) {
    settings.*member = fields.boolean(key, settings.*member);
  }
  if (const Value* bindings = fields.optional("bindings")) {
    settings.bindings = readBindings(*bindings);
  }
  fields.finish();
  return settings;
}

std::string toJson(const Settings& settings) {
  nlohmann::ordered_json json{{"format", Settings::format}};
  for (const SettingPercentage& each : settingPercentages) {
    json[std::string{each.key}] = settings.*each.member;
  }
  for (const SettingSwitch& each : settingSwitches) {
    json[std::string{each.key}] = settings.*each.member;
  }
  for (const Binding& action : settings.bindings.actions) {
    json["bindings"][std::string{action.name()}] = {{"keys", slotsToJson(action, Device::Keyboard)},
                                                    {"pad", slotsToJson(action, Device::Pad)}};
  }
  return dumpJson(json) + '\n';
}

Settings withChanges(Settings onto, const Settings& before, const Settings& after) {
  const auto carry = [](auto& target, const auto& old, const auto& now) {
    if (old != now) {
      target = now;
    }
  };
  for (const SettingPercentage& each : settingPercentages) {
    carry(onto.*each.member, before.*each.member, after.*each.member);
  }
  for (const SettingSwitch& each : settingSwitches) {
    carry(onto.*each.member, before.*each.member, after.*each.member);
  }
  for (std::size_t index = 0; index < onto.bindings.actions.size(); ++index) {
    carry(onto.bindings.actions[index], before.bindings.actions[index],
          after.bindings.actions[index]);
  }
  return onto;
}

}  // namespace anabasis
