// Run by `anabasis-sim check`. The arguments are the content folder, or "" for none, and the files.

#include <iostream>

#include "platform/system/Terminal.hpp"
#include "sim/CheckCommand.hpp"

int main(int argc, char** argv) {
  anabasis::prepareStandardStreams();
  if (argc < 2 || argv[1][0] == '-') {
    std::cerr << "This is a part of `anabasis-sim check`. Run that instead.\n";
    return 2;
  }
  try {
    anabasis::checkFiles({argv + 2, argv + argc}, argv[1]);
    if (!std::cout.flush()) {
      throw std::runtime_error("standard output: cannot be written");
    }
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
