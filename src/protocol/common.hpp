#pragma once

// The JSON that match.wasm and engine.wasm have in common.

#include <cstdint>
#include <string>

#include "protocol/json_format.hpp"
#include "rules/level.hpp"
#include "rules/mark.hpp"

namespace ttt {

template <>
struct JsonFormat<Mark> {
  static constexpr auto type_name = "Mark";
  static constexpr std::string_view spell(Mark mark) {
    switch (mark) {
      case Mark::X: return "x";
      case Mark::O: return "o";
    }
    return {};
  }
};

template <>
struct JsonFormat<Variant> {
  static constexpr auto type_name = "Variant";
  static std::string_view spell(Variant variant) {
    return variant <= named_variants.back() ? to_string(variant) : std::string_view();
  }
};

template <>
struct JsonFormat<Level> {
  static constexpr auto type_name = "Level";
  static std::string_view spell(Level level) { return to_string(level); }
};

/// The answer to a request that a module cannot read.
struct RequestError {
  enum class Code : std::uint8_t { BadRequest, DamagedSave, NewerSave };

  Code code;
  std::string message;

  static constexpr auto type_name = "RequestError";
  static void fields(auto& field, auto& error) {
    field("error", error.code);
    field("message", error.message);
  }
};

template <>
struct JsonFormat<RequestError::Code> {
  static constexpr auto type_name = "RequestErrorCode";
  static constexpr std::string_view spell(RequestError::Code code) {
    switch (code) {
      case RequestError::Code::BadRequest: return "bad-request";
      case RequestError::Code::DamagedSave: return "damaged-save";
      case RequestError::Code::NewerSave: return "newer-save";
    }
    return {};
  }
};

}  // namespace ttt
