#pragma once

#include "runtime/search/traits.h"

#include <vector>

/// What an effect or a move changes by itself, without all that it sets off. `accessOf` starts from these and follows
/// each chain to its end; an author who asks what changes something wants only the last link. They also serve for a
/// game with errors, and leave out what did not compile.
namespace wend {

/// Each stored value that a Variable or a Member may stand for.
std::vector<Index> storedOf(const Program& program, const compiled::Expr& target, Scope scope);

/// Stored values and aspects of things. A journey counts as a visit to its destination, and a fight as its outcome.
std::vector<Resource> directWritesOf(const Program& program, const compiled::Effect& effect, Scope scope);
std::vector<Resource> directWritesOf(const Program& program, const compiled::Exit& exit, ThingId from);
/// What a built-in move is made for; nothing if the entity never offers it. A move that undoes another or belongs to a
/// fight is covered by the one that must come first: `drop` by `take`, `attack` by `fight`.
std::vector<Resource> directWritesOf(const Program& program, Verb verb, ThingId entity);
/// What changes merely because of what an entity is: one that follows or roams moves, and a shop handles money.
std::vector<Resource> directWritesOfRoles(const Program& program, ThingId entity);

} // namespace wend
