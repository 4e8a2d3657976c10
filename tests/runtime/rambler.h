#pragma once

#include "runtime/rules/offers.h"

#include <functional>

/// Play as a search does it: on a bare World, with no text, and with dice from outside.
namespace wend::test {

/// Rolls what a Session with this seed would, from the given draw on.
class ReplayedDice : public Dice {
public:
    explicit ReplayedDice(std::uint32_t seed, std::uint64_t first = 0) : seed_(seed), count_(first) {}
    int draw(const Draw& draw) override { return seededDraw(seed_, Stream::Play, count_++, draw); }

private:
    std::uint32_t seed_;
    std::uint64_t count_;
};

std::vector<Move> movesOnOffer(World& world);
/// An answer that the open question accepts; empty if there is none.
std::string anyAnswer(World& world);
void playSilently(World& world, const Move& move, Dice& dice);
/// Takes seeded random walks from the opening, and calls `visit` before each move. It stops when a test has failed.
void ramble(const Program& program, const std::function<void(const World&, const Move&)>& visit);

} // namespace wend::test
