#include <algorithm>
#include <cmath>

#include "presentation/inspector/Widgets.hpp"
#include "presentation/inspector/WorldMarks.hpp"
#include "presentation/ui/widgets/Layout.hpp"
#include "world/inspection/CreatureReport.hpp"
#include "world/inspection/Explanation.hpp"

namespace anabasis::inspector {
namespace {

/// More captions would hide the fight. The sidebar lists the rest.
constexpr std::size_t mostCaptions = 3;

std::vector<const Entity*> captioned(const Session& session, const Lens& lens, EntityId pointed) {
  const Simulation& simulation = session.bench.simulation();
  const Entity* selected = session.selected();
  std::vector<const Entity*> creatures = inspection::creatures(simulation);
  std::erase_if(creatures, [&](const Entity* creature) {
    const bool isPassedOver =
        (selected != nullptr || pointed) && creature != selected && creature->id() != pointed;
    return isPassedOver || !lens.visible().overlaps(creature->bounds());
  });
  // From afar, captions that nobody asked for would hide the map.
  constexpr float leastZoomForTheNearest = 0.5F;
  if (selected == nullptr && !pointed && lens.zoom < leastZoomForTheNearest) {
    return {};
  }
  const Vec2 hero = simulation.scene().hero()->position();
  std::ranges::stable_sort(creatures, {},
                           [hero](const Entity* one) { return distance(one->position(), hero); });
  creatures.resize(std::min(creatures.size(), mostCaptions));
  std::ranges::sort(creatures, {}, [](const Entity* one) { return one->position().x; });
  return creatures;
}

/// Captions go in a row along the bottom of the picture, where there is only rock, unless that is
/// where the hero is.
bool captionsGoAbove(const Session& session, const Lens& lens) {
  const Vec2 hero = session.bench.simulation().scene().hero()->position();
  return lens.visible().contains(hero) && lens.pixelOf(hero).y > bottomOf(lens.stage) - scaled(70);
}

void drawCaption(const Entity& creature, float left, float width, bool isAbove, ImU32 colour,
                 const Lens& lens) {
  const float pad = std::round(scaled(6));
  const float line = ImGui::GetTextLineHeight();
  const std::string name = onOneLine(creature.label().text());
  const std::string sentence = unbroken(inspection::explain(creature));
  const float height =
      ImGui::CalcTextSize(sentence.c_str(), nullptr, false, width - 2 * pad).y + line + pad;
  const float top =
      std::round(isAbove ? lens.stage.top + hudHeight * lens.stage.height / stageHeight
                         : bottomOf(lens.stage) - height - pad);
  const ImVec2 body = lens.pixelOf(creature.ahead({0.0F, isAbove ? creature.size().y : 0.0F}));
  const ImVec2 root{std::clamp(body.x, left + pad, left + width - pad),
                    isAbove ? top + height : top};

  ImDrawList& ink = *ImGui::GetWindowDrawList();
  ink.AddLine(body, root, tint::black, scaled(3));
  ink.AddLine(body, root, colour, scaled(1));
  ink.AddRectFilled({left, top}, {left + width, top + height}, tint::black, scaled(4));
  ink.AddRect({left, top}, {left + width, top + height}, colour, scaled(4));
  ink.AddText({left + pad, top + pad / 2}, colour, name.c_str());
  ink.AddText(nullptr, 0.0F, {left + pad, top + pad / 2 + line}, tint::ivory, sentence.c_str(),
              nullptr, width - 2 * pad);
}

}  // namespace

void drawCaptions(const Session& session, const Lens& lens, EntityId pointed) {
  const std::vector<const Entity*> creatures = captioned(session, lens, pointed);
  const float gap = scaled(6);
  const float slot = (lens.stage.width - gap) / (creatures.size() > 2 ? 3.0F : 2.0F);
  float earliest = lens.stage.left + gap;
  float latest = rightOf(lens.stage) - slot * static_cast<float>(creatures.size());
  for (const Entity* creature : creatures) {
    const float wanted = lens.pixelOf(creature->position()).x - slot / 2;
    const float left = std::max(std::min(wanted, latest), earliest);
    drawCaption(*creature, std::round(left), std::round(slot - gap), captionsGoAbove(session, lens),
                creature == session.selected() ? tint::gold : tint::clay, lens);
    earliest = left + slot;
    latest += slot;
  }
}

}  // namespace anabasis::inspector
