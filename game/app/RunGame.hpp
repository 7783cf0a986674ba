#pragma once

#include "content/definition/Vocabulary.hpp"

namespace anabasis {

/// The whole game, from its command line to its window and inspector. Content is read, and
/// reloaded, with `vocabulary`. Returns the exit status. Link the target anabasis_game.
int runGame(int argc, char** argv, Vocabulary vocabulary = Vocabulary::standard());

}  // namespace anabasis
