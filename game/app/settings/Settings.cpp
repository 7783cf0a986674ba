#include "app/settings/Settings.hpp"

#include <array>

#include <nlohmann/json.hpp>

#include "app/settings/detail/BindingsFile.hpp"
#include "data/Fields.hpp"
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

constexpr std::array settingSwitches{SettingSwitch{"fullScreen", &Settings::fullScreen},
                                     SettingSwitch{"shake", &Settings::shake},
                                     SettingSwitch{"flashes", &Settings::flashes},
                                     SettingSwitch{"lookAhead", &Settings::lookAhead},
                                     SettingSwitch{"invulnerable", &Settings::invulnerable},
                                     SettingSwitch{"rumble", &Settings::rumble}};

nlohmann::ordered_json slotsToJson(const Binding& action, Device device, const Bindings& bindings) {
  nlohmann::ordered_json names = nlohmann::ordered_json::array();
  for (std::size_t index = 0; index < Binding::slotsPerDevice; ++index) {
    const std::optional<Control>& slot = action.slots.at(Binding::firstSlotOf(device) + index);
    names.push_back(slot && nameOf(*slot) != nullptr
                        ? nlohmann::ordered_json(spellingOf(*slot, bindings))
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
  settings.bindings = readBindings(fields);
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
  const Bindings& bindings = settings.bindings;
  json["padsByNumber"] = bindings.padsByNumber;
  for (const Binding& action : bindings.actions) {
    json["bindings"][std::string{action.name()}] = {
        {"keys", slotsToJson(action, Device::Keyboard, bindings)},
        {"pad", slotsToJson(action, Device::Pad, bindings)}};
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
  // Places and numbers cannot be mixed, so bindings of the other sort are replaced whole.
  if (onto.bindings.padsByNumber != after.bindings.padsByNumber) {
    carry(onto.bindings, before.bindings, after.bindings);
    return onto;
  }
  for (std::size_t index = 0; index < onto.bindings.actions.size(); ++index) {
    carry(onto.bindings.actions[index], before.bindings.actions[index],
          after.bindings.actions[index]);
  }
  return onto;
}

}  // namespace anabasis
