#include "app/program/TitleScreen.hpp"

#include "app/input/KeyMap.hpp"
#include "app/timing/TickPacer.hpp"
#include "data/Fields.hpp"
#include "presentation/ui/Pages.hpp"

namespace anabasis {

TitleScreen::TitleScreen(const Services& services)
    : services_(services),
      programme_(readProgramme(services.content.files())),
      menu_(titleMenu(labels())),
      tondo_(services.art.sheet("title").sprite("tondo")) {}

TitleScreen::Programme TitleScreen::readProgramme(const ContentFiles& files) {
  const auto readOffer = [](const Value& object) {
    Fields fields{object};
    Offer offer{std::string{fields.required("level").name().text()},
                fields.required("title").text(), fields.text("about")};
    fields.finish();
    return offer;
  };
  const Value file = files.read("title.json");
  Fields fields{file};
  fields.format();
  Programme programme{fields.name("music"), {readOffer(fields.required("game"))}};
  for (const Value& trial : fields.items("trials")) {
    if (Offer offer = readOffer(trial); files.find("levels/" + offer.level + ".json")) {
      programme.offers.push_back(std::move(offer));
    }
  }
  fields.finish();
  programme.offers.push_back({"", "Quit", "The Underworld can wait."});
  return programme;
}

std::vector<std::string> TitleScreen::labels() const {
  std::vector<std::string> titles;
  titles.reserve(programme_.offers.size());
  for (const Offer& offer : programme_.offers) {
    titles.push_back(offer.title);
  }
  return titles;
}

void TitleScreen::handle(const sf::Event& event, sf::Vector2u windowSize) {
  std::optional<MenuInput> input = menuInputOf(event, windowSize);
  if (!input) {
    return;
  }
  if (input->kind == MenuInput::Kind::Back) {
    input = {MenuInput::Kind::Point, centreOf(menu_.items().back().box)};
  }
  const Menu::Response response = menu_.handle(*input);
  services_.sound.play(response);
  if (response == Menu::Response::Chosen) {
    const std::string& level = programme_.offers[menu_.selected()].level;
    goTo(level.empty() ? Destination::Kind::Quit : Destination::Kind::Level, level);
  }
}

void TitleScreen::update(std::chrono::nanoseconds elapsed) {
  services_.sound.update(programme_.music, false, std::chrono::duration<float>{elapsed}.count());
  shownFor_ += elapsed;
  if (const std::optional<Ticks> limit = services_.options.run.ticks;
      limit && shownFor_ >= *limit * TickPacer::oneTick) {
    goTo(Destination::Kind::Quit);
  }
}

void TitleScreen::draw(sf::RenderTarget& target, Canvas& canvas) {
  drawTitlePage(canvas, tondo_, menu_, programme_.offers[menu_.selected()].about);
  canvas.paint(target);
}

}  // namespace anabasis
