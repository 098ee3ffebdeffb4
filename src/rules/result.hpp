#pragma once

#include <cassert>
#include <utility>
#include <variant>

namespace ttt {

/// A value, or the reason why there is none: the part of C++23's std::expected that we need.
template <class Value, class Error>
class [[nodiscard]] Result {
 public:
  Result(Value value) : held_(std::in_place_index<0>, std::move(value)) {}
  Result(Error error) : held_(std::in_place_index<1>, std::move(error)) {}

  explicit operator bool() const { return held_.index() == 0; }

  const Value& operator*() const { return *operator->(); }
  Value& operator*() { return *operator->(); }

  const Value* operator->() const {
    assert(*this);
    return std::get_if<0>(&held_);
  }
  Value* operator->() {
    assert(*this);
    return std::get_if<0>(&held_);
  }

  const Error& error() const {
    assert(!*this);
    return *std::get_if<1>(&held_);
  }

 private:
  std::variant<Value, Error> held_;
};

}  // namespace ttt
