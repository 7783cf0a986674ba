#include <iostream>

#include "CheckCommand.hpp"
#include "PlanCommand.hpp"
#include "RunCommand.hpp"
#include "TestCommand.hpp"
#include "TreeCommand.hpp"
#include "content/Content.hpp"
#include "content/convert/ConvertLevel.hpp"
#include "platform/system/Process.hpp"
#include "platform/system/Subprocess.hpp"
#include "platform/system/Terminal.hpp"
#include "world/run/RunOptions.hpp"

namespace {

constexpr int badFile = 1;
constexpr int badUsage = 2;

/// The program that reads and bakes art and sound. A headless build has none.
std::filesystem::path checkerPath() {
  return anabasis::siblingProgram("anabasis-check");
}

int bakeSheets(const std::filesystem::path& mod) {
  if (!std::filesystem::exists(checkerPath())) {
    throw std::runtime_error("anabasis-sim bake: a headless build cannot bake art");
  }
  return anabasis::runToSuccess({checkerPath().string(), "--bake", mod.string()}) ? 0 : badFile;
}

int checkEverything(const std::vector<std::filesystem::path>& files,
                    const std::vector<std::filesystem::path>& mods) {
  const std::filesystem::path checker = checkerPath();
  if (!std::filesystem::exists(checker)) {
    anabasis::checkFiles(files, mods);
    return 0;
  }
  std::vector<std::string> command{checker.string()};
  for (const std::filesystem::path& mod : mods) {
    command.push_back(mod.string());
  }
  command.emplace_back();
  for (const std::filesystem::path& file : files) {
    command.push_back(file.string());
  }
  return anabasis::runToSuccess(std::move(command)) ? 0 : badFile;
}

/// Hands over to anabasis-check, which draws the palette's pictures. A headless build draws boxes.
int convertWithPictures(const std::string& from, const std::filesystem::path& to,
                        const std::vector<std::filesystem::path>& mods) {
  using namespace anabasis;
  const std::filesystem::path checker = checkerPath();
  if (!std::filesystem::exists(checker)) {
    convertLevel(Content{ContentFiles::withMods(mods)}, from, to);
    return 0;
  }
  std::vector<std::string> command{checker.string(), "--convert", from, to.string()};
  for (const std::filesystem::path& mod : mods) {
    command.push_back(mod.string());
  }
  return runToSuccess(std::move(command)) ? 0 : badFile;
}

int runProgram(int argc, char** argv) {
  using namespace anabasis;
  CLI::App program{"The simulation of Anabasis, without a window.", "anabasis-sim"};
  // On Windows, a path that starts with a slash would be taken for an option.
  program.allow_windows_style_options(false);
  program.set_version_flag("--version", "anabasis-sim " ANABASIS_VERSION);
  program.require_subcommand(1);

  RunRequest request;
  TraceOptions trace;
  CLI::App& run = *program.add_subcommand("run",
                                          "Simulate a level (for 3,600 ticks, unless told "
                                          "otherwise) and print the trace");
  CLI::Option* level =
      run.add_option("level", request.level, "A level's name or file; a recording names its own");
  addRunOptions(run, request);
  level->excludes("--campaign");
  run.add_option("--sample", trace.sample, "Print each creature's state every N ticks")
      ->transform(decimalBetween(1, longestRun))
      ->type_name("N");
  run.add_flag("--explain", trace.explain, "Add \"why\" to the state lines; implies --sample 60");
  run.add_option("--lulls", trace.lulls,
                 "Print each stretch of N seconds or more with nothing to do")
      ->transform(decimalBetween(1, 3600))
      ->type_name("N");
  run.add_flag("--quiet", trace.quiet, "Print only the end line");

  std::vector<std::filesystem::path> files;
  CLI::App& check = *program.add_subcommand("check", "List every fault in the files");
  check.add_option("files", files, "With none, all the game's content is checked");
  addContentOption(check, request);

  CLI::App& test = *program.add_subcommand("test", "Run the tests in scenario files");
  test.add_option("files", files, "Scenario files, or folders of them")->required();
  addContentOption(test, request);

  std::filesystem::path mod;
  CLI::App& bake = *program.add_subcommand(
      "bake", "Bake a mod's SVG sheets into its folder, for players who lack rsvg-convert");
  bake.add_option("mod", mod, "The mod's folder")->required();

  std::filesystem::path treeFile;
  CLI::App& tree = *program.add_subcommand("tree", "Print a .behavior file as strict JSON");
  tree.add_option("file", treeFile, "Only its syntax is checked")->required();
  std::filesystem::path problem;
  CLI::App& plan =
      *program.add_subcommand("plan", "Print the cheapest plan for a planning problem");
  plan.add_option("file", problem, "The problem")->required();

  std::filesystem::path converted;
  CLI::App& convert =
      *program.add_subcommand("convert", "Turn a level into a map for Tiled, or back");
  convert.add_option("from", request.level, "A level's name or file")->required();
  convert
      .add_option("to", converted, "A .tmx, .tmj or .json file; pictures go in tiled/ beside it")
      ->required();
  addContentOption(convert, request);

  try {
    program.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return program.exit(error) == 0 ? 0 : badUsage;
  }

  if (tree.parsed()) {
    printTree(treeFile);
    return 0;
  }
  if (check.parsed()) {
    return checkEverything(files, contentFoldersOf(request));
  }
  if (test.parsed()) {
    return runScenarios(files, loadContent(request)) ? 0 : badFile;
  }
  if (bake.parsed()) {
    return bakeSheets(mod);
  }
  if (plan.parsed()) {
    printPlan(problem);
    return 0;
  }
  if (convert.parsed()) {
    return convertWithPictures(request.level, converted, contentFoldersOf(request));
  }
  const Recording recording = planRun(request);
  if (recording.level.empty() && !recording.campaign) {
    std::cerr
        << "anabasis-sim run: name a level, or give --campaign, or a recording with --input\n";
    return badUsage;
  }
  if (trace.explain && trace.sample == 0) {
    trace.sample = ticksPerSecond;
  }
  runLevel(recording, request, trace);
  return 0;
}

}  // namespace

int main(int argc, char** argv) {
  anabasis::prepareStandardStreams();
  try {
    const int status = runProgram(argc, argv);
    if (!std::cout.flush()) {
      throw std::runtime_error("standard output: cannot be written");
    }
    return status;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return badFile;
  }
}
