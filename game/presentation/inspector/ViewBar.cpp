#include "presentation/inspector/Panels.hpp"
#include "presentation/inspector/Widgets.hpp"
#include "world/inspection/Whereabouts.hpp"

namespace anabasis::inspector {
namespace {

bool viewButton(const char* text, bool isOn, std::string_view meaning) {
  const bool pressed = toggle(text, isOn);
  hint(meaning);
  ImGui::SameLine(0.0F, scaled(3));
  return pressed;
}

}  // namespace

void drawViewBar(const Session& session) {
  Choices& choices = session.choices;
  if (viewButton("Follow", !choices.vantage,
                 "The picture follows the hero (Home). To look elsewhere, drag it or press Ctrl "
                 "and an arrow. Zoom with the wheel, or Page Up and Page Down.")) {
    choices.vantage.reset();
  }
  if (viewButton("Whole level", false, "Zooms out to all of the map (End)")) {
    session.showWholeLevel();
  }
  if (viewButton("Put the hero here", choices.isPuttingHero,
                 "Press this, then click in the picture. F2 puts him at the pointer at once.")) {
    choices.isPuttingHero = !choices.isPuttingHero;
    choices.spawning.clear();
  }
  ImGui::SameLine(0.0F, scaled(12));
  if (!choices.refusal.empty()) {
    label(choices.refusal, tint::scarlet);
  } else if (choices.pointer) {
    label(onOneLine(
        inspection::wordWhereabouts(*choices.pointer, session.bench.simulation().level())));
  } else {
    label(choices.isPuttingHero ? "Click in the picture."
                                : "Drag the picture to pan, and turn the wheel to zoom.",
          tint::ash);
  }
}

}  // namespace anabasis::inspector
