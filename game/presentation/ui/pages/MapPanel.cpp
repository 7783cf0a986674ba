#include "presentation/ui/pages/MapPanel.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "presentation/art/Palette.hpp"

namespace anabasis {
namespace {

/// In stage pixels to a tile. Any smaller, and the rooms' names would crowd each other out.
constexpr float leastMapScale = 4.0F;
constexpr float largestMapScale = 9.0F;
/// Leaves room for the names and marks of the outermost rooms.
constexpr float mapMargin = 24.0F;

sf::Color colourOf(LevelChart::Ground ground) {
  switch (ground) {
    case LevelChart::Ground::Open:
      return mix(ink::clay, ink::red, 0.22F);
    case LevelChart::Ground::Here:
      return mix(ink::clay, ink::gold, 0.6F);
    case LevelChart::Ground::Hazard:
      return ink::red;
    case LevelChart::Ground::Ledge:
    case LevelChart::Ground::Ladder:
      break;
  }
  return ink::black;
}

/// The part of its cells that a strip fills.
Box inkedPartOf(const LevelChart::Strip& strip) {
  Box part = strip.cells;
  if (strip.ground == LevelChart::Ground::Ledge || strip.ground == LevelChart::Ground::Ladder) {
    part.min.y += 0.6F;
  }
  return part;
}

}  // namespace

std::string_view spriteOf(LevelChart::Sign sign) {
  constexpr std::array<std::string_view, 4> names{"altar", "hermes", "exit", "hero"};
  return names.at(static_cast<std::size_t>(sign));
}

MapPanel::MapPanel(LevelChart chart, const SpriteSheet& signs, const sf::FloatRect& frame)
    : chart_(std::move(chart)), signs_(signs), frame_(frame) {
  const sf::FloatRect room = inset(frame_, mapMargin);
  const Vec2 size = chart_.bounds.grown(0.5F).size();
  scale_ = std::clamp(std::min(room.width / size.x, room.height / size.y), leastMapScale,
                      largestMapScale);
  const Vec2 hero = chart_.marks.back().foot;
  centre_ = centreNearest(hero);
  const auto nearest = std::ranges::min_element(
      chart_.rooms, {}, [&](const Box& box) { return distance(box.nearestTo(hero), hero); });
  room_ = static_cast<std::size_t>(nearest - chart_.rooms.begin());
}

bool MapPanel::scrolls() const {
  return play() != Vec2{};
}

bool MapPanel::scroll(int direction) {
  // It passes over the rooms that would hardly move it.
  constexpr float leastStepPixels = 110.0F;
  const Vec2 before = centre_;
  while ((direction < 0 ? room_ > 0 : room_ + 1 < chart_.rooms.size()) &&
         distance(before, centre_) * scale_ < leastStepPixels) {
    room_ = direction < 0 ? room_ - 1 : room_ + 1;
    centre_ = centreNearest(chart_.rooms[room_].centre());
  }
  return centre_ != before;
}

Vec2 MapPanel::play() const {
  const sf::FloatRect room = inset(frame_, mapMargin);
  const Vec2 excess = chart_.bounds.size() - Vec2{room.width, room.height} * (1.0F / scale_);
  return {std::max(excess.x / 2, 0.0F), std::max(excess.y / 2, 0.0F)};
}

Vec2 MapPanel::centreNearest(Vec2 point) const {
  return Box::around(chart_.bounds.centre(), play()).nearestTo(point);
}

sf::Vector2f MapPanel::at(Vec2 tiles) const {
  const Vec2 offset = (tiles - centre_) * scale_;
  const sf::Vector2f middle = centreOf(frame_);
  return {std::round(middle.x + offset.x), std::round(middle.y - offset.y)};
}

sf::FloatRect MapPanel::rectangleOf(const Box& tiles) const {
  const sf::Vector2f corner = at({tiles.min.x, tiles.max.y});
  return {corner, at({tiles.max.x, tiles.min.y}) - corner};
}

void MapPanel::draw(Canvas& canvas) const {
  drawGround(canvas);
  drawLabels(canvas, drawMarks(canvas));
}

void MapPanel::drawGround(Canvas& canvas) const {
  const auto fill = [&](const sf::FloatRect& box, sf::Color colour) {
    if (sf::FloatRect shown; box.intersects(frame_, shown)) {
      canvas.fill(shown, colour);
    }
  };
  // Each wider coat is painted over by the next, and leaves a line round the rooms.
  for (const auto& [width, colour] : {std::pair{4.0F, ink::red}, std::pair{2.0F, ink::black}}) {
    for (const LevelChart::Strip& strip : chart_.strips) {
      if (strip.clarity == 1.0F) {
        fill(inset(rectangleOf(strip.cells), -width), colour);
      }
    }
  }
  for (const LevelChart::Strip& strip : chart_.strips) {
    fill(rectangleOf(inkedPartOf(strip)),
         mix(ink::black, colourOf(strip.ground), strip.clarity * strip.clarity));
  }
  // What runs out of the frame fades into the glaze.
  for (int step = 0; step < 3; ++step) {
    canvas.outline(frame_, 4.0F * static_cast<float>(step + 1), ink::faded(ink::black, 0.45F));
  }
}

std::vector<sf::FloatRect> MapPanel::drawMarks(Canvas& canvas) const {
  std::vector<sf::FloatRect> taken;
  for (const LevelChart::Mark& mark : chart_.marks) {
    const Sprite sprite = signs_.sprite(spriteOf(mark.sign));
    const sf::Vector2f foot = at(mark.foot);
    if (inset(frame_, 12.0F).contains(foot)) {
      canvas.picture(sprite, foot);
      taken.push_back(sf::Transform{}.translate(foot).transformRect(sprite.bounds));
    }
  }
  return taken;
}

void MapPanel::drawLabels(Canvas& canvas, std::vector<sf::FloatRect> taken) const {
  std::vector<sf::FloatRect> rooms;
  for (const LevelChart::Strip& strip : chart_.strips) {
    if (strip.clarity > 0.5F) {
      rooms.push_back(rectangleOf(strip.cells));
    }
  }
  for (const LevelChart::Label& label : chart_.labels) {
    const TextStyle style{label.isHere ? 19.0F : 16.0F, label.isHere ? ink::gold : ink::ivory,
                          Align::Centre};
    const sf::Vector2f size{canvas.widthOf(label.name, style) + 10.0F, style.size + 1.0F};
    const sf::FloatRect room = rectangleOf(label.room);
    if (!room.intersects(inset(frame_, mapMargin))) {
      continue;
    }
    const auto isClearOf = [](const std::vector<sf::FloatRect>& boxes, const sf::FloatRect& box) {
      return std::ranges::none_of(boxes, [&](const auto& other) { return other.intersects(box); });
    };
    const auto fits = [&](const sf::FloatRect& box) {
      return box.left >= frame_.left && rightOf(box) <= rightOf(frame_) && box.top >= frame_.top &&
             bottomOf(box) <= bottomOf(frame_) && isClearOf(taken, box);
    };
    // A name is written on the rock next to its room, or failing that on a tablet in the room.
    const sf::Vector2f middle = centreOf(room);
    const sf::Vector2f reach = (sf::Vector2f{room.width, room.height} + size) / 2.0F;
    const float aside = std::abs(room.width - size.x) / 2;
    std::vector<sf::FloatRect> places;
    for (const float shift : {0.0F, -aside, aside}) {
      for (const float side : {1.0F, -1.0F}) {
        places.push_back(boxAbout(middle + sf::Vector2f{shift, side * (reach.y + 5.0F)}, size));
      }
    }
    for (const float side : {1.0F, -1.0F}) {
      places.push_back(boxAbout(middle + sf::Vector2f{side * (reach.x + 5.0F), 0.0F}, size));
    }
    std::erase_if(places, [&](const sf::FloatRect& box) { return !isClearOf(rooms, box); });
    places.push_back(boxAbout({middle.x, room.top + size.y / 2}, size));
    places.push_back(boxAbout({middle.x, bottomOf(room) + size.y / 2 + 2.0F}, size));
    if (const auto place = std::ranges::find_if(places, fits); place != places.end()) {
      canvas.fillRounded(*place, 3.0F, ink::black);
      canvas.text(label.name, centreOf(*place), style);
      taken.push_back(*place);
    }
  }
}

}  // namespace anabasis
