#include "presentation/ui/hud/GiftCard.hpp"

#include <algorithm>

#include "presentation/art/Stage.hpp"
#include "presentation/ui/text/Wording.hpp"
#include "presentation/ui/widgets/Ornament.hpp"
#include "presentation/ui/widgets/Paragraph.hpp"

namespace anabasis {

sf::FloatRect drawGiftCard(Canvas& canvas, const GiftCard& card, float top) {
  constexpr float pictureWidth = 150.0F;
  constexpr float textWidth = 520.0F;
  const std::string title = inCapitals(card.title);
  const TextStyle titleStyle{30.0F, ink::gold, Align::Left, 4.0F};
  const Paragraph words{canvas, card.text, {24.0F}, textWidth, 3};
  const float width =
      pictureWidth + 40.0F +
      std::max(std::min(canvas.widthOf(title, titleStyle), textWidth), words.size().x);
  const sf::FloatRect box{(stageWidth - width) / 2, top, width,
                          std::max(words.size().y, 46.0F) + 126.0F};
  drawTablet(canvas, box);
  for (const float y : {box.top + 19.0F, bottomOf(box) - 19.0F}) {
    drawMeander(canvas, {box.left + 12.0F, y}, width - 24.0F, 0.8F);
  }

  const sf::Vector2f picture{box.left + pictureWidth / 2 + 4.0F, centreOf(box).y};
  canvas.icon("disc", picture, 3.3F, ink::gold);
  canvas.icon("disc", picture, 3.1F, ink::red);
  const std::string large = std::string{card.item.text()} + "_large";
  if (canvas.hasIcon(large)) {
    canvas.icon(large, picture, 1.25F);
  } else {
    canvas.icon(card.item.text(), picture, 2.0F);
  }

  const float left = box.left + pictureWidth;
  canvas.textWithin(textWidth, title, {left, box.top + 62.0F}, titleStyle);
  words.draw({left, box.top + 90.0F});
  return box;
}

}  // namespace anabasis
