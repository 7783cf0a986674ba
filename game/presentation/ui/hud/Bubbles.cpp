#include "presentation/ui/hud/Bubbles.hpp"

#include <algorithm>
#include <cmath>

#include "presentation/art/Stage.hpp"
#include "presentation/ui/hud/BossBanners.hpp"
#include "presentation/ui/text/Wording.hpp"
#include "presentation/ui/widgets/Ornament.hpp"
#include "presentation/ui/widgets/Paragraph.hpp"

namespace anabasis {
namespace {

constexpr float tailLength = 11.0F;
constexpr float tailInset = 18.0F;
/// How far a bubble moves to uncover a foe, in stage pixels.
constexpr float furthestDodge = 200.0F;
/// The room, in tiles, that each mark over a head takes.
constexpr float markHeight = 0.68F;

/// Finds room for boxes above the heads of their speakers.
class BubbleRoom {
 public:
  /// No box covers what is `taken`. One covers a foe only if it would have to go far not to.
  BubbleRoom(std::vector<sf::FloatRect> taken, std::vector<sf::FloatRect> foes)
      : taken_(std::move(taken)), foes_(std::move(foes)) {}

  std::optional<sf::FloatRect> claim(sf::Vector2f tip, sf::Vector2f size) {
    const sf::FloatRect wanted = boxAbout({tip.x, tip.y - tailLength - size.y / 2}, size);
    const auto placeAbove = [&](float y, std::span<const sf::FloatRect> avoided) {
      return placeClear(wanted, inset({0.0F, hudHeight, stageWidth, y - hudHeight}, 8.0F), avoided);
    };
    std::vector<sf::FloatRect> crowded = taken_;
    crowded.insert(crowded.end(), foes_.begin(), foes_.end());
    std::optional<sf::FloatRect> place = placeAbove(tip.y, crowded);
    if (!place || std::hypot(place->left - wanted.left, place->top - wanted.top) > furthestDodge) {
      place = placeAbove(tip.y, taken_);
    }
    // Lower down it would hide whoever is speaking, so that is the last resort.
    if (!place) {
      place = placeAbove(stageHeight, taken_);
    }
    if (place) {
      taken_.push_back(*place);
    }
    return place;
  }

