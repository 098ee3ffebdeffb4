#pragma once

// As names.hpp, for what only rooms have. Stored rooms hold these spellings.

#include "protocol/names.hpp"
#include "room/room.hpp"

namespace ttt {

inline constexpr Names<Character, 10> character_names{{
    {Character::Unicorn, "unicorn"},
    {Character::Teddy, "teddy"},
    {Character::Dragon, "dragon"},
    {Character::Cat, "cat"},
    {Character::Dog, "dog"},
    {Character::Fox, "fox"},
    {Character::Panda, "panda"},
    {Character::Frog, "frog"},
    {Character::Lion, "lion"},
    {Character::Penguin, "penguin"},
}};

inline constexpr Names<Reaction, 6> reaction_names{{
    {Reaction::Hello, "hello"},
    {Reaction::Clap, "clap"},
    {Reaction::Laugh, "laugh"},
    {Reaction::Wow, "wow"},
    {Reaction::Think, "think"},
    {Reaction::Heart, "heart"},
}};

}  // namespace ttt
