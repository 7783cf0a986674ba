#include "presentation/story/Story.hpp"

#include <algorithm>

#include "presentation/art/Stage.hpp"
#include "presentation/ui/widgets/Ornament.hpp"
#include "presentation/ui/widgets/Paragraph.hpp"

namespace anabasis {

std::vector<std::string> Story::levelsWithPanels(const ContentFiles& files) {
  const Value file = files.read("story.json");
  Fields parts{file};
  std::vector<std::string> levels;
  for (const Value& chapter : parts.members("before")) {
    levels.push_back(chapter.key());
  }
  return levels;
}

Story::Story(ArtLibrary& art, const Chapter& chapter) : figures_(art) {
  const Value file = art.files().read("story.json");
  Fields parts{file};
  parts.format();
  const Value& opening = parts.required("opening");
  const Value& ending = parts.required("ending");
  const auto* level = std::get_if<std::string>(&chapter);
  const Value* before = level != nullptr ? &parts.required("before") : parts.optional("before");
  parts.finish();

  const Value& part = chapter == Chapter{Part::Opening} ? opening : ending;
  Fields fields{level != nullptr ? Fields{*before}.required(*level) : part};
  music_ = fields.name("music");
  const Value& panels = fields.required("panels");
  fields.finish();
  if (panels.items().empty()) {
    panels.fail("a story needs at least one panel");
  }
  for (const Value& object : panels.items()) {
    Fields panel{object};
    panels_.push_back({Tableau{panel, art, figures_}, panel.required("text").text()});
    panel.finish();
  }
}

void Story::show(std::size_t panel) {
  current_ = std::min(panel, panels_.size() - 1);
  shownFor_ = 0.0F;
  panels_[current_].picture.rewind();
}

void Story::update(float seconds) {
  shownFor_ += seconds;
  panels_[current_].picture.update(seconds);
}

void Story::draw(sf::RenderTarget& target, Canvas& canvas) {
  constexpr float middle = stageWidth / 2;
  const sf::Vector2f size =
      sf::Vector2f{Tableau::size.x, Tableau::size.y} * (pixelsPerTile * Tableau::zoom);
  const sf::FloatRect frame{{middle - size.x / 2, 66.0F}, size};
  Panel& panel = panels_[current_];
  canvas.fill({0.0F, 0.0F, stageWidth, stageHeight}, ink::black);
  canvas.paint(target);
  panel.picture.draw(target, viewportOf(frame, target.getSize()));

  constexpr float fadeSeconds = 0.5F;
  const float opacity = shownFor_ / fadeSeconds;
  if (opacity < 1.0F) {
    canvas.fill(frame, ink::faded(ink::black, 1.0F - opacity));
  }
  drawVaseBands(canvas);
  canvas.outline(inset(frame, -8.0F), 2.0F, ink::clay);
  Paragraph{canvas, panel.text, {30.0F, ink::faded(ink::ivory, opacity), Align::Centre}, 1060.0F, 3}
      .drawAbout({middle, 570.0F});
  for (std::size_t index = 0; index < panels_.size(); ++index) {
    const float place = static_cast<float>(index) - static_cast<float>(panels_.size() - 1) / 2;
    canvas.icon("disc", {middle + 20.0F * place, 648.0F}, 0.3F,
                index == current_ ? ink::gold : ink::faded(ink::clay, 0.45F));
  }
  Paragraph{canvas, "{pause} Skip", {19.0F, ink::ash}}.drawAbout({frame.left, 648.0F});
  Paragraph{canvas, "{menuChoose} Next", {19.0F, ink::ash, Align::Right}}.drawAbout(
      {rightOf(frame), 648.0F});
  canvas.paint(target);
}

}  // namespace anabasis
