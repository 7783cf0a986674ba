#include "presentation/art/Stage.hpp"
#include "presentation/ui/pages/Pages.hpp"
#include "presentation/ui/widgets/Ornament.hpp"
#include "presentation/ui/widgets/Paragraph.hpp"

namespace anabasis {

Menu questionMenu(const std::vector<std::string>& labels) {
  constexpr float height = 44.0F;
  const float top = 450.0F - height * static_cast<float>(labels.size()) / 2;
  return Menu::column(labels, {380.0F, top, 520.0F, height});
}

void drawQuestionPage(Canvas& canvas, const Menu& menu, std::string_view heading,
                      std::string_view text) {
  const float middle = stageWidth / 2;
  const float menuTop = menu.items().front().box.top;
  const Paragraph words{canvas, text, {25.0F, ink::ivory, Align::Centre}, 600.0F, 4};
  const float wordsTop = menuTop - 66.0F - words.size().y;
  const float top = wordsTop - 116.0F;
  drawPageTablet(canvas, {300.0F, top, 680.0F, bottomOf(menu.items().back().box) + 54.0F - top});
  drawHeading(canvas, heading, {middle, top + 80.0F}, 38.0F, 620.0F, ink::gold);
  words.draw({middle, wordsTop});
  drawDivider(canvas, {middle, menuTop - 32.0F}, 440.0F);
  menu.draw(canvas);
}

}  // namespace anabasis
