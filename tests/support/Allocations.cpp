#include "support/Allocations.hpp"

#include <algorithm>
#include <cstdlib>
#include <new>

namespace {

thread_local std::size_t allocationCount = 0;

void* allocateCounted(std::size_t bytes) {
  ++allocationCount;
  return std::malloc(std::max<std::size_t>(bytes, 1));
}

}  // namespace

std::size_t anabasis::allocationsSoFar() {
  return allocationCount;
}

// The standard library's array forms call these. Nothing in the game is over-aligned. They are not
// inlined, or GCC would warn that free() does not match `new`.

[[gnu::noinline]] void* operator new(std::size_t bytes) {
  if (void* memory = allocateCounted(bytes)) {
    return memory;
  }
  throw std::bad_alloc{};
}

[[gnu::noinline]] void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
  return allocateCounted(bytes);
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
  std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*bytes*/) noexcept {
  std::free(memory);
}
