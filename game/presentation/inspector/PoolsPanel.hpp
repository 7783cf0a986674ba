#pragma once

#include <map>
#include <string>
#include <vector>

#include "presentation/inspector/Session.hpp"

namespace anabasis::inspector {

/// One pool at a time: its rules, to be changed, and who holds or waits for its tokens.
class PoolsPanel {
 public:
  void draw(const Session& session, const std::vector<tuning::Pool>& pools,
            const std::vector<tuning::Holder>& holders);

 private:
  /// A condition as it is being typed. Invalid text is kept, so that it can be corrected.
  struct Field {
    std::string original;
    std::vector<char> typed;
  };

  void drawRules(const Session& session, const tuning::Pool& pool);
  void drawCondition(const Session& session, const tuning::Edit& condition, const char* title);

  /// By file and key.
  std::map<std::string, Field> fields_;
};

}  // namespace anabasis::inspector
