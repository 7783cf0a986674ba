#include "app/RunGame.hpp"

#include <exception>
#include <iostream>
#include <sstream>

#include "app/program/Game.hpp"
#include "platform/system/Process.hpp"
#include "platform/system/Terminal.hpp"
#include "world/run/RunOptions.hpp"

namespace anabasis {
namespace {

constexpr int badFileOrNoDisplay = 1;
constexpr int badUsage = 2;

int runProgram(int argc, char** argv, Vocabulary vocabulary) {
  CLI::App program{"Anabasis: a dead hoplite fights his way up from the Underworld.", "anabasis"};
  // On Windows, a path that starts with a slash would be taken for an option.
  program.allow_windows_style_options(false);
  program.set_version_flag("--version", "anabasis " ANABASIS_VERSION);

  Options options;
  program.add_option("--level", options.run.level, "Skip the title screen and play this level")
      ->type_name("NAME|FILE");
  addRunOptions(program, options.run);
  program.get_option("--level")->excludes("--campaign");
  program
      .add_option("--screenshot", options.screenshot,
                  "Save the last frame; with --ticks, get there as fast as possible")
      ->type_name("FILE.png");
  program
      .add_option("--skip", options.skip,
                  "With --input or --bot, run the first N ticks as fast as possible")
      ->transform(decimalBetween(0, longestRun))
      ->type_name("N");
  program
      .add_option("--sample-frames", options.ticksPerSample,
                  "With --input or --bot, run flat out and time one frame in every N ticks")
      ->transform(decimalBetween(1, longestRun))
      ->type_name("N");
  program
      .add_option("--film", options.film, "With --sample-frames, save each frame in this folder")
      ->check(CLI::ExistingDirectory)
      ->needs("--sample-frames")
      ->type_name("DIR");
  program
      .add_option("--fps", options.framesPerSecond,
                  "Most frames a second (default: the display's rate)")
      ->transform(decimalBetween(15, 1000))
      ->type_name("N");
  program.add_flag("--frame-stats", options.frameStats, "Lift the cap and print the frame times");
  program.add_flag("--inspect", options.inspect, "Open the AI inspector, as F1 does")
      ->excludes("--sample-frames");
  program.add_flag("--trace", options.trace, "Print the trace while playing");
  try {
    program.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    std::ostringstream complaint;
    if (program.exit(error, std::cout, complaint) == 0) {
      return 0;
    }
    const std::string lines = complaint.str();
    showFatalError(lines.substr(0, lines.rfind('\n')));
    return badUsage;
  }

  if ((options.skip > 0 || options.ticksPerSample > 0) && options.run.input.empty() &&
      !options.run.bot) {
    showFatalError(std::string{"anabasis: "} + (options.skip > 0 ? "--skip" : "--sample-frames") +
                   " needs --input or --bot, to play the ticks that it skips");
    return badUsage;
  }
  options.run.campaign = options.run.campaign || (options.run.bot && options.run.level.empty());
  Recording plan = planRun(options.run);
  if (plan.level.empty() && !plan.campaign && !options.run.input.empty()) {
    showFatalError(
        "anabasis: this input file names no level, so give one with --level, or --campaign");
    return badUsage;
  }
  Game{options, std::move(plan), std::move(vocabulary)}.run();
  return 0;
}

}  // namespace

int runGame(int argc, char** argv, Vocabulary vocabulary) {
  prepareStandardStreams();
  returnLargeBlocksWhenFreed();
  try {
    return runProgram(argc, argv, std::move(vocabulary));
  } catch (const std::exception& error) {
    showFatalError(error.what());
    return badFileOrNoDisplay;
  }
}

}  // namespace anabasis