 private:
  std::vector<sf::FloatRect> taken_;
  std::vector<sf::FloatRect> foes_;
};

void drawTail(Canvas& canvas, const sf::FloatRect& box, sf::Vector2f tip, sf::Color colour) {
  // A box that had to move far gets no tail, which would point at something else.
  const float gap = tip.y - bottomOf(box);
  const float aside = std::max(box.left - tip.x, tip.x - rightOf(box));
  if (gap >= 0.0F && gap < 3 * tailLength && aside < 3 * tailLength) {
    const float x = std::max(box.left + tailInset, std::min(tip.x, rightOf(box) - tailInset));
    canvas.icon("tail", {x, bottomOf(box)}, 1.0F, colour);
  }
}

/// A creature speaks in black on ivory, under its title. A sign is a black tablet.
void drawSpeech(Canvas& canvas, const ActorView& actor, const std::string& prompt, sf::Vector2f tip,
                BubbleRoom& room) {
  const bool spoken = !actor.identity.figure.empty();
  const sf::Color colour = spoken ? ink::black : ink::ivory;
  const Paragraph speech{canvas, actor.appearance.speech, {23.0F, colour}, 400.0F};
  const Paragraph footer{canvas, prompt, {19.0F, colour, Align::Right}, 400.0F, 1};
  const std::string title = spoken ? inCapitals(actor.identity.title) : "";
  const TextStyle titleStyle{17.0F, ink::red, Align::Left, 2.0F};
  const float titleHeight = title.empty() ? 0.0F : 21.0F;

  const sf::Vector2f padding{17.0F, 12.0F};
  const sf::Vector2f inside{std::max({speech.size().x, footer.size().x,
                                      std::min(canvas.widthOf(title, titleStyle), 400.0F)}),
                            titleHeight + speech.size().y + footer.size().y};
  const sf::Vector2f size = inside + padding * 2.0F;
  // A taunt trails behind its speaker, so that it hides nothing the speaker throws.
  const bool taunts = actor.appearance.provoked && prompt.empty();
  const float trail = taunts ? sign(actor.facing) * (size.x / 2 - tailInset) : 0.0F;
  const auto box = room.claim({tip.x - trail, tip.y}, size);
  if (!box) {
    return;
  }
  drawTail(canvas, *box, tip, ink::black);
  if (spoken) {
    canvas.fillRounded(*box, 10.0F, ink::black);
    canvas.fillRounded(inset(*box, 2.0F), 8.0F, ink::ivory);
    drawTail(canvas, {box->left, box->top, box->width, box->height - 3.5F}, tip, ink::ivory);
  } else {
    drawTablet(canvas, *box);
  }
  const sf::Vector2f corner = sf::Vector2f{box->left, box->top} + padding;
  canvas.textWithin(inside.x, title, {corner.x, corner.y + 8.0F}, titleStyle);
  speech.draw({corner.x, corner.y + titleHeight});
  footer.draw({corner.x + inside.x, corner.y + titleHeight + speech.size().y + 2.0F});
}

void drawPrompt(Canvas& canvas, const std::string& prompt, sf::Vector2f tip, BubbleRoom& room) {
  const Paragraph words{canvas, prompt, {23.0F, ink::ivory, Align::Centre}, 400.0F, 2};
  if (const auto box = room.claim(tip, words.size() + sf::Vector2f{22.0F, 10.0F})) {
    canvas.fillRounded(*box, 6.0F, ink::black);
    words.drawAbout(centreOf(*box));
  }
}

/// Where a bubble's tail points: above the actor's head and its marks, and above the hero's too
/// while he is beside it.
sf::Vector2f tipOver(const ActorView& actor, const View& view, const Projection& projection) {
  const ActorView* hero = view.find(view.hero.id);
  if (view.boss && view.boss->id == actor.id) {
    // A boss may still be speaking when its next attack is marked.
    const float marks = actor.appearance.health > 0 ? markHeight : 0.0F;
    return projection.at(actor, {0.0F, projection.heightOf(actor) + 0.3F + marks});
  }
  const auto over = [&](const ActorView& one) {
    // A provoked creature keeps room for a token, or the bubble would hop with every attack.
    const float marks =
        (one.appearance.provoked ? 2.0F : 0.0F) + (one.appearance.poisoned ? 1.0F : 0.0F);
    return projection.at(one, {0.0F, one.size.y + 0.6F + marks * markHeight});
  };
  sf::Vector2f tip = over(actor);
  if (hero != nullptr && distance(hero->position, actor.position) < 6.0F) {
    tip.y = std::min(tip.y, over(*hero).y);
  }
  return tip;
}

}  // namespace

void drawBubbles(Canvas& canvas, const View& view, const Projection& projection,
                 std::vector<sf::FloatRect> taken) {
  for (const sf::FloatRect& box : boxesOfDuellists(view, projection)) {
    taken.push_back(box);
  }
  std::vector<sf::FloatRect> foes;
  for (const ActorView& actor : view.actors) {
    if (!actor.identity.figure.empty() && actor.id != view.hero.id && actor.appearance.health > 0) {
      foes.push_back(projection.boxOf(actor));
    }
  }
  BubbleRoom room{std::move(taken), std::move(foes)};
  const sf::FloatRect stage{0.0F, 0.0F, stageWidth, stageHeight};
  for (const ActorView& actor : view.actors) {
    // While the shop is open the interact key closes it, whatever else is near.
    const bool prompts = !actor.appearance.prompt.empty() && !view.shop;
    if ((!prompts && actor.appearance.speech.empty()) ||
        !stage.contains(projection.at(actor, {0.0F, actor.size.y / 2}))) {
      continue;
    }
    const sf::Vector2f tip = tipOver(actor, view, projection);
    const std::string prompt = prompts ? "{interact} · " + actor.appearance.prompt : "";
    if (actor.appearance.speech.empty()) {
      drawPrompt(canvas, prompt, tip, room);
    } else {
      drawSpeech(canvas, actor, prompt, tip, room);
    }
  }
}

}  // namespace anabasis
