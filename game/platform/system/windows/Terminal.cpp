#include "platform/system/Terminal.hpp"

#include <cstdio>
#include <cstdlib>
#include <iostream>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace anabasis {
namespace {

bool leadsSomewhere(std::FILE* stream) {
  const int descriptor = _fileno(stream);
  return descriptor >= 0 &&
         GetFileType(reinterpret_cast<HANDLE>(_get_osfhandle(descriptor))) != FILE_TYPE_UNKNOWN;
}

}  // namespace

void prepareStandardStreams() {
  // A program with a window starts with no console, and with only the streams that were redirected.
  const bool joinedConsole = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
  for (std::FILE* stream : {stdout, stderr}) {
    if (leadsSomewhere(stream)) {
      _setmode(_fileno(stream), _O_BINARY);
    } else if (!joinedConsole || std::freopen("CONOUT$", "wb", stream) == nullptr) {
      continue;
    }
    // Unbuffered, the console would get a character's bytes one at a time. std::cerr flushes
    // itself.
    std::setvbuf(stream, nullptr, _IOFBF, BUFSIZ);
  }
  // The console outlives the program, so it gets its own code page back.
  static const UINT consolesCodePage = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  std::atexit([] {
    std::fflush(nullptr);
    SetConsoleOutputCP(consolesCodePage);
  });
}

void showFatalError(const std::string& message) {
  if (leadsSomewhere(stderr)) {
    std::cerr << message << '\n';
    return;
  }
  // UTF-16 never takes more units than UTF-8 does.
  std::wstring text(message.size() + 1, L'\0');
  MultiByteToWideChar(CP_UTF8, 0, message.c_str(), -1, text.data(), static_cast<int>(text.size()));
  MessageBoxW(nullptr, text.c_str(), L"Anabasis", MB_OK | MB_ICONERROR | MB_SETFOREGROUND);
}

}  // namespace anabasis
