#include <cstdio>
#include <exception>

#include "sheet/BakeSheet.hpp"

int main(int argc, char** argv) {
  if (argc != 4) {
    std::fputs("usage: anabasis-bake-art RSVG_CONVERT SHEET.svg OUTPUT_STEM\n", stderr);
    return 2;
  }
  try {
    anabasis::bakeSheet(argv[1], argv[2], argv[3]);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s: %s\n", argv[2], error.what());
    return 1;
  }
}
