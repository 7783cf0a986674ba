// Run by `anabasis-sim check`. The arguments are the content folders, then "", then the files.

#include <algorithm>
#include <iostream>
#include <string_view>

#include "platform/system/Terminal.hpp"
#include "sim/CheckCommand.hpp"

int main(int argc, char** argv) {
  anabasis::prepareStandardStreams();
  char** const end = argv + argc;
  char** const gap = std::find(argv, end, std::string_view{});
  if (gap == argv || gap == end) {
    std::cerr << "This is a part of `anabasis-sim check`. Run that instead.\n";
    return 2;
  }
  try {
    anabasis::checkFiles({gap + 1, end}, {argv + 1, gap});
    if (!std::cout.flush()) {
      throw std::runtime_error("standard output: cannot be written");
    }
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
