#include "platform/system/QuitSignals.hpp"

#include <csignal>
#include <initializer_list>

namespace anabasis {
namespace {

// A signal handler can reach nothing but a global.
volatile std::sig_atomic_t quitSignalled = 0;

}  // namespace

void catchQuitSignals() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    std::signal(signal, [](int received) {
      quitSignalled = 1;
      std::signal(received, SIG_DFL);
    });
  }
}

bool quitWasSignalled() {
  return quitSignalled != 0;
}

}  // namespace anabasis
