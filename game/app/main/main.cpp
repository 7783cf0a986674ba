#include "app/RunGame.hpp"

int main(int argc, char** argv) {
  return anabasis::runGame(argc, argv);
}
