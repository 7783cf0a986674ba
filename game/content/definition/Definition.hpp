#pragma once

#include <functional>
#include <optional>
#include <stdexcept>
#include <vector>

#include "ai/navigation/NavGraphs.hpp"
#include "ai/tokens/AITokenData.hpp"
#include "components/Spawner.hpp"
#include "components/items/Belongings.hpp"
#include "components/items/ItemSpec.hpp"
#include "components/movement/Crowd.hpp"
#include "content/definition/SettingsByType.hpp"
#include "core/Difficulty.hpp"
#include "data/Value.hpp"
#include "entities/Scene.hpp"

namespace anabasis {

/// What a running level lends to the entities that are built in it.
struct SpawnContext {
  Scene& scene;
  Crowd& crowd;
  NavGraphs& navGraphs;
  Spawner& spawner;
  const ItemCatalogue& items;
  /// These two are for the hero.
  std::vector<AITokenData> tokenPools;
  Belongings belongings;
  Difficulty difficulty = Difficulty::Normal;
};

/// Adds components to a new entity.
using Builder = std::function<void(Entity&, const SpawnContext&)>;

/// A kind of thing that a level can hold, read and checked once.
struct Definition {
  /// Everything but the label.
  Identity identity;
  Vec2 size;
  /// What stands for it in a map, if anything does.
  char symbol = '\0';
  /// It exists only to be inherited from.
  bool isAbstract = false;
  /// Finding it counts in the tally.
  bool isSecret = false;
  std::vector<Builder> builders;
  /// The kinds of pickup that it leaves when it dies.
  std::vector<Value> drops;

  /// A spawn id that it mentions, and the part that that spawn must have.
  struct Reference {
    Value id;
    std::string part;
  };
  std::vector<Reference> references;

  /// Its file, with everything inherited filled in.
  Value source;
  /// How it can get about, if it finds routes.
  std::optional<Mobility> mobility;
  /// What the readers of its parts made of the file. Ask for one with find() or get().
  SettingsByType settings;

  /// Its settings of this type, such as MovementSettings, or null if it lacks that part.
  template <class Settings>
  const Settings* find() const {
    return settings.find<Settings>();
  }
  /// For settings that must be there. Their absence is a fault in the calling code.
  template <class Settings>
  const Settings& get() const {
    if (const auto* found = find<Settings>()) {
      return *found;
    }
    throw std::logic_error(std::string{identity.kind.text()} + " lacks settings that it needs");
  }
  /// The spawn ids of the gates that it works.
  std::vector<Name> gates() const;

  /// Whether its file has this key.
  bool has(std::string_view part) const { return source.find(part) != nullptr; }

  /// The entity enters the scene at the next flush.
  Entity& spawn(const Name& label, Vec2 foot, const SpawnContext& context) const;
};

}  // namespace anabasis
