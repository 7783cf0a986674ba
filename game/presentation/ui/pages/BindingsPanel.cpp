#include "presentation/ui/pages/BindingsPanel.hpp"

#include "presentation/art/Stage.hpp"
#include "presentation/ui/widgets/Ornament.hpp"
#include "presentation/ui/widgets/Paragraph.hpp"

namespace anabasis {
namespace {

constexpr float cellWidth = 142.0F;
constexpr float cellHeight = 32.0F;
constexpr float cellsLeft = 460.0F;

void drawBindingCell(Canvas& canvas, const BindingsTable::Cell& cell, const sf::FloatRect& box) {
  if (cell.legend.empty()) {
    canvas.fill(boxAbout(centreOf(box), {14.0F, 1.0F}), ink::ash);
    return;
  }
  drawKeyCap(canvas, cell.legend, centreOf(box) - sf::Vector2f{0.0F, 1.0F},
             {21.0F, ink::ivory, Align::Centre});
  if (cell.clashes) {
    canvas.outline(inset(box, 2.0F), 1.0F, ink::scarlet);
    canvas.icon("token_locked", {rightOf(box) - 16.0F, centreOf(box).y}, 0.9F);
  }
}

}  // namespace

Menu bindingsMenu(std::size_t rows, const std::array<std::string, 2>& footer) {
  std::vector<Menu::Item> items;
  float top = 344.0F - cellHeight * static_cast<float>(rows) / 2;
  for (std::size_t row = 0; row < rows; ++row) {
    for (std::size_t column = 0; column < BindingsTable::columns; ++column) {
      items.push_back(
          {"", {cellsLeft + cellWidth * static_cast<float>(column), top, cellWidth, cellHeight}});
    }
    top += cellHeight;
  }
  items.push_back({footer[0], {300.0F, top + 8.0F, 340.0F, 36.0F}});
  items.push_back({footer[1], {640.0F, top + 8.0F, 340.0F, 36.0F}});
  return Menu{std::move(items)};
}

void drawBindingsPanel(Canvas& canvas, const Menu& menu, const BindingsTable& table) {
  const float middle = stageWidth / 2;
  const float top = menu.items().front().box.top;
  const float bottom = bottomOf(menu.items().back().box);
  drawPageTablet(canvas, {216.0F, top - 92.0F, 848.0F, bottom - top + 206.0F});
  canvas.text("CONTROLS", {252.0F, top - 28.0F}, {28.0F, ink::ivory, Align::Left, 5.0F});
  drawCaption(canvas, "Keyboard", {cellsLeft + cellWidth, top - 20.0F}, Align::Centre);
  drawCaption(canvas, table.padTitle, {cellsLeft + 3 * cellWidth, top - 20.0F}, Align::Centre);

  std::size_t index = 0;
  for (const auto& [label, cells] : table.rows) {
    const bool inRow = menu.selected() / BindingsTable::columns == index / BindingsTable::columns;
    const sf::FloatRect& first = menu.items()[index].box;
    canvas.fill({252.0F, first.top, 776.0F, 1.0F}, ink::umber);
    canvas.text(label, {252.0F, centreOf(first).y}, {23.0F, inRow ? ink::gold : ink::ivory});
    for (const BindingsTable::Cell& cell : cells) {
      const sf::FloatRect& box = menu.items()[index].box;
      const bool chosen = index++ == menu.selected();
      if (chosen) {
        drawSelection(canvas, box);
      }
      if (chosen && table.listening) {
        canvas.text("Press…", centreOf(box), {22.0F, ink::gold, Align::Centre});
      } else {
        drawBindingCell(canvas, cell, box);
      }
    }
  }
  menu.draw(canvas, index);
  canvas.textWithin(780.0F, table.advice, {middle, bottom + 22.0F},
                    {22.0F, ink::clay, Align::Centre});
  Paragraph{canvas,
            "{menuChoose} Change      {menuClear} Clear      {menuBack} Back",
            {19.0F, ink::ash, Align::Centre}}
      .drawAbout({middle, bottom + 58.0F});
}

}  // namespace anabasis
