#include <algorithm>

#include "presentation/art/Stage.hpp"
#include "presentation/ui/Ornament.hpp"
#include "presentation/ui/Pages.hpp"
#include "presentation/ui/Paragraph.hpp"

namespace anabasis {
namespace {

constexpr float titleMiddle = 950.0F;
constexpr float titleWidth = 520.0F;

}  // namespace

Menu titleMenu(const std::vector<std::string>& labels) {
  std::vector<Menu::Item> items;
  float top = 264.0F;
  const auto add = [&](const std::string& label, float gapAbove, float height) {
    items.push_back({label, {titleMiddle - titleWidth / 2, top + gapAbove, titleWidth, height}});
    top += gapAbove + height;
  };
  add(labels.front(), 0.0F, 54.0F);
  const std::size_t trials = labels.size() - 2;
  for (std::size_t index = 1; index <= trials; ++index) {
    add(labels[index], index == 1 ? 42.0F : 0.0F,
        std::min(40.0F, 140.0F / static_cast<float>(trials)));
  }
  add(labels.back(), 16.0F, 40.0F);
  return Menu{std::move(items)};
}

void drawTitlePage(Canvas& canvas, const Sprite& tondo, const Menu& menu, std::string_view about) {
  canvas.fill({0.0F, 0.0F, stageWidth, stageHeight}, ink::black);
  canvas.fill({0.0F, 0.0F, stageWidth, 40.0F}, ink::clay);
  canvas.fill({0.0F, 0.0F, stageWidth, 14.0F}, ink::black);
  canvas.frieze("tongues", 32.0F, {0.0F, 14.0F}, stageWidth, 1.6F);
  canvas.fill({0.0F, 672.0F, stageWidth, 2.0F}, ink::ivory);
  drawMeander(canvas, {0.0F, 696.0F}, stageWidth, 1.6F);
  canvas.picture(tondo, {350.0F, 356.0F});

  drawHeading(canvas, "Anabasis", {titleMiddle, 124.0F}, 88.0F, 600.0F);
  canvas.text("ἀνάβασις · the way up", {titleMiddle, 186.0F},
              {28.0F, ink::clay, Align::Centre, 1.0F});
  drawDivider(canvas, {titleMiddle, 234.0F}, 440.0F);
  if (menu.items().size() > 2) {
    drawCaption(canvas, "Trials", {titleMiddle, menu.items()[1].box.top - 14.0F}, Align::Centre);
  }
  menu.draw(canvas);
  Paragraph{canvas, about, {22.0F, ink::ash, Align::Centre}, titleWidth, 2}.drawAbout(
      {titleMiddle, 586.0F});
  Paragraph{canvas,
            "{menuUp}{menuDown} Choose      {menuChoose} Begin      {fullScreen} Full screen",
            {19.0F, ink::ash, Align::Centre}}
      .drawAbout({titleMiddle, 646.0F});
}

}  // namespace anabasis
