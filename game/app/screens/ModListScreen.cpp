#include "app/screens/ModListScreen.hpp"

#include <algorithm>

#include "app/pages/PagedList.hpp"
#include "app/screens/TitleMenuData.hpp"
#include "app/screens/detail/ModShelf.hpp"
#include "data/ModFolders.hpp"
#include "platform/system/Files.hpp"
#include "platform/system/Process.hpp"
#include "presentation/baking/Baking.hpp"

namespace anabasis {
namespace {

std::string placeOfExampleMod() {
  const std::filesystem::path inCheckout = "docs/example-mod";
  std::filesystem::path installed = installationFolder() / "share/doc/anabasis" / inCheckout;
  std::error_code unused;
  return std::filesystem::exists(installed, unused) ? installed.make_preferred().string()
                                                    : inCheckout.string();
}

}  // namespace

ModListScreen::ModListScreen(const Services& services, const std::filesystem::path& selected,
                             const std::string& fault)
    : Screen(services),
      music_(TitleMenuData::read(services.content.files()).music),
      tondo_(services.art.sheet("title").sprite("tondo")),
      example_(placeOfExampleMod()),
      mods_(modsIn(services.userFiles.mods)) {
  // The page tells the player to put mods there.
  createPrivateFolders(services.userFiles.mods);
  std::vector<Choice> choices;
  std::size_t selectedRow = 0;
  for (ShelvedMod& mod : mods_) {
    const std::size_t row = choices.size();
    choices.push_back({mod.card.title, [this, row] { open(row); }});
    selectedRow = mod.folder == selected ? row : selectedRow;
    if (mod.folder == selected && !fault.empty()) {
      mod.condemn(fault);
    }
  }
  choices.push_back(choiceOfGoing("Back", {NextScreen::Kind::Title}));
  auto list = std::make_unique<PagedList>(
      services.sound, std::move(choices),
      [this](Canvas& canvas, const PagedList& shown) { drawList(canvas, shown); }, selectedRow);
  list_ = list.get();
  pages().open(std::move(list));
  examine(selectedRow);
}

ModListScreen::~ModListScreen() = default;

const ModCard* ModListScreen::card() const {
  const std::size_t row = list_->menu().selected();
  return row < mods_.size() ? &mods_[row].card : nullptr;
}

void ModListScreen::examine(std::size_t row) {
  if (row < mods_.size() && !mods_[row].isExamined) {
    mods_[row].examineOver(services().content);
  }
}

void ModListScreen::open(std::size_t row) {
  ShelvedMod& mod = mods_[row];
  if (!mod.canBeOpened) {
    // It may have been mended since.
    mod = ShelvedMod{mod.folder};
  }
  examine(row);
  if (mod.canBeOpened && needsBaking(withModOnTop(services().content.files().mods(), mod.folder))) {
    updatesUntilOpening_ = 2;
  } else if (mod.canBeOpened) {
    goTo({.kind = NextScreen::Kind::Mod, .mod = mod.folder});
  }
}

void ModListScreen::handle(const PlayerInput& input) {
  if (updatesUntilOpening_ == 0) {
    pages().handle(input);
    examine(list_->menu().selected());
  }
}

void ModListScreen::update(std::chrono::nanoseconds elapsed) {
  services().sound.update(music_, false, std::chrono::duration<float>{elapsed}.count());
  if (updatesUntilOpening_ > 0) {
    if (--updatesUntilOpening_ == 0) {
      goTo({.kind = NextScreen::Kind::Mod, .mod = mods_[list_->menu().selected()].folder});
    }
    return;
  }
  // One a frame, and only those in sight, so that the list opens at once however long it is.
  const std::size_t first = list_->pageShown() * rowsPerListPage;
  for (std::size_t row = first; row < std::min(first + rowsPerListPage, mods_.size()); ++row) {
    if (!mods_[row].isExamined) {
      examine(row);
      return;
    }
  }
}

void ModListScreen::drawList(Canvas& canvas, const PagedList& list) const {
  std::vector<bool> isFaulty;
  isFaulty.reserve(mods_.size());
  for (const ShelvedMod& mod : mods_) {
    isFaulty.push_back(!mod.card.fault.empty());
  }
  drawPagedList(canvas, list.menu(), list.pageShown(), "Mods", isFaulty);
  const std::string folder = services().userFiles.mods.string();
  if (mods_.empty()) {
    drawNoModsCard(canvas, tondo_, folder, example_);
    return;
  }
  // With "Back" selected, the card is that of the page's first mod.
  const ShelvedMod& mod =
      mods_[card() != nullptr ? list.menu().selected() : list.pageShown() * rowsPerListPage];
  drawModCard(canvas, mod.card,
              updatesUntilOpening_ > 0 ? "Preparing its art and sound. This is done only once."
              : mod.canBeOpened        ? "Mods are kept in " + folder
                                       : "When it is mended, choose it again.");
}

void ModListScreen::draw(sf::RenderTarget& target, Canvas& canvas) {
  page()->draw(canvas);
  canvas.paint(target);
}

}  // namespace anabasis
