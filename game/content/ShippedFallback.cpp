#include "content/ShippedFallback.hpp"

#include <optional>

#include "data/Editions.hpp"

namespace anabasis {
namespace {

/// The game's own files, under the names that they have in `files`. Nothing if a mod has replaced
/// none that a kind is built from.
std::optional<ContentFiles> unmoddedFiles(const ContentFiles& files) {
  const ContentFiles game = ContentFiles::shipped();
  ContentFiles unmodded = game;
  bool differs = false;
  for (const std::filesystem::path folder :
       {"creatures", "objects", "behaviors", "items", "tokens", "figures"}) {
    for (const std::string& name : game.pathsBelow(folder)) {
      differs = differs || files.find(folder / name) != game.find(folder / name);
      if (const std::filesystem::path aside = asidePath(folder / name);
          folder != "tokens" && files.find(aside)) {
        unmodded.substitute(aside, game.locate(folder / name));
      }
    }
  }
  return differs ? std::optional{unmodded} : std::nullopt;
}

}  // namespace

std::shared_ptr<const Definition> readWithShippedFallback(const Content& content,
                                                          const DefinitionReading& read) {
  try {
    return std::make_shared<const Definition>(read(content));
  } catch (const DataError&) {
    std::shared_ptr<const Definition> definition;
    if (const std::optional<ContentFiles> files = unmoddedFiles(content.files())) {
      Faults{}.attempt([&] {
        // Like any definition, it must not outlive what it was read against.
        const auto unmodded = std::make_shared<const Content>(*files, content.vocabulary());
        const auto both = std::make_shared<std::pair<std::shared_ptr<const Content>, Definition>>(
            unmodded, read(*unmodded));
        definition = {both, &both->second};
      });
    }
    if (definition == nullptr) {
      throw;
    }
    return definition;
  }
}

}  // namespace anabasis
