#include "presentation/ui/widgets/Menu.hpp"

#include <algorithm>
#include <utility>

#include "presentation/ui/widgets/Canvas.hpp"

namespace anabasis {

Menu Menu::column(const std::vector<std::string>& labels, sf::FloatRect first) {
  std::vector<Item> items;
  for (const std::string& label : labels) {
    items.push_back({label, first});
    first.top += first.height;
  }
  return Menu{std::move(items)};
}

Menu::Response Menu::handle(const MenuInput& input) {
  using enum MenuInput::Kind;
  switch (input.kind) {
    case Previous:
      return select((selected_ + items_.size() - 1) % items_.size());
    case Next:
      return select((selected_ + 1) % items_.size());
    case Choose:
      return Response::Chosen;
    case Point:
    case Click:
      if (const auto item = std::ranges::find_if(
              items_, [&](const Item& each) { return each.box.contains(input.at); });
          item != items_.end()) {
        const Response moved = select(static_cast<std::size_t>(item - items_.begin()));
        return input.kind == Click ? Response::Chosen : moved;
      }
      break;
    case Back:
    case Less:
    case More:
    case Clear:
      break;
  }
  return Response::None;
}

Menu::Response Menu::select(std::size_t index) {
  return std::exchange(selected_, index) == index ? Response::None : Response::Moved;
}

void Menu::draw(Canvas& canvas, std::size_t first) const {
  constexpr float pointerRoom = 56.0F;
  for (std::size_t index = first; index < items_.size(); ++index) {
    const auto& [label, box] = items_[index];
    const bool chosen = index == selected_;
    const sf::Vector2f centre = centreOf(box);
    const float width = canvas.textWithin(box.width - 2 * pointerRoom, label, centre,
                                          {std::min(box.height * 0.72F, 38.0F),
                                           chosen ? ink::gold : ink::ivory, Align::Centre, 1.0F});
    if (chosen) {
      const sf::Vector2f aside{width / 2 + 32.0F, 0.0F};
      canvas.icon("pointer", centre - aside);
      canvas.icon("pointer", centre + aside, 1.0F, sf::Color::White, 180.0F);
    }
  }
}

}  // namespace anabasis
