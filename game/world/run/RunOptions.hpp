#pragma once

// Included only by the programs, so that the rest of this layer does not need CLI11.

#include <algorithm>
#include <charconv>
#include <limits>

#include <CLI/CLI.hpp>

#include "world/run/RunRequest.hpp"

namespace anabasis {

/// For an option's transform(). By itself, CLI11 reads 010 as 8.
inline CLI::Validator decimalBetween(int min, int max) {
  const auto normalise = [min, max](std::string& text) -> std::string {
    int number = 0;
    const char* end = text.data() + text.size();
    const auto result = std::from_chars(text.data(), end, number);
    if (result.ec != std::errc{} || result.ptr != end || number < min || number > max) {
      return "must be a whole number from " + std::to_string(min) + " to " + std::to_string(max);
    }
    text = std::to_string(number);
    return {};
  };
  return {normalise, ""};
}

/// Adds --content, which may be given more than once.
inline void addContentOption(CLI::App& command, RunRequest& request) {
  command
      .add_option_function<std::vector<std::string>>(
          "--content",
          [&request](const std::vector<std::string>& folders) {
            request.content.clear();
            request.earlierContent.clear();
            for (const std::string& folder : folders) {
              addContentFolder(request, folder);
            }
          },
          "Files here add to or replace the game's own. Of several, the last wins")
      ->allow_extra_args(false)
      ->type_name("DIR");
}

/// Adds every option of a RunRequest but the level, which each program takes in its own way.
inline void addRunOptions(CLI::App& command, RunRequest& request) {
  command
      .add_option_function<std::string>(
          "--seed",
          [&request](const std::string& text) {
            const char* end = text.data() + text.size();
            const auto result = std::from_chars(text.data(), end, request.seed.emplace());
            if (result.ec != std::errc{} || result.ptr != end) {
              throw CLI::ValidationError("--seed", "must be a whole number from 0 to 2^64 - 1");
            }
          },
          "Seed of every random draw (default 1)")
      ->type_name("N");
  command
      .add_option_function<std::string>(
          "--difficulty",
          [&request](const std::string& name) {
            request.difficulty = static_cast<Difficulty>(std::ranges::find(difficultyNames, name) -
                                                         difficultyNames.begin());
          },
          "Default normal")
      ->transform(
          CLI::IsMember(std::vector<std::string>{difficultyNames.begin(), difficultyNames.end()},
                        CLI::ignore_case));
  command
      .add_option_function<Ticks>(
          "--ticks", [&request](Ticks ticks) { request.ticks = ticks; },
          "Stop after N ticks; there are 60 in a second")
      ->transform(decimalBetween(0, longestRun))
      ->type_name("N");
  command.add_option("--input", request.input, "Play this input file or recording")
      ->type_name("FILE");
  command
      .add_option_function<std::string>(
          "--bot",
          [&request](const std::string& name) {
            request.bot = static_cast<BotStyle>(std::ranges::find(botStyleNames, name) -
                                                botStyleNames.begin());
          },
          "Let a bot play. It comes back at checkpoints; the simulator gives it an hour")
      ->transform(CLI::IsMember(
          std::vector<std::string>{botStyleNames.begin(), botStyleNames.end()}, CLI::ignore_case))
      ->excludes("--input");
  command.add_option("--record", request.record, "Write a recording of the run")->type_name("FILE");
  addContentOption(command, request);
  command.add_flag("--campaign", request.campaign, "Play all the levels in turn, from a new game");
  command.add_flag("--invulnerable", request.invulnerable, "The hero takes no damage or knockback");
  command.add_flag("--no-tokens", request.noTokens, "Let every creature attack at once");
}

}  // namespace anabasis
