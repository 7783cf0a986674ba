#include "RunCommand.hpp"

#include <iostream>

#include "content/IgnoredFiles.hpp"

namespace anabasis {

Content loadContent(const RunRequest& request) {
  for (const IgnoredFile& file : ignoredFilesInEach(contentFoldersOf(request))) {
    std::cerr << "warning: " << file.message << '\n';
  }
  return Content{ContentFiles::withMods(contentFoldersOf(request))};
}

void runLevel(const Recording& plan, const RunRequest& request, const TraceOptions& options) {
  const Content content = loadContent(request);
  Run run{content, plan};
  const Recording recording = playAndTrace(run, content, plan, request.bot, options,
                                           [](const std::string& lines) { std::cout << lines; });
  if (!request.record.empty()) {
    recordRun(recording, request, content.files());
  }
}

}  // namespace anabasis
