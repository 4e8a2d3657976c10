#pragma once

#include "runtime/state/world.h"

#include <span>

/// Pieces of a state as bytes: those that a move rests on, and those that it changes. Both leave out the factored
/// values, which `isFactored` marks by stored value.
namespace wend::prover {

/// The parts that some moves have touched, each once.
class Footprint {
public:
    Footprint(const World& world, const std::vector<bool>& isFactored);

    void clear();
    /// Takes what a world has listed, and empties the list.
    void take(std::vector<World::Part>& touches);
    bool touchesFactored() const { return touchesFactored_; }
    /// The same parts give the same bytes, in whatever order they were touched.
    void write(std::string& bytes);

private:
    const std::vector<bool>& isFactored_;
    /// By kind and index. Tallies are few, and are searched instead.
    std::array<std::vector<char>, 3> isListed_;
    std::vector<World::Part> parts_;
    bool touchesFactored_ = false;
};

/// Appends what the parts of a written footprint hold in a state, and the agenda.
void appendExcerpt(std::string_view footprint, const State& state, std::string& bytes);

/// Appends how one state differs from an earlier one.
void appendChange(const State& before, const State& after, const std::vector<bool>& isFactored, std::string& bytes);
/// The state is then fit only for packing, since its lists of what each thing holds are left as they were.
void applyChange(std::string_view change, State& state);

} // namespace wend::prover
