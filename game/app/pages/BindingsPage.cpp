#include "app/pages/BindingsPage.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/input/PadNames.hpp"

namespace anabasis {
namespace {

constexpr std::size_t slotCount = 2 * Binding::slotsPerDevice;
static_assert(slotCount == BindingsTable::columns);

std::vector<std::size_t> actionsIn(BindingsPage::Part part) {
  const std::vector<Binding> all = Bindings::defaults();
  std::vector<std::size_t> actions;
  for (std::size_t index = 0; index < all.size(); ++index) {
    if (all[index].isForRangeTrials() == (part == BindingsPage::Part::RangeTrials)) {
      actions.push_back(index);
    }
  }
  return actions;
}

}  // namespace

BindingsPage::BindingsPage(const SettingsContext& context, Part part)
    : context_(context),
      actions_(actionsIn(part)),
      part_(part),
      menu_(bindingsMenu(actions_.size(), {"Reset to defaults", "Back"})) {
  menu_.select(Binding::firstSlotOf(context.legends.device));
}

std::optional<BindingsPage::Cell> BindingsPage::selectedCell() const {
  const std::size_t row = menu_.selected() / slotCount;
  return row < actions_.size() ? std::optional{Cell{actions_[row], menu_.selected() % slotCount}}
                               : std::nullopt;
}

void BindingsPage::handle(const PlayerInput& input) {
  const std::optional<Cell> cell = selectedCell();
  if (listening_ && cell) {
    listen(input, *cell);
  } else if (input.means(MenuInput::Kind::Back)) {
    context_.sound.play(Menu::Response::Moved);
    close();
  } else if (input.means(MenuInput::Kind::Clear) && cell) {
    const Bindings& bindings = context_.preferences.current().bindings;
    bindings.canBeCleared(cell->action, cell->slot) ? bind(*cell, std::nullopt)
                                                    : context_.sound.play("refuse");
  } else if (input.menu) {
    const Menu::Response response = move(*input.menu);
    context_.sound.play(response);
    if (response == Menu::Response::Chosen) {
      choose();
    }
  }
}

Menu::Response BindingsPage::move(const MenuInput& input) {
  using enum MenuInput::Kind;
  const std::size_t rows = actions_.size() + 1;
  std::size_t row = menu_.selected() / slotCount;
  std::size_t column = menu_.selected() % slotCount;
  const auto widthOf = [&](std::size_t of) {
    return std::min(slotCount, menu_.items().size() - of * slotCount);
  };
  if (input.kind == Previous || input.kind == Next) {
    row = (row + (input.kind == Next ? 1 : rows - 1)) % rows;
    column = std::min(column, widthOf(row) - 1);
  } else if (input.kind == Less || input.kind == More) {
    column = (column + (input.kind == More ? 1 : widthOf(row) - 1)) % widthOf(row);
  } else {
    return menu_.handle(input);
  }
  return menu_.select(row * slotCount + column);
}

void BindingsPage::choose() {
  if (selectedCell()) {
    listening_ = true;
  } else if (menu_.selected() + 1 == menu_.items().size()) {
    close();
  } else {
    Settings settings = context_.preferences.current();
    const std::vector<Binding> defaults = Bindings::defaults();
    for (const std::size_t action : actions_) {
      settings.bindings.actions[action] = defaults[action];
    }
    if (settings.bindings.padsByNumber && part_ == Part::Game) {
      settings.bindings.resetPads();
    }
    context_.preferences.change(std::move(settings));
  }
}

void BindingsPage::listen(const PlayerInput& input, Cell cell) {
  if (input.kind == PlayerInput::Kind::Release || input.means(MenuInput::Kind::Point)) {
    return;
  }
  listening_ = false;
  if (input.kind == PlayerInput::Kind::Press && canBeBound(input.control) &&
      input.control.device() == Binding::deviceOf(cell.slot)) {
    bind(cell, input.control);
  } else {
    context_.sound.play("refuse");
  }
}

void BindingsPage::bind(Cell cell, std::optional<Control> control) {
  Settings settings = context_.preferences.current();
  settings.bindings.actions[cell.action].slots.at(cell.slot) = control;
  context_.preferences.change(std::move(settings));
  context_.sound.play(Menu::Response::Chosen);
}

std::string BindingsPage::advice() const {
  const std::optional<Cell> cell = selectedCell();
  const Bindings& bindings = context_.preferences.current().bindings;
  if (!cell) {
    return bindings.padsByNumber && part_ == Part::Game
               ? "Your pad's bindings fit only the pad that made them. Reset to fit every pad."
               : "Menus keep their own keys, and Esc always pauses.";
  }
  const std::string_view label = bindings.actions[cell->action].label;
  if (listening_) {
    return Binding::deviceOf(cell->slot) == Device::Pad
               ? fmt::format("Press a button, trigger or stick for “{}”. A key cancels.", label)
               : fmt::format("Press a key for “{}”. Esc, or a pad's button, cancels.", label);
  }
  if (const Binding* other = bindings.clashOf(cell->action, cell->slot)) {
    return fmt::format("Clash: this does both “{}” and “{}”.", label, other->label);
  }
  return bindings.canBeCleared(cell->action, cell->slot)
             ? ""
             : "A pad needs a way to pause, so this can be changed but not cleared.";
}

BindingsTable BindingsPage::table() const {
  const Bindings& bindings = context_.preferences.current().bindings;
  BindingsTable table{.advice = advice(),
                      .listening = listening_,
                      .padTitle = std::string{titleOf(context_.legends.pad.kind)}};
  for (const std::size_t index : actions_) {
    const Binding& action = bindings.actions[index];
    BindingsTable::Row& row = table.rows.emplace_back();
    row.label = action.label;
    for (std::size_t slot = 0; slot < slotCount; ++slot) {
      if (const std::optional<Control>& control = action.slots.at(slot)) {
        row.cells.at(slot) = {context_.legends.ofBound(*control, bindings),
                              bindings.clashOf(index, slot) != nullptr};
      }
    }
  }
  return table;
}

void BindingsPage::draw(Canvas& canvas) const {
  drawBindingsPanel(canvas, menu_, table());
}

}  // namespace anabasis
