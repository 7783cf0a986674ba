#include "app/pages/PagedList.hpp"

#include "presentation/ui/pages/ModPages.hpp"

namespace anabasis {

PagedList::PagedList(GameSound& sound, std::vector<Choice> choices, Drawing drawing,
                     std::size_t selected)
    : sound_(sound),
      choices_(std::move(choices)),
      drawing_(std::move(drawing)),
      menu_(pagedMenu(labelsOf(choices_), page_)) {
  show(selected);
}

void PagedList::show(std::size_t index) {
  if (index + 1 < choices_.size() && index / rowsPerListPage != page_) {
    page_ = index / rowsPerListPage;
    menu_ = pagedMenu(labelsOf(choices_), page_);
  }
  menu_.select(index);
}

void PagedList::turn(bool forwards) {
  if (const std::size_t pages = countListPages(choices_.size()); pages > 1) {
    show((page_ + (forwards ? 1 : pages - 1)) % pages * rowsPerListPage);
    sound_.play(Menu::Response::Moved);
  }
}

void PagedList::handle(const PlayerInput& input) {
  using enum MenuInput::Kind;
  const auto clicks = [&](const sf::FloatRect& button) {
    return input.menu && input.menu->kind == Click && button.contains(input.menu->at);
  };
  const bool forwards = input.means(More) || clicks(nextPageButton);
  if (forwards || input.means(Less) || clicks(previousPageButton)) {
    turn(forwards);
    return;
  }
  if (!input.menu) {
    return;
  }
  const bool goesBack = input.menu->kind == Back;
  const Menu::Response response = goesBack ? Menu::Response::Moved : menu_.handle(*input.menu);
  sound_.play(response);
  show(menu_.selected());
  if (goesBack || response == Menu::Response::Chosen) {
    const Choice& choice = goesBack ? choices_.back() : selectedChoice();
    choice.action ? choice.action() : close();
  }
}

}  // namespace anabasis
