#pragma once

// The JSON that match.wasm and engine.wasm have in common.

#include <cstdint>
#include <string>

#include "protocol/json_format.hpp"
#include "rules/level.hpp"
#include "rules/mark.hpp"
#include "rules/notation.hpp"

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

template <>
struct JsonFormat<NotationError::Kind> {
  static constexpr auto type_name = "NotationErrorKind";
  static constexpr std::string_view spell(NotationError::Kind kind) {
    switch (kind) {
      case NotationError::Kind::TooLong: return "too-long";
      case NotationError::Kind::NotABoard:
      case NotationError::Kind::SideOutOfRange:
      case NotationError::Kind::LineOutOfRange:
      case NotationError::Kind::LineDoesNotFit:
      case NotationError::Kind::LineMissing: return "bad-board";
      case NotationError::Kind::NotAMove: return "not-a-move";
      case NotationError::Kind::OffBoard: return "off-board";
      case NotationError::Kind::CellTaken: return "cell-taken";
      case NotationError::Kind::GameOver: return "game-over";
      case NotationError::Kind::NoPass: return "no-pass";
      case NotationError::Kind::WrongBoard: return "wrong-board";
      case NotationError::Kind::ClosedBoard: return "closed-board";
    }
    return {};
  }
};

template <>
struct JsonFormat<NotationError> {
  static constexpr auto type_name = "NotationError";
  static void fields(auto& field, auto& error) {
    field("fault", error.kind);
    field("move", error.move_number, "Counted from 1; 0 if the fault comes before the moves.");
    field("text", error.text, "The words at fault.");
  }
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

/// How many of the first moves of `game` only place marks.
void set_up_field(auto& field, auto& set_up_moves, const Position& game) {
  field.optional("setUp", InRange{set_up_moves, 0, std::ssize(game.moves())});
}

}  // namespace ttt
