#pragma once

#include <SFML/Graphics/Rect.hpp>

#include "presentation/inspector/Session.hpp"
#include "world/inspection/CreatureReport.hpp"

/// The panels that keep nothing from one frame to the next. Each fills the current ImGui window.
namespace anabasis::inspector {

/// The selected creature's AI state or, with none selected, a one-line summary of each creature.
void drawCreatures(const Session& session, const std::vector<tuning::Holder>& holders);
void drawFacts(const char* title, const std::vector<inspection::FactReport>& facts);
void drawTree(const inspection::TreeReport& tree);
void drawPlan(const inspection::PlanReport& plan);
/// A stepper that edits the priority.
void drawHolderPriority(const Session& session, const tuning::Holder& holder);

void drawFiles(const Session& session);
void drawReplay(const Session& session);
/// Whether this is an experiment, and what is not saved.
void drawStatus(const Session& session);
/// The camera's buttons, and where the pointer is in the level.
void drawViewBar(const Session& session);
void drawTimeline(const Session& session);

/// These two make windows of their own, at the foot of `stage`.
void drawFaults(const Session& session, const sf::FloatRect& stage);
/// Says that this is an experiment, while the panels are closed.
void drawExperimentNotice(const Session& session, const sf::FloatRect& stage);

}  // namespace anabasis::inspector
