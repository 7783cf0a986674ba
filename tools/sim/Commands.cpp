#include "Commands.hpp"

#include <iostream>

#include "world/Check.hpp"
#include "world/Trace.hpp"

namespace anabasis {

void runLevel(const Recording& plan, const RunRequest& request, const TraceOptions& options) {
  const Content content{ContentFiles::shipped(request.content)};
  Simulation simulation{content, content.loadLevel(plan.level), plan.settings};
  const Ticks limit = plan.ticks.value_or(usualRun);
  const auto sampleIfDue = [&] {
    if (!options.quiet && options.sample > 0 && simulation.ticks() % options.sample == 0) {
      std::cout << trace::states(simulation);
    }
  };
  sampleIfDue();
  while (simulation.ticks() < limit && simulation.outcome() == Outcome::Running) {
    simulation.tick(plan.inputs.at(simulation.ticks()));
    if (!options.quiet) {
      std::cout << trace::events(simulation);
    }
    sampleIfDue();
  }
  std::cout << trace::end(simulation);

  if (!request.record.empty()) {
    Recording recording = plan;
    recording.ticks = simulation.ticks();
    writeRecording(recording, request.record);
  }
}

void checkFiles(const std::vector<std::filesystem::path>& files,
                const std::filesystem::path& overlay) {
  const Content content{ContentFiles::shipped(overlay)};
  // Not a Faults, which would stop at the first file that has a hundred.
  std::vector<std::string> faults;
  const auto attempt = [&faults](const auto& step) {
    try {
      step();
    } catch (const DataError& error) {
      faults.emplace_back(error.what());
    }
  };
  for (const std::filesystem::path& file : files) {
    attempt([&] {
      checkFile(file, content);
      std::cout << file.string() << ": ok\n";
    });
  }
  if (files.empty()) {
    std::cout << content.definitions().size() << " kinds, " << content.items().size() << " items, "
              << content.treeCount() << " trees: ok\n";
    for (const std::string& level : content.files().namesIn("levels")) {
      attempt([&] {
        content.loadLevel(content.files().locate("levels/" + level + ".json").string());
        std::cout << "level " << level << ": ok\n";
      });
    }
  }
  if (!faults.empty()) {
    throw DataError{faults};
  }
}

}  // namespace anabasis
