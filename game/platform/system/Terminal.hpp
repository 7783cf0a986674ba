#pragma once

#include <string>

namespace anabasis {

/// Call it before anything is printed. Standard output and error then carry the same bytes on every
/// system, and reach the terminal that started the program, even if it is one with a window.
void prepareStandardStreams();

/// Prints why the program cannot go on. On Windows, a program that has nowhere to print shows it in
/// a message box, and waits until that is closed.
void showFatalError(const std::string& message);

}  // namespace anabasis
