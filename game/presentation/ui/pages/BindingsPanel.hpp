#pragma once

#include <array>
#include <string>
#include <vector>

#include "presentation/ui/widgets/Canvas.hpp"
#include "presentation/ui/widgets/Menu.hpp"

namespace anabasis {

struct BindingsTable {
  /// Bindings for each action: two for the keyboard, and two for the pad.
  static constexpr std::size_t columns = 4;

  struct Cell {
    /// The name of the bound key or button. Empty if nothing is bound.
    std::string legend;
    bool clashes = false;
  };
  struct Row {
    std::string label;
    std::array<Cell, columns> cells;
  };

  std::vector<Row> rows;
  /// A line about the selected cell.
  std::string advice;
  /// The selected cell is waiting for a press.
  bool listening = false;
  /// Stands over the pad's columns.
  std::string padTitle = "Pad";
};

/// The menu of the bindings page. Its items are the cells, row by row, and then the two of
/// `footer`.
Menu bindingsMenu(std::size_t rows, const std::array<std::string, 2>& footer);
void drawBindingsPanel(Canvas& canvas, const Menu& menu, const BindingsTable& table);

}  // namespace anabasis
