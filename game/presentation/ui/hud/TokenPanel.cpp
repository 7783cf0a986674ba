#include "presentation/ui/hud/TokenPanel.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "presentation/art/Stage.hpp"
#include "presentation/ui/text/Wording.hpp"
#include "presentation/ui/widgets/Ornament.hpp"

namespace anabasis {
namespace {

struct TokenLook {
  std::string_view icon;
  std::string_view word;
};

/// In the order of AIToken::State.
constexpr std::array<TokenLook, 4> tokenLooks{{{"token_free", "free"},
                                               {"token_held", "held"},
                                               {"token_locked", "locked"},
                                               {"token_cooling", "cooling"}}};

constexpr float tokenRowHeight = 24.0F;
constexpr std::size_t mostTokenRows = 5;
constexpr float poolWidth = 186.0F;

void drawPool(Canvas& canvas, const TokenPoolView& pool, sf::Vector2f at) {
  canvas.fill({at.x, at.y - 10.0F, 1.0F, 20.0F}, ink::clay);
  const std::string_view tag = pool.tag.text();
  const std::string_view lastPart = tag.substr(tag.rfind('.') + 1);
  canvas.textWithin(88.0F, inCapitals(lastPart), {at.x + 12.0F, at.y},
                    {17.0F, ink::clay, Align::Left, 2.0F});
  canvas.text(fmt::format("{} waiting", pool.waiting), {at.x + poolWidth - 10.0F, at.y},
              {18.0F, pool.waiting > 0 ? ink::ivory : ink::ash, Align::Right});
  for (std::size_t index = 0; index < pool.tokens.size(); ++index) {
    at.y += tokenRowHeight;
    if (index + 1 == mostTokenRows && pool.tokens.size() > mostTokenRows) {
      canvas.text(fmt::format("and {} more", pool.tokens.size() - index), {at.x + 36.0F, at.y},
                  {19.0F, ink::ash});
      return;
    }
    const auto& [state, holder] = pool.tokens[index];
    const TokenLook& look = tokenLooks[static_cast<std::size_t>(state)];
    canvas.icon(look.icon, {at.x + 20.0F, at.y}, 0.9F);
    canvas.textWithin(poolWidth - 42.0F, holder.empty() ? look.word : holder, {at.x + 36.0F, at.y},
                      {19.0F, holder.empty() ? ink::ash : ink::ivory});
  }
}

void drawTokenLegend(Canvas& canvas, sf::Vector2f at) {
  for (const TokenLook& look : tokenLooks) {
    canvas.icon(look.icon, at, 0.7F);
    canvas.text(look.word, {at.x + 14.0F, at.y}, {18.0F, ink::ash});
    at.y += 20.0F;
  }
}

}  // namespace

sf::FloatRect drawTokenPanel(Canvas& canvas, const TokensView& tokens) {
  constexpr float summaryWidth = 160.0F;
  constexpr float legendWidth = 110.0F;
  constexpr std::size_t mostPools = 5;
  std::vector<const TokenPoolView*> pools;
  for (const TokenPoolView& pool : tokens.pools) {
    if (pool.inUse && pools.size() < mostPools) {
      pools.push_back(&pool);
    }
  }
  std::size_t rows = 3;
  for (const TokenPoolView* pool : pools) {
    rows = std::max(rows, std::min(pool->tokens.size(), mostTokenRows));
  }
  const sf::Vector2f size{summaryWidth + poolWidth * static_cast<float>(pools.size()) + legendWidth,
                          44.0F + tokenRowHeight * static_cast<float>(rows)};
  const sf::FloatRect box{{(stageWidth - size.x) / 2, hudHeight + 10.0F}, size};
  drawTablet(canvas, box);

  const sf::Vector2f summary{box.left + summaryWidth / 2 + 2.0F, box.top + 23.0F};
  canvas.text(tokens.rationing ? "TOKENS ON" : "TOKENS OFF", summary,
              {19.0F, tokens.rationing ? ink::gold : ink::scarlet, Align::Centre, 2.0F});
  canvas.text(std::to_string(tokens.attackers), {summary.x, summary.y + 37.0F},
              {42.0F, ink::ivory, Align::Centre});
  canvas.text("attacking now", {summary.x, summary.y + 68.0F}, {19.0F, ink::ash, Align::Centre});

  sf::Vector2f at{box.left + summaryWidth, summary.y};
  for (const TokenPoolView* pool : pools) {
    drawPool(canvas, *pool, at);
    at.x += poolWidth;
  }
  canvas.fill({at.x, box.top + 13.0F, 1.0F, box.height - 26.0F}, ink::clay);
  drawTokenLegend(canvas, {at.x + 20.0F, centreOf(box).y - 30.0F});
  return box;
}

}  // namespace anabasis
