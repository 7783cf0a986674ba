#include "world/workbench/Desk.hpp"

#include <stdexcept>

#include "ai/tokens/AITokenSource.hpp"

namespace anabasis {
namespace {

ContentFiles filesWithTheBrawl(const TemporaryFolder& folder) {
  folder.write("levels/brawl.json", Desk::brawl);
  return ContentFiles::shipped(folder.path());
}

}  // namespace

Desk::Desk(const std::string& name)
    : content(filesWithTheBrawl(folder)),
      run(content, Recording{.level = name, .settings = {.respawns = true}}),
      bench(content, run),
      live(ContentEditor{folder.path(), name}, true) {}

InputFrame Desk::sweepAt(Ticks tick) {
  InputFrame input{tick % 720 < 360 ? Button::Right : Button::Left};
  input.set(Button::Attack, tick % 30 < 15);
  input.set(Button::Jump, tick % 360 / 15 == 12);
  return input;
}

void Desk::sweep(Ticks ticks) {
  for (Ticks tick = 0; tick < ticks; ++tick) {
    bench.tick(sweepAt(bench.now()));
  }
}

void Desk::idle(Ticks ticks) {
  for (Ticks tick = 0; tick < ticks; ++tick) {
    bench.tick({});
  }
}

void Desk::saveFile(const std::string& file, const std::string& text) {
  const std::filesystem::path path = folder.write(file, text);
  // Two saves by a person never share a tick of the file system's clock, but a test's can.
  static int saves = 0;
  std::filesystem::last_write_time(
      path, std::filesystem::last_write_time(path) + std::chrono::seconds{++saves});
  for (int frame = 0; frame < 50; ++frame) {
    live.watch(bench, std::chrono::milliseconds{20});
  }
}

const Definition& Desk::kind(const std::string& name) const {
  return *bench.loadedContent()->content->definitions().at(name);
}

const Entity& Desk::entity(const Name& label) const {
  if (const Entity* found = bench.simulation().scene().findByLabel(label)) {
    return *found;
  }
  throw std::out_of_range{"no " + std::string{label.text()} + " is in the scene"};
}

const TokenPool& Desk::meleePool() const {
  return *entity("hero").get<AITokenSource>().findPool("AIToken.Attack.Melee");
}

}  // namespace anabasis
