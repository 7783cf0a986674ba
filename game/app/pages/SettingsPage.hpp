#pragma once

#include "app/pages/GameSound.hpp"
#include "app/pages/Page.hpp"
#include "app/settings/Preferences.hpp"

namespace anabasis {

/// What the settings' pages work with. All of it outlives them.
struct SettingsContext {
  Preferences& preferences;
  const Legends& legends;
  GameSound& sound;
};

/// Every change takes effect, and is written, at once.
class SettingsPage final : public Page {
 public:
  /// It opens the pages of bindings on `pages`.
  SettingsPage(const SettingsContext& context, PageStack& pages);

  void handle(const PlayerInput& input) override;
  void draw(Canvas& canvas) const override;
  const Menu& menu() const override { return menu_; }

 private:
  void adjust(const MenuInput& input);

  SettingsContext context_;
  PageStack& pages_;
  Menu menu_;
};

using SettingsDesk [[deprecated("use SettingsContext")]] = SettingsContext;

}  // namespace anabasis
