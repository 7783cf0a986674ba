#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "presentation/ui/widgets/Canvas.hpp"
#include "presentation/ui/widgets/Menu.hpp"

// A list of any length on the left of the stage, a page at a time, and a card on the right.
namespace anabasis {

inline constexpr std::size_t rowsPerListPage = 7;
/// Where a click turns the page.
inline const sf::FloatRect previousPageButton{100.0F, 528.0F, 80.0F, 44.0F};
inline const sf::FloatRect nextPageButton{282.0F, 528.0F, 80.0F, 44.0F};

/// The last label is the way back, and is on every page.
std::size_t countListPages(std::size_t labels);
/// An item that is not on `page` has an empty box.
Menu pagedMenu(const std::vector<std::string>& labels, std::size_t page);
/// `isFaulty` marks rows, and may be shorter than the menu.
void drawPagedList(Canvas& canvas, const Menu& menu, std::size_t page, std::string_view heading,
                   const std::vector<bool>& isFaulty = {});

struct ModCard {
  std::string title;
  /// Its folder's name.
  std::string folder;
  std::string about;
  /// The titles of its campaign's levels, in order.
  std::vector<std::string> campaign;
  /// The titles of its other levels.
  std::vector<std::string> levels;
  /// Shown in place of the levels.
  std::string fault;
};

/// `note` is a line or two at its foot.
void drawModCard(Canvas& canvas, const ModCard& card, std::string_view note);
/// Says where mods go, and where the example is.
void drawNoModsCard(Canvas& canvas, const Sprite& tondo, std::string_view folder,
                    std::string_view example);

}  // namespace anabasis
