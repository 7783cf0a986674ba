#include "presentation/ui/hud/RangePanel.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "presentation/art/Stage.hpp"
#include "presentation/ui/text/Wording.hpp"
#include "presentation/ui/widgets/Ornament.hpp"
#include "presentation/ui/widgets/Paragraph.hpp"
#include "presentation/world/BandColours.hpp"

namespace anabasis {
namespace {

void drawTaskCard(Canvas& canvas, const RangeTrialView::Task& task, sf::Color colour,
                  const sf::FloatRect& card) {
  const float x = centreOf(card).x;
  const float width = card.width - 8.0F;
  const auto inked = [&](sf::Color usual) { return task.running ? ink::black : usual; };
  canvas.fillRounded(card, 4.0F, task.running ? colour : ink::umber);
  drawHeading(canvas, task.name.text(), {x, card.top + 17.0F}, 21.0F, width, inked(colour));
  canvas.textWithin(width,
                    task.to        ? asBand(task.from, *task.to)
                    : task.attacks ? "wins nowhere"
                                   : "otherwise",
                    {x, card.top + 38.0F}, {18.0F, inked(ink::ash), Align::Centre});
  canvas.text(
      task.priority < 0 ? fmt::format("−{}", -task.priority) : std::to_string(task.priority),
      {x, card.top + 65.0F},
      {32.0F, inked(task.priority < 0 ? ink::ash : ink::ivory), Align::Centre});
  if (task.running) {
    canvas.icon("tail", {x, bottomOf(card)}, 0.7F, colour);
    canvas.text("WINS", {x, bottomOf(card) + 17.0F}, {17.0F, colour, Align::Centre, 2.0F});
  }
}

std::string stationHelp(const std::vector<float>& stations) {
  std::string help = stations.empty() ? "" : "Stand at   ";
  for (std::size_t index = 0; index < stations.size(); ++index) {
    help += fmt::format("{{station{}}} {:g} tiles     ", index + 1, stations[index]);
  }
  return help + "{reset} Reset";
}

void drawBandLabel(Canvas& canvas, const RangeTrialView::Task& task, sf::Color colour, float left,
                   float right, float top) {
  left = std::max(left, 0.0F);
  right = std::min(right, stageWidth);
  const std::string band = asBand(task.from, task.to.value_or(0.0F));
  const TextStyle bandStyle{19.0F, ink::ivory, Align::Centre};
  const float width = std::max(canvas.widthOf(band, bandStyle) + 16.0F, 96.0F);
  if (right - left < width) {
    return;
  }
  const float x = (left + right) / 2;
  canvas.fillRounded({x - width / 2, top + 4.0F, width, 48.0F}, 5.0F, ink::black);
  drawHeading(canvas, task.name.text(), {x, top + 18.0F}, 21.0F, width, colour);
  canvas.text(band, {x, top + 38.0F}, bandStyle);
}

}  // namespace

sf::FloatRect drawRangePanel(Canvas& canvas, const RangeTrialView& trial) {
  const sf::FloatRect box{130.0F, hudHeight + 10.0F, 1020.0F, 176.0F};
  constexpr float sideWidth = 138.0F;
  drawTablet(canvas, box);

  const float left = box.left + sideWidth / 2 + 4.0F;
  drawCaption(canvas, "Distance", {left, box.top + 33.0F}, Align::Centre);
  canvas.text(fmt::format("{:.2f}", trial.distance), {left, box.top + 66.0F},
              {42.0F, ink::ivory, Align::Centre});
  canvas.text("tiles", {left, box.top + 94.0F}, {19.0F, ink::ash, Align::Centre});

  const float right = rightOf(box) - sideWidth / 2 - 4.0F;
  drawCaption(canvas, "Attack", {right, box.top + 33.0F}, Align::Centre);
  canvas.textWithin(sideWidth - 20.0F, trial.attack.empty() ? "None" : asLabel(trial.attack.text()),
                    {right, box.top + 66.0F},
                    {32.0F, trial.attack.empty() ? ink::ash : ink::gold, Align::Centre});
  canvas.text("under way", {right, box.top + 94.0F}, {19.0F, ink::ash, Align::Centre});

  const float step = (box.width - 2 * sideWidth) /
                     static_cast<float>(std::max<std::size_t>(trial.tasks.size(), 1));
  sf::FloatRect card{box.left + sideWidth + 3.0F, box.top + 16.0F, step - 6.0F, 86.0F};
  for (std::size_t index = 0; index < trial.tasks.size(); ++index) {
    const RangeTrialView::Task& task = trial.tasks[index];
    drawTaskCard(canvas, task, task.to ? bandColour(index) : ink::ivory, card);
    card.left += step;
  }

  const float foot = bottomOf(box) - 26.0F;
  const Paragraph help{canvas, stationHelp(trial.stations), {19.0F, ink::ivory, Align::Right}};
  help.drawAbout({rightOf(box) - 22.0F, foot});
  canvas.textWithin(box.width - help.size().x - 64.0F, "The highest priority wins",
                    {box.left + 22.0F, foot}, {19.0F, ink::ash});
  return box;
}

void drawBandLabels(Canvas& canvas, const RangeTrialView& trial, const ActorView& subject,
                    const Projection& projection) {
  const sf::Vector2f origin = projection.at(subject, {0.0F, -bandDepth});
  const auto across = [&](float tiles) { return projection.at(subject, {tiles, 0.0F}).x; };
  for (std::size_t index = 0; index < trial.tasks.size(); ++index) {
    const RangeTrialView::Task& task = trial.tasks[index];
    if (!task.to) {
      continue;
    }
    const auto label = [&](float from, float to) {
      drawBandLabel(canvas, task, bandColour(index), across(from), across(to), origin.y);
    };
    if (task.from > 0.0F) {
      label(-*task.to, -task.from);
      label(task.from, *task.to);
    } else {
      label(-*task.to, *task.to);
    }
  }
}

}  // namespace anabasis
