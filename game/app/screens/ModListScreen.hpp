#pragma once

#include <string>
#include <vector>

#include "app/screens/Screen.hpp"

namespace anabasis {

class PagedList;
struct ModCard;
struct ShelvedMod;

/// The user's mods, each with what it holds or what is wrong with it.
class ModListScreen final : public Screen {
 public:
  /// `selected` is a mod's folder, or empty. `fault` is why that mod could not be opened.
  ModListScreen(const Services& services, const std::filesystem::path& selected,
                const std::string& fault);
  ~ModListScreen() override;

  void handle(const PlayerInput& input) override;
  void update(std::chrono::nanoseconds elapsed) override;
  void draw(sf::RenderTarget& target, Canvas& canvas) override;

  /// The selected mod's, or null.
  const ModCard* card() const;

 private:
  void examine(std::size_t row);
  void open(std::size_t row);
  void drawList(Canvas& canvas, const PagedList& list) const;

  Name music_;
  Sprite tondo_;
  std::string example_;
  std::vector<ShelvedMod> mods_;
  const PagedList* list_ = nullptr;
  /// Counts down while the selected mod waits to be baked, so that a frame can say so first.
  int updatesUntilOpening_ = 0;
};

}  // namespace anabasis
