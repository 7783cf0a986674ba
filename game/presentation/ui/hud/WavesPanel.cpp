#include "presentation/ui/hud/WavesPanel.hpp"

#include <array>

#include "presentation/art/Stage.hpp"
#include "presentation/ui/widgets/Ornament.hpp"

namespace anabasis {

sf::FloatRect drawWavesPanel(Canvas& canvas, const WavesView& waves, int bestScore) {
  constexpr float columnWidth = 96.0F;
  const std::array<std::pair<std::string_view, int>, 4> columns{{{"WAVE", waves.wave},
                                                                 {"FOES", waves.foesLeft},
                                                                 {"SCORE", waves.score},
                                                                 {"BEST", bestScore}}};
  const float width = columnWidth * columns.size() + 20.0F;
  const sf::FloatRect box{stageWidth - width - 16.0F, hudHeight + 10.0F, width, 76.0F};
  drawTablet(canvas, box);

  const bool isRecord = waves.score > 0 && waves.score >= bestScore;
  float x = box.left + 10.0F + columnWidth / 2;
  for (const auto& [label, figure] : columns) {
    canvas.text(label, {x, box.top + 22.0F}, {17.0F, ink::clay, Align::Centre, 2.0F});
    canvas.text(std::to_string(figure), {x, box.top + 50.0F},
                {34.0F, isRecord && label == "BEST" ? ink::gold : ink::ivory, Align::Centre});
    x += columnWidth;
  }
  return box;
}

}  // namespace anabasis
