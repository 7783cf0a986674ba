#include "presentation/ui/pages/Notices.hpp"

#include <algorithm>
#include <ostream>

#include "presentation/art/Stage.hpp"
#include "presentation/ui/widgets/Ornament.hpp"
#include "presentation/ui/widgets/Paragraph.hpp"

namespace anabasis {
namespace {

/// Draws one warning, and returns its upper edge.
float drawWarningTablet(Canvas& canvas, const Notices::Warning& warning, float bottom) {
  constexpr float width = 740.0F;
  const Paragraph details{canvas, warning.details, {19.0F, ink::ash}, width - 84.0F, 4};
  const float top = bottom - details.size().y - 62.0F;
  const sf::FloatRect box{stageWidth - width - 20.0F, top, width, bottom - top};
  canvas.fillRounded(box, 5.0F, ink::black);
  canvas.outline(inset(box, 4.0F), 2.0F, ink::scarlet);
  canvas.icon("token_locked", {box.left + 34.0F, top + 29.0F}, 1.3F);
  canvas.textWithin(width - 84.0F, warning.sentence, {box.left + 62.0F, top + 29.0F}, {24.0F});
  details.draw({box.left + 62.0F, top + 47.0F});
  return top;
}

}  // namespace

void Notices::warn(const std::string& sentence, std::string details) {
  constexpr float warningSeconds = 10.0F;
  details.erase(details.find_last_not_of('\n') + 1);
  if (std::erase_if(warnings_, [&](const Warning& old) { return old.sentence == sentence; }) == 0) {
    log_ << "warning: " << sentence << '\n' << details << '\n';
  }
  warnings_.push_back({sentence, std::move(details), warningSeconds});
}

void Notices::markSaved() {
  savedSecondsLeft_ = 2.0F;
}

void Notices::update(float seconds) {
  savedSecondsLeft_ = std::max(savedSecondsLeft_ - seconds, 0.0F);
  for (Warning& warning : warnings_) {
    warning.secondsLeft -= seconds;
  }
  std::erase_if(warnings_, [](const Warning& warning) { return warning.secondsLeft <= 0.0F; });
}

void Notices::draw(Canvas& canvas) const {
  float bottom = stageHeight - 8.0F;
  for (const Warning& warning : warnings_) {
    bottom = drawWarningTablet(canvas, warning, bottom) - 6.0F;
  }
  if (showsSaved()) {
    // On the edge of the HUD's band, where no panel ever stands.
    const float opacity = savedSecondsLeft_ * 2.0F;
    const sf::FloatRect tag{stageWidth / 2 - 52.0F, hudHeight - 16.0F, 104.0F, 26.0F};
    canvas.fillRounded(tag, 6.0F, ink::faded(ink::black, opacity));
    canvas.icon("scroll", {tag.left + 19.0F, centreOf(tag).y}, 0.65F,
                ink::faded(sf::Color::White, opacity));
    canvas.text("Saved", {tag.left + 38.0F, centreOf(tag).y},
                {20.0F, ink::faded(ink::gold, opacity)});
  }
}

}  // namespace anabasis
