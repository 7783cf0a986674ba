#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "app/pages/SettingsPage.hpp"
#include "presentation/ui/pages/BindingsPanel.hpp"

namespace anabasis {

/// A grid with a row for each action and a cell for each of its slots, over "Reset" and "Back".
class BindingsPage final : public Page {
 public:
  enum class Part : std::uint8_t { Game, RangeTrials };

  BindingsPage(const SettingsContext& context, Part part);

  void handle(const PlayerInput& input) override;
  void draw(Canvas& canvas) const override;
  const Menu& menu() const override { return menu_; }

  /// What draw() shows.
  BindingsTable table() const;

 private:
  struct Cell {
    std::size_t action = 0;
    std::size_t slot = 0;
  };

  /// Empty on the two items below the grid.
  std::optional<Cell> selectedCell() const;
  Menu::Response move(const MenuInput& input);
  void choose();
  void listen(const PlayerInput& input, Cell cell);
  void bind(Cell cell, std::optional<Control> control);
  std::string advice() const;

  SettingsContext context_;
  /// For each row, its place among the bindings.
  std::vector<std::size_t> actions_;
  Part part_;
  Menu menu_;
  /// The next press goes into the selected cell.
  bool listening_ = false;
};

}  // namespace anabasis
