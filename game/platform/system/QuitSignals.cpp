#include "platform/system/QuitSignals.hpp"

#include <csignal>
#include <initializer_list>

namespace anabasis {
namespace {

#if defined(_WIN32)
constexpr int terminalClosed = SIGBREAK;
#else
constexpr int terminalClosed = SIGHUP;
#endif

// A signal handler can reach nothing but a global.
volatile std::sig_atomic_t quitSignalled = 0;

}  // namespace

void catchQuitSignals() {
  for (const int signal : {SIGINT, SIGTERM, terminalClosed}) {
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
