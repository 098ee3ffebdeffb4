#pragma once

// How a room's enums are spelt in JSON. Stored rooms hold these spellings, so a released one never
// changes.

#include "protocol/match_enums.hpp"
#include "room/room.hpp"

namespace ttt {

template <>
struct JsonFormat<Character> {
  static constexpr auto type_name = "Character";
  static constexpr std::string_view spell(Character character) {
    switch (character) {
      case Character::Unicorn: return "unicorn";
      case Character::Teddy: return "teddy";
      case Character::Dragon: return "dragon";
      case Character::Cat: return "cat";
      case Character::Dog: return "dog";
      case Character::Fox: return "fox";
      case Character::Panda: return "panda";
      case Character::Frog: return "frog";
      case Character::Lion: return "lion";
      case Character::Penguin: return "penguin";
    }
    return {};
  }
};

template <>
struct JsonFormat<Reaction> {
  static constexpr auto type_name = "Reaction";
  static constexpr std::string_view spell(Reaction reaction) {
    switch (reaction) {
      case Reaction::Hello: return "hello";
      case Reaction::Clap: return "clap";
      case Reaction::Laugh: return "laugh";
      case Reaction::Wow: return "wow";
      case Reaction::Think: return "think";
      case Reaction::Heart: return "heart";
    }
    return {};
  }
};

template <>
struct JsonFormat<CallOff> {
  static constexpr auto type_name = "CallOff";
  static constexpr std::string_view spell(CallOff reason) {
    switch (reason) {
      case CallOff::NoShow: return "no-show";
      case CallOff::Stopped: return "stopped";
    }
    return {};
  }
};

}  // namespace ttt
