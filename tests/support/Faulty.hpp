#pragma once

#include <string>

#include "data/DataError.hpp"

namespace anabasis {

/// The message of the DataError that `step` throws, or "accepted".
template <class Step>
std::string faultOf(Step step) {
  try {
    step();
  } catch (const DataError& error) {
    return error.what();
  }
  return "accepted";
}

}  // namespace anabasis
