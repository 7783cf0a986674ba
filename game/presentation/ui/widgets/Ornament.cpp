#include "presentation/ui/widgets/Ornament.hpp"

#include "presentation/art/Stage.hpp"
#include "presentation/ui/text/Wording.hpp"

namespace anabasis {

void drawTablet(Canvas& canvas, const sf::FloatRect& box, float opacity) {
  canvas.fillRounded(box, 5.0F, ink::faded(ink::black, opacity));
  canvas.outline(inset(box, 5.0F), 1.0F, ink::faded(ink::clay, opacity));
}

void drawPageTablet(Canvas& canvas, const sf::FloatRect& box) {
  canvas.fill({0.0F, 0.0F, stageWidth, stageHeight}, ink::faded(ink::black, 0.55F));
  drawTablet(canvas, box);
  for (const float y : {box.top + 24.0F, bottomOf(box) - 24.0F}) {
    drawMeander(canvas, {box.left + 16.0F, y}, box.width - 32.0F);
  }
}

void drawVaseBands(Canvas& canvas) {
  canvas.fill({0.0F, 0.0F, stageWidth, 40.0F}, ink::clay);
  canvas.fill({0.0F, 0.0F, stageWidth, 14.0F}, ink::black);
  canvas.frieze("tongues", 32.0F, {0.0F, 14.0F}, stageWidth, 1.6F);
  canvas.fill({0.0F, 672.0F, stageWidth, 48.0F}, ink::black);
  canvas.fill({0.0F, 672.0F, stageWidth, 2.0F}, ink::ivory);
  drawMeander(canvas, {0.0F, 696.0F}, stageWidth, 1.6F);
}

void drawSelection(Canvas& canvas, const sf::FloatRect& box) {
  canvas.fill(box, ink::umber);
  canvas.outline(box, 2.0F, ink::gold);
}

void drawMeander(Canvas& canvas, sf::Vector2f from, float width, float scale, float opacity) {
  canvas.frieze("meander", 20.0F, from, width, scale, ink::faded(sf::Color::White, opacity));
}

void drawDivider(Canvas& canvas, sf::Vector2f centre, float width, float opacity) {
  constexpr float gap = 36.0F;
  const sf::Vector2f rule{width / 2 - gap, 2.0F};
  const sf::Color colour = ink::faded(ink::clay, opacity);
  canvas.fill({{centre.x - width / 2, centre.y + 4.0F}, rule}, colour);
  canvas.fill({{centre.x + gap, centre.y + 4.0F}, rule}, colour);
  canvas.icon("palmette", centre, 1.0F, ink::faded(sf::Color::White, opacity));
}

float drawCaption(Canvas& canvas, std::string_view text, sf::Vector2f at, Align align) {
  return canvas.text(inCapitals(text), at, {17.0F, ink::clay, align, 2.0F});
}

void drawHeading(Canvas& canvas, std::string_view text, sf::Vector2f at, float size, float width,
                 sf::Color colour) {
  canvas.textWithin(width, inCapitals(text), at, {size, colour, Align::Centre, size * 0.18F});
}

}  // namespace anabasis
