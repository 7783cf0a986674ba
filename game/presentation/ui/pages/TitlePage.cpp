#include <algorithm>

#include "presentation/art/Stage.hpp"
#include "presentation/ui/pages/Pages.hpp"
#include "presentation/ui/widgets/Ornament.hpp"
#include "presentation/ui/widgets/Paragraph.hpp"

namespace anabasis {
namespace {

/// The menu's panel is on the left, so that the hero behind it, who runs to the right, is seen.
constexpr float titleWidth = 470.0F;
constexpr float titleMiddle = titleWidth / 2;

}  // namespace

Menu mainTitleMenu(const std::vector<std::string>& labels) {
  constexpr std::size_t mostThatFit = 6;
  if (labels.size() <= mostThatFit) {
    return titleMenu(labels);
  }
  const float height = 276.0F / static_cast<float>(labels.size());
  return Menu::column(labels, {6.0F, 242.0F, titleWidth - 20.0F, height});
}

Menu titleMenu(const std::vector<std::string>& labels) {
  const float height = std::min(48.0F, 230.0F / static_cast<float>(labels.size()));
  return Menu::column(labels, {6.0F, 272.0F, titleWidth - 20.0F, height});
}

void drawTitleCurtain(Canvas& canvas, const Sprite& tondo, float opacity) {
  if (opacity > 0.0F) {
    canvas.fill({0.0F, 0.0F, stageWidth, stageHeight}, ink::faded(ink::black, opacity));
    canvas.picture(tondo, {(titleWidth + stageWidth) / 2, 356.0F}, 1.0F, opacity);
  }
}

void drawTitlePage(Canvas& canvas, const Menu& menu, std::string_view caption,
                   std::string_view about) {
  canvas.fill({0.0F, 0.0F, titleWidth, stageHeight}, ink::black);
  canvas.fill({titleWidth - 10.0F, 0.0F, 2.0F, stageHeight}, ink::clay);
  drawVaseBands(canvas);

  constexpr float middle = titleMiddle - 4.0F;
  drawHeading(canvas, "Anabasis", {middle, 118.0F}, 66.0F, titleWidth - 30.0F);
  canvas.text("ἀνάβασις · the way up", {middle, 170.0F}, {26.0F, ink::clay, Align::Centre, 1.0F});
  drawDivider(canvas, {middle, 216.0F}, 380.0F);
  drawCaption(canvas, caption, {middle, 256.0F}, Align::Centre);
  menu.draw(canvas);
  Paragraph{canvas, about, {22.0F, ink::ash, Align::Centre}, titleWidth - 70.0F, 4}.drawAbout(
      {middle, 566.0F});
  Paragraph{canvas,
            caption.empty()
                ? "{menuUp}{menuDown} Move      {menuChoose} Choose"
                : "{menuUp}{menuDown} Move      {menuChoose} Choose      {menuBack} Back",
            {19.0F, ink::ash, Align::Centre}}
      .drawAbout({middle, 646.0F});
}

}  // namespace anabasis
