#include "presentation/ui/hud/ShopPanel.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "presentation/art/Stage.hpp"
#include "presentation/ui/text/Wording.hpp"
#include "presentation/ui/widgets/Ornament.hpp"
#include "presentation/ui/widgets/Paragraph.hpp"

namespace anabasis {
namespace {

void drawShopRow(Canvas& canvas, const ShopView::Row& row, const sf::FloatRect& box, bool chosen,
                 int gold) {
  const float y = centreOf(box).y;
  const bool offered = row.refusal.empty();
  if (chosen) {
    drawSelection(canvas, box);
  }
  canvas.icon(row.name.text(), {box.left + 26.0F, y}, 0.92F,
              ink::faded(sf::Color::White, row.soldOut ? 0.35F : 1.0F));
  const float titleWidth = canvas.textWithin(220.0F, row.title, {box.left + 54.0F, y},
                                             {24.0F, offered || chosen ? ink::ivory : ink::ash});
  if (row.soldOut) {
    canvas.text("Sold", {rightOf(box) - 12.0F, y}, {22.0F, ink::ash, Align::Right});
    return;
  }
  if (row.owned > 0) {
    canvas.text(fmt::format("×{}", row.owned), {box.left + 62.0F + titleWidth, y},
                {19.0F, ink::clay});
  }
  canvas.icon("coin", {rightOf(box) - 20.0F, y}, 0.72F);
  canvas.text(std::to_string(row.price), {rightOf(box) - 35.0F, y},
              {24.0F, row.price <= gold ? ink::gold : ink::scarlet, Align::Right});
}

void drawShopDetails(Canvas& canvas, const ShopView& shop, sf::Vector2f at, float width) {
  const ShopView::Row& row = shop.rows[shop.selected];
  Paragraph{canvas, row.text, {22.0F}, width, 3}.draw(at);
  const bool bought = !shop.message.empty() && shop.message != row.refusal;
  canvas.textWithin(width, bought ? shop.message : row.refusal, {at.x, at.y + 86.0F},
                    {22.0F, bought ? ink::gold : ink::scarlet});
}

}  // namespace

sf::FloatRect shopBox(float heroX) {
  constexpr float width = 430.0F;
  constexpr float margin = 12.0F;
  constexpr float atRight = stageWidth - margin - width;
  const bool heroIsThere = heroX > atRight - 2 * pixelsPerTile;
  return {heroIsThere ? margin : atRight, hudHeight + margin, width,
          stageHeight - hudHeight - 2 * margin};
}

void drawShop(Canvas& canvas, const ShopView& shop, int gold, const sf::FloatRect& box) {
  constexpr std::size_t shownRows = 10;
  constexpr float rowHeight = 38.0F;
  const sf::FloatRect page = inset(box, 16.0F);
  drawTablet(canvas, box);
  drawHeading(canvas, shop.keeper, {centreOf(page).x, page.top + 16.0F}, 30.0F, page.width - 120);
  drawMeander(canvas, {page.left, page.top + 48.0F}, page.width, 0.9F);

  const std::size_t count = std::min(shop.rows.size(), shownRows);
  const std::size_t first =
      std::min(shop.selected - std::min(shop.selected, shownRows / 2), shop.rows.size() - count);
  sf::FloatRect line{page.left, page.top + 66.0F, page.width, rowHeight};
  for (std::size_t index = first; index < first + count; ++index) {
    drawShopRow(canvas, shop.rows[index], line, index == shop.selected, gold);
    line.top += rowHeight;
  }
  if (count < shop.rows.size()) {
    canvas.text(fmt::format("{}/{}", shop.selected + 1, shop.rows.size()),
                {rightOf(page) - 4.0F, page.top + 16.0F}, {19.0F, ink::ash, Align::Right});
  }

  const float rule = page.top + 74.0F + rowHeight * shownRows;
  canvas.fill({page.left, rule, page.width, 1.0F}, ink::clay);
  if (shop.selected < shop.rows.size()) {
    drawShopDetails(canvas, shop, {page.left + 8.0F, rule + 9.0F}, page.width - 16.0F);
  }
  Paragraph{canvas,
            "{menuUp}{menuDown} Choose    {menuChoose} Buy    {menuBack} Close",
            {20.0F, ink::ash, Align::Centre}}
      .drawAbout({centreOf(page).x, bottomOf(page) - 14.0F});
}

}  // namespace anabasis
