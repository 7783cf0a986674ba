#include "app/Player.hpp"

#include <stdexcept>

#include "app/screens/StoryScreen.hpp"
#include "data/Json.hpp"

namespace anabasis {
namespace {

const sf::Vector2u playersWindow{1280, 720};

std::string corridorNamed(const std::string& name, const std::string& spawns) {
  return R"({"format": 1, "name": ")" + name + R"(", "region": "base", "map": [
      "#......................#", "#......................#", "#......................#",
      "#......................#", "#......................#", "#......................#",
      "#....@.o...K...o....E..#", "########################"], "spawns": [)" +
         spawns + "]}";
}

}  // namespace

Player::Player(Device device, const std::string& spawns)
    : device_(device),
      files_{folder_.path() / "data/save.json", folder_.path() / "config/settings.json",
             folder_.path() / "data/scores.json", false, folder_.path() / "data/records.json"} {
  folder_.write("content/campaign.json", R"({"format": 1, "levels": ["one", "two"]})");
  folder_.write("content/levels/one.json", corridorNamed("First", spawns));
  folder_.write("content/levels/two.json", corridorNamed("Second", ""));
  folder_.write("content/title.json",
                R"({"format": 1, "backdrop": "two", "game": {"title": "New game"},
      "trials": [{"level": "one", "title": "A trial"}]})");
}

void Player::launch(Options options, Vocabulary vocabulary) {
  options.run.content = folder_.path() / "content";
  director_ = std::make_unique<Director>(options, planRun(options.run), files_, log_,
                                         std::move(vocabulary));
  // A window reports where each axis rests before anything else.
  for (const auto axis :
       {sf::Joystick::X, sf::Joystick::Y, sf::Joystick::PovX, sf::Joystick::PovY}) {
    lean(axis, 0.0F);
  }
}

void Player::send(sf::Event::EventType type) {
  sf::Event event{};
  event.type = type;
  event.joystickConnect = {0};
  director_->handle(event, playersWindow);
}

void Player::send(Control control, bool pressed) {
  sf::Event event{};
  for (int code = 0; code < Key::KeyCount; ++code) {
    if (control == static_cast<Key>(code)) {
      event.type = pressed ? sf::Event::KeyPressed : sf::Event::KeyReleased;
      event.key = {static_cast<Key>(code)};
    }
  }
  for (unsigned button = 0; button < sf::Joystick::ButtonCount; ++button) {
    if (control == Control::padButton(button)) {
      event.type = pressed ? sf::Event::JoystickButtonPressed : sf::Event::JoystickButtonReleased;
      event.joystickButton = {0, button};
    }
  }
  for (int index = 0; index < 2 * sf::Joystick::AxisCount; ++index) {
    const auto axis = static_cast<sf::Joystick::Axis>(index / 2);
    if (const int sign = index % 2 * 2 - 1; control == Control::padAxis(axis, sign)) {
      event.type = sf::Event::JoystickMoved;
      event.joystickMove = {0, axis, pressed ? 100.0F * static_cast<float>(sign) : 0.0F};
    }
  }
  director_->handle(event, playersWindow);
}

void Player::press(Control control) {
  send(control, true);
}

void Player::release(Control control) {
  send(control, false);
}

void Player::tap(Control control) {
  press(control);
  release(control);
}

void Player::lean(sf::Joystick::Axis axis, float position) {
  sf::Event event{};
  event.type = sf::Event::JoystickMoved;
  event.joystickMove = {0, axis, position};
  director_->handle(event, playersWindow);
}

void Player::click(sf::Vector2f onStage) {
  sf::Event event{};
  event.type = sf::Event::MouseButtonPressed;
  event.mouseButton = {sf::Mouse::Left, static_cast<int>(onStage.x), static_cast<int>(onStage.y)};
  director_->handle(event, playersWindow);
}

void Player::wait(Ticks frames) {
  for (Ticks frame = 0; frame < frames; ++frame) {
    director_->update(TickPacer::oneTick);
  }
}

void Player::waitUntil(const std::function<bool()>& condition) {
  for (Ticks frame = 0; !condition(); ++frame) {
    if (frame > 60 * ticksPerSecond) {
      throw std::runtime_error("it did not come about in a minute of play");
    }
    wait(1);
  }
}

void Player::moveTo(const std::string& label) {
  for (std::size_t tries = labels().size(); tries > 0; --tries) {
    if (labels()[director_->screen().page()->menu().selected()] == label) {
      return;
    }
    tap(device_ == Device::Pad ? Control::padAxis(sf::Joystick::PovY, 1) : Control{Key::Down});
  }
  throw std::runtime_error("nothing offers " + label);
}

void Player::choose(const std::string& label) {
  moveTo(label);
  tap(device_ == Device::Pad ? padA : Control{Key::Enter});
}

void Player::runRightUntil(const std::function<bool()>& condition) {
  const Control right =
      device_ == Device::Pad ? Control::padAxis(sf::Joystick::X, 1) : Control{Key::D};
  press(right);
  waitUntil(condition);
  release(right);
}

void Player::runToTheResults() {
  runRightUntil([this] { return director_->screen().showsMenu(); });
}

void Player::beginNewGame(const std::string& difficulty) {
  choose("New game");
  choose(difficulty);
  if (!isOn<StoryScreen>()) {
    choose("Replace it");
  }
  pause();
  choose("Skip the story");
}

std::vector<std::string> Player::labels() const {
  std::vector<std::string> found;
  if (const Page* page = director_->screen().page()) {
    for (const Menu::Item& item : page->menu().items()) {
      found.push_back(item.label);
    }
  }
  return found;
}

std::vector<std::string> Player::warnings() const {
  std::vector<std::string> sentences;
  for (const Notices::Warning& warning : director_->notices().warnings()) {
    sentences.push_back(warning.sentence);
  }
  return sentences;
}

SavedGame Player::savedOnDisk() const {
  return readSavedGame(readJsonFile(files_.save));
}

}  // namespace anabasis
