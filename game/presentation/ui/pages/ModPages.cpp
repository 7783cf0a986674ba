#include "presentation/ui/pages/ModPages.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "presentation/art/Stage.hpp"
#include "presentation/ui/widgets/Ornament.hpp"
#include "presentation/ui/widgets/Paragraph.hpp"

namespace anabasis {
namespace {

constexpr float pagedListWidth = 470.0F;
constexpr float pagedListMiddle = pagedListWidth / 2 - 4.0F;
constexpr float modCardWidth = 720.0F;
constexpr float modCardMiddle = (pagedListWidth + stageWidth) / 2 - 4.0F;
constexpr float modCardListsTop = 330.0F;

void drawPager(Canvas& canvas, std::size_t page, std::size_t pages) {
  canvas.icon("pointer", centreOf(previousPageButton), 1.0F, sf::Color::White, 180.0F);
  canvas.icon("pointer", centreOf(nextPageButton));
  canvas.text(fmt::format("{} of {}", page + 1, pages),
              {pagedListMiddle, centreOf(nextPageButton).y}, {22.0F, ink::clay, Align::Centre});
}

void drawLevelColumn(Canvas& canvas, std::string_view caption,
                     const std::vector<std::string>& titles, float middle, float width) {
  constexpr std::size_t mostLines = 6;
  drawCaption(canvas, caption, {middle, modCardListsTop}, Align::Centre);
  const std::size_t named = titles.size() > mostLines ? mostLines - 1 : titles.size();
  sf::Vector2f at{middle, modCardListsTop + 40.0F};
  for (std::size_t index = 0; index < named; ++index, at.y += 33.0F) {
    canvas.textWithin(width, titles[index], at, {26.0F, ink::ivory, Align::Centre});
  }
  if (named < titles.size()) {
    canvas.text(fmt::format("and {} more", titles.size() - named), at,
                {23.0F, ink::ash, Align::Centre});
  }
}

void drawModFault(Canvas& canvas, std::string_view fault) {
  const Paragraph words{canvas, fault, {22.0F, ink::ivory}, modCardWidth - 48.0F, 7};
  const sf::FloatRect box{modCardMiddle - modCardWidth / 2, modCardListsTop - 10.0F, modCardWidth,
                          words.size().y + 74.0F};
  canvas.outline(box, 2.0F, ink::scarlet);
  canvas.icon("token_locked", {box.left + 36.0F, box.top + 30.0F}, 1.2F);
  canvas.text("Something needs mending", {box.left + 62.0F, box.top + 30.0F},
              {25.0F, ink::scarlet});
  words.draw({box.left + 24.0F, box.top + 56.0F});
}

void drawModLevels(Canvas& canvas, const ModCard& card) {
  const bool hasBoth = !card.campaign.empty() && !card.levels.empty();
  const float aside = hasBoth ? modCardWidth / 4 : 0.0F;
  const float width = hasBoth ? modCardWidth / 2 - 24.0F : modCardWidth;
  if (!card.campaign.empty()) {
    drawLevelColumn(canvas, "Campaign", card.campaign, modCardMiddle - aside, width);
  }
  if (!card.levels.empty()) {
    drawLevelColumn(canvas, hasBoth ? "Other levels" : "Levels", card.levels, modCardMiddle + aside,
                    width);
  } else if (card.campaign.empty()) {
    canvas.text("It has no levels, so it is played in the game's own.",
                {modCardMiddle, modCardListsTop + 20.0F}, {24.0F, ink::ash, Align::Centre});
  }
}

}  // namespace

std::size_t countListPages(std::size_t labels) {
  return std::max<std::size_t>(1, (labels - 1 + rowsPerListPage - 1) / rowsPerListPage);
}

Menu pagedMenu(const std::vector<std::string>& labels, std::size_t page) {
  const auto rowAt = [](float top) {
    return sf::FloatRect{20.0F, top, pagedListWidth - 50.0F, 50.0F};
  };
  std::vector<Menu::Item> items;
  for (std::size_t index = 0; index + 1 < labels.size(); ++index) {
    const float top = 174.0F + 50.0F * static_cast<float>(index % rowsPerListPage);
    items.push_back(
        {labels[index], index / rowsPerListPage == page ? rowAt(top) : sf::FloatRect{}});
  }
  items.push_back({labels.back(), rowAt(574.0F)});
  return Menu{std::move(items)};
}

void drawPagedList(Canvas& canvas, const Menu& menu, std::size_t page, std::string_view heading,
                   const std::vector<bool>& isFaulty) {
  canvas.fill({0.0F, 0.0F, stageWidth, stageHeight}, ink::black);
  canvas.fill({pagedListWidth - 10.0F, 0.0F, 2.0F, stageHeight}, ink::clay);
  drawVaseBands(canvas);
  drawHeading(canvas, heading, {pagedListMiddle, 96.0F}, 48.0F, pagedListWidth - 30.0F);
  drawDivider(canvas, {pagedListMiddle, 146.0F}, 380.0F);
  for (std::size_t row = 0; row < menu.items().size(); ++row) {
    const auto& [label, box] = menu.items()[row];
    if (box == sf::FloatRect{}) {
      continue;
    }
    if (row == menu.selected()) {
      drawSelection(canvas, box);
    }
    const bool isMarked = row < isFaulty.size() && isFaulty[row];
    const sf::Color colour = isMarked || row + 1 == menu.items().size() ? ink::ash : ink::ivory;
    canvas.textWithin(box.width - 64.0F, label, {box.left + 16.0F, centreOf(box).y},
                      {27.0F, row == menu.selected() ? ink::gold : colour});
    if (isMarked) {
      canvas.icon("token_locked", {rightOf(box) - 26.0F, centreOf(box).y}, 1.2F);
    }
  }
  if (const std::size_t pages = countListPages(menu.items().size()); pages > 1) {
    drawPager(canvas, page, pages);
  }
  Paragraph{canvas,
            "{menuUp}{menuDown} Move      {menuChoose} Choose      {menuBack} Back",
            {19.0F, ink::ash, Align::Centre}}
      .drawAbout({pagedListMiddle, 648.0F});
}

void drawModCard(Canvas& canvas, const ModCard& card, std::string_view note) {
  drawHeading(canvas, card.title, {modCardMiddle, 104.0F}, 40.0F, modCardWidth, ink::gold);
  canvas.textWithin(modCardWidth, "mods/" + card.folder, {modCardMiddle, 146.0F},
                    {21.0F, ink::clay, Align::Centre});
  const bool isDescribed = !card.about.empty();
  Paragraph{canvas,
            isDescribed ? card.about : "It has no description.",
            {25.0F, isDescribed ? ink::ivory : ink::ash, Align::Centre},
            modCardWidth,
            3}
      .drawAbout({modCardMiddle, 216.0F});
  drawMeander(canvas, {modCardMiddle - modCardWidth / 2, 284.0F}, modCardWidth);
  card.fault.empty() ? drawModLevels(canvas, card) : drawModFault(canvas, card.fault);
  Paragraph{canvas, note, {22.0F, ink::ash, Align::Centre}, modCardWidth, 3}.drawAbout(
      {modCardMiddle, 614.0F});
}

void drawNoModsCard(Canvas& canvas, const Sprite& tondo, std::string_view folder,
                    std::string_view example) {
  canvas.picture(tondo, {pagedListMiddle, 366.0F}, 0.6F);
  drawHeading(canvas, "No mods yet", {modCardMiddle, 104.0F}, 40.0F, modCardWidth, ink::gold);
  Paragraph{canvas,
            "A mod is a folder of levels, creatures, art and sound, made by you or by anyone. "
            "Playing one leaves your saved game alone.",
            {25.0F, ink::ivory, Align::Centre},
            modCardWidth}
      .drawAbout({modCardMiddle, 196.0F});
  drawMeander(canvas, {modCardMiddle - modCardWidth / 2, 284.0F}, modCardWidth);
  const auto drawPath = [&](std::string_view caption, std::string_view path, float top) {
    drawCaption(canvas, caption, {modCardMiddle, top}, Align::Centre);
    Paragraph{canvas, path, {25.0F, ink::ivory, Align::Centre}, modCardWidth, 3}.draw(
        {modCardMiddle, top + 24.0F});
  };
  drawPath("Put each mod's folder in", folder, modCardListsTop + 20.0F);
  drawPath("There is an example to copy from", example, modCardListsTop + 160.0F);
}

}  // namespace anabasis
