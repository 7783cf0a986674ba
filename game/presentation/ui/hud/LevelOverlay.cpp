#include "presentation/ui/hud/LevelOverlay.hpp"

#include <algorithm>
#include <cmath>

#include "presentation/art/Stage.hpp"
#include "presentation/ui/hud/Banners.hpp"
#include "presentation/ui/hud/BossBanners.hpp"
#include "presentation/ui/hud/Bubbles.hpp"
#include "presentation/ui/hud/Hud.hpp"
#include "presentation/ui/hud/RangePanel.hpp"
#include "presentation/ui/hud/ShopPanel.hpp"
#include "presentation/ui/hud/TokenPanel.hpp"
#include "presentation/ui/hud/WavesPanel.hpp"

namespace anabasis {
namespace {

constexpr float giftCardSeconds = 8.0F;
constexpr float deathLineSeconds = 2.5F;

/// The gift's card comes down from the HUD's band, and goes back up.
float giftCardTop(Ticks age) {
  const float shown = fractionOf(age, toTicks(0.25F)) -
                      fractionOf(age - toTicks(giftCardSeconds - 0.25F), toTicks(0.25F));
  return hudHeight + 22.0F * shown * (2.0F - shown);
}

float levelCardOpacity(Ticks sinceStart) {
  return fractionOf(sinceStart, toTicks(0.3F)) -
         fractionOf(sinceStart - toTicks(2.4F), toTicks(0.6F));
}

float betweenTicks(float (*curve)(Ticks), Ticks tick, const Projection& projection) {
  return std::lerp(curve(tick - 1), curve(tick), projection.alpha);
}

}  // namespace

void LevelOverlay::observeGift(const HeroView& hero) {
  if (!hero.newGift.empty() && (!giftCard_ || giftCard_->item != hero.newGift)) {
    giftCard_ = GiftCard{hero.newGift, hero.newGiftTitle, hero.newGiftText};
    giftCardAge_ = 0;
  } else if (giftCard_ && ++giftCardAge_ >= toTicks(giftCardSeconds) && hero.newGift.empty()) {
    giftCard_.reset();
  }
}

void LevelOverlay::observe(const View& view) {
  constexpr float secondsToDarken = 1.3F;
  constexpr float secondsToClear = 0.35F;
  before_ = {darkness_, lingeringBossHealth_, nameCardOpacity_};
  const bool dead = view.hero.health <= 0;
  darkness_ = approach(darkness_, dead ? 1.0F : 0.0F,
                       secondsPerTick / (dead ? secondsToDarken : secondsToClear));
  deathLineTicksLeft_ =
      dead ? toTicks(deathLineSeconds) : std::max(deathLineTicksLeft_ - 1, Ticks{0});
  observeGift(view.hero);

  const auto bossHealth = static_cast<float>(view.boss ? view.boss->health : 0);
  lingeringBossHealth_ = view.boss ? std::max(bossHealth, lingeringBossHealth_ - 0.35F) : 0.0F;
  const bool enters = view.boss && view.boss->stage == BossStage::Entrance;
  nameCardOpacity_ =
      view.boss ? approach(nameCardOpacity_, enters ? 1.0F : 0.0F, secondsPerTick / 0.25F) : 0.0F;
  if (nameCardOpacity_ == 0.0F) {
    nameCard_.reset();
  }
  bossBarIsAtTop_ = bossBarIsAtTop_ && view.boss;
  if (!view.shop) {
    shopBox_.reset();
  }
}

void LevelOverlay::draw(Canvas& canvas, const View& view, const Projection& projection) {
  const bool dead = view.hero.health <= 0;
  if (darkness_ > 0.0F) {
    drawDeathVeil(canvas, std::lerp(before_.darkness, darkness_, projection.alpha), dead,
                  view.tally.deaths);
  }
  drawHudBand(canvas, view.hero, levelName_);
  if (!dead) {
    drawBubbles(canvas, view, projection, drawPanels(canvas, view, projection));
  }
}

std::vector<sf::FloatRect> LevelOverlay::drawPanels(Canvas& canvas, const View& view,
                                                    const Projection& projection) {
  if (view.shop) {
    const ActorView* hero = view.find(view.hero.id);
    if (!shopBox_) {
      shopBox_ = shopBox(hero != nullptr ? projection.at(*hero).x : 0.0F);
    }
    drawShop(canvas, *view.shop, view.hero.gold, *shopBox_);
    const bool coversEffects = shopBox_->left < stageWidth / 2;
    return {*shopBox_,
            coversEffects ? sf::FloatRect{} : drawEffects(canvas, view.hero.effects, hudHeight)};
  }

  std::vector<sf::FloatRect> taken;
  float effectsTop = hudHeight;
  if (view.rangeTrial) {
    effectsTop = bottomOf(taken.emplace_back(drawRangePanel(canvas, *view.rangeTrial)));
    if (const ActorView* subject = view.find(view.rangeTrial->subject)) {
      drawBandLabels(canvas, *view.rangeTrial, *subject, projection);
    }
  } else if (view.tokens) {
    effectsTop = bottomOf(taken.emplace_back(drawTokenPanel(canvas, *view.tokens)));
  } else if (giftCard_) {
    taken.push_back(
        drawGiftCard(canvas, *giftCard_, betweenTicks(giftCardTop, giftCardAge_, projection)));
  } else if (const float opacity = betweenTicks(levelCardOpacity, view.tally.ticks, projection);
             opacity > 0.0F && !levelName_.empty() && !view.boss) {
    constexpr float belowWavesPanel = 66.0F;
    taken.push_back(
        drawLevelCard(canvas, levelName_, opacity, view.waves ? belowWavesPanel : 0.0F));
  }
  if (view.waves) {
    taken.push_back(drawWavesPanel(canvas, *view.waves, bestScore_));
  }
  taken.push_back(drawEffects(canvas, view.hero.effects, effectsTop));

  // In a range trial the floor belongs to the bands' labels.
  float noticeBottom = view.rangeTrial ? effectsTop + 60.0F : stageHeight - 24.0F;
  if (view.boss && !view.rangeTrial) {
    drawBoss(canvas, view, projection, taken);
    noticeBottom = bossBarIsAtTop_ ? noticeBottom : bossBarAtFoot.top - 8;
  }
  if (!view.hero.notice.empty()) {
    taken.push_back(drawNotice(canvas, view.hero.notice, noticeBottom));
  } else if (deathLineTicksLeft_ > 0) {
    taken.push_back(drawNotice(canvas, deathLine(view.tally.deaths), noticeBottom));
  }
  return taken;
}

void LevelOverlay::drawBoss(Canvas& canvas, const View& view, const Projection& projection,
                            std::vector<sf::FloatRect>& taken) {
  const ActorView* hero = view.find(view.hero.id);
  bossBarIsAtTop_ = bossBarIsAtTop_ || (hero != nullptr && view.hero.grounded &&
                                        projection.at(*hero).y > bossBarAtFoot.top);
  sf::FloatRect bar = bossBarAtFoot;
  bar.top = bossBarIsAtTop_ ? hudHeight + 8.0F : bar.top;
  drawBossBarIn(canvas, bar, *view.boss,
                std::lerp(before_.lingeringBossHealth, lingeringBossHealth_, projection.alpha));
  taken.push_back(bar);

  if (nameCardOpacity_ > 0.0F) {
    std::vector<sf::FloatRect> avoided = boxesOfDuellists(view, projection);
    avoided.insert(avoided.end(), taken.begin(), taken.end());
    nameCard_ = placeNameCard(nameCardSize(canvas, *view.boss), nameCard_, avoided);
    drawNameCard(canvas, taken.emplace_back(*nameCard_), *view.boss,
                 std::lerp(before_.nameCardOpacity, nameCardOpacity_, projection.alpha));
  }
}

}  // namespace anabasis
