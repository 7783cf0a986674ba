#include "app/pages/SettingsPage.hpp"

#include <algorithm>
#include <array>

#include "app/pages/BindingsPage.hpp"
#include "presentation/ui/pages/SettingsPanel.hpp"

namespace anabasis {
namespace {

/// A row has a percentage, a switch or a page of bindings. With none of them it closes the page.
struct SettingRow {
  std::string_view label;
  std::string_view about;
  int Settings::*percent = nullptr;
  int least = 0;
  bool Settings::*flag = nullptr;
  std::optional<BindingsPage::Part> bindings;
};

constexpr auto settingRows = std::to_array<SettingRow>({
    {.label = "Volume", .about = "Everything that you hear.", .percent = &Settings::masterVolume},
    {.label = "Music",
     .about = "The lyre, the reed and the drum.",
     .percent = &Settings::musicVolume},
    {.label = "Effects",
     .about = "Blows, steps, warnings and the sounds of a place.",
     .percent = &Settings::effectsVolume},
    {.label = "Full screen",
     .about = "{fullScreen} does the same, anywhere.",
     .flag = &Settings::fullScreen},
    {.label = "Screen shake", .about = "Heavy blows jolt the picture.", .flag = &Settings::shake},
    {.label = "Flashes", .about = "Hits and lightning flash brightly.", .flag = &Settings::flashes},
    {.label = "Rumble",
     .about = "The pad shakes on hits and heavy blows.",
     .flag = &Settings::rumble},
    {.label = "Camera look-ahead",
     .about = "The camera leads the way that you run.",
     .flag = &Settings::lookAhead},
    {.label = "Game speed",
     .about = "Slows the whole world, to give you time.",
     .percent = &Settings::speed,
     .least = Settings::slowestSpeed},
    {.label = "Invulnerability", .about = "Nothing can hurt you.", .flag = &Settings::invulnerable},
    {.label = "Keys and pad",
     .about = "Choose what does what.",
     .bindings = BindingsPage::Part::Game},
    {.label = "Range trial keys",
     .about = "The stations in the Cyclops's range.",
     .bindings = BindingsPage::Part::RangeTrials},
    {.label = "Back", .about = "Changes are kept as you make them."},
});

std::vector<std::string> settingLabels() {
  std::vector<std::string> labels;
  labels.reserve(settingRows.size());
  for (const SettingRow& row : settingRows) {
    labels.emplace_back(row.label);
  }
  return labels;
}

int adjustedPercent(int percent, const MenuInput& input) {
  constexpr int step = 10;
  if (input.kind == MenuInput::Kind::Click) {
    return percentAt(input.at).value_or(percent);
  }
  if (input.kind == MenuInput::Kind::Choose) {
    return percent < 100 ? percent + step : 0;
  }
  return percent + (input.kind == MenuInput::Kind::More ? step : -step);
}

}  // namespace

SettingsPage::SettingsPage(const SettingsContext& context, PageStack& pages)
    : context_(context), pages_(pages), menu_(settingsMenu(settingLabels())) {}

void SettingsPage::handle(const PlayerInput& input) {
  if (!input.menu) {
    return;
  }
  const Menu::Response response = menu_.handle(*input.menu);
  const SettingRow& row = settingRows.at(menu_.selected());
  const bool chosen = response == Menu::Response::Chosen;
  const bool sideways = input.means(MenuInput::Kind::Less) || input.means(MenuInput::Kind::More);
  const bool back = input.means(MenuInput::Kind::Back);
  if ((row.percent != nullptr || row.flag != nullptr) && (chosen || sideways)) {
    adjust(*input.menu);
    return;
  }
  context_.sound.play(back ? Menu::Response::Moved : response);
  if (chosen && row.bindings) {
    pages_.open(std::make_unique<BindingsPage>(context_, *row.bindings));
  } else if (chosen || back) {
    close();
  }
}

void SettingsPage::adjust(const MenuInput& input) {
  const SettingRow& row = settingRows.at(menu_.selected());
  Settings settings = context_.preferences.current();
  if (row.flag != nullptr) {
    settings.*row.flag = !(settings.*row.flag);
  } else {
    settings.*row.percent =
        std::clamp(adjustedPercent(settings.*row.percent, input), row.least, 100);
  }
  context_.preferences.change(std::move(settings));
  context_.sound.play(Menu::Response::Moved);
}

void SettingsPage::draw(Canvas& canvas) const {
  const Settings& settings = context_.preferences.current();
  std::vector<SettingValue> values;
  for (const SettingRow& row : settingRows) {
    SettingValue& value = values.emplace_back();
    if (row.percent != nullptr) {
      value.percent = settings.*row.percent;
    } else if (row.flag != nullptr) {
      value.on = settings.*row.flag;
    }
    value.leadsOn = row.bindings.has_value();
  }
  drawSettingsPanel(canvas, menu_, values, settingRows.at(menu_.selected()).about);
}

}  // namespace anabasis
