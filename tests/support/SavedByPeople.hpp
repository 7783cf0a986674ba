#pragma once

#include <functional>
#include <string>

namespace anabasis {

/// Expects `meaningOf` to give the same answer for strict JSON however an editor saves it, and to
/// refuse it, naming the place, with a misspelt `key`, a repeated one or a newer format.
void expectToLoadAsPeopleSaveIt(const std::string& clean, const std::string& key,
                                const std::function<std::string(const std::string&)>& meaningOf);

}  // namespace anabasis
