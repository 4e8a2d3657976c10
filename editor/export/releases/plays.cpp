#include "editor/export/releases/plays.h"

#include "runtime/play/shortcut_lines.h"
#include "runtime/protocol/renames.h"
#include "runtime/protocol/walkthrough.h"

#include <algorithm>
#include <optional>

namespace wend {
namespace {

void playAsFarAsItGoes(const std::shared_ptr<const Program>& program, const std::string& text, ReadersPlay& play) {
    std::optional<Session> session;
    try {
        for (const Walkthrough::Line& line : Walkthrough::parse(text).lines) {
            if (!session && addToOpening(play.opening, line.text)) {
                continue;
            }
            Session& playing = session ? *session : session.emplace(program, play.opening);
            if (isShortcut(line.text)) {
                break;
            }
            obeyLine(playing, withPresentIds(playing, line.text));
        }
    } catch (const InputError&) { // NOLINT(bugprone-empty-catch)
        // An author may publish although a walkthrough fails. What came before the failure is still a play.
    }
    if (session) {
        play.history = session->history();
    }
}

} // namespace

std::vector<ReadersPlay> readersPlaysOf(const std::shared_ptr<const Program>& program,
                                        const Walkthroughs& walkthroughs) {
    std::vector<ReadersPlay> plays;
    for (const auto& [name, text] : walkthroughs) {
        playAsFarAsItGoes(program, text, plays.emplace_back(ReadersPlay{name, {}, {}}));
    }
    std::erase_if(plays, [](const ReadersPlay& play) { return play.history.empty(); });
    return plays;
}

prover::Budget budgetOfSeconds(int seconds, const std::atomic<bool>* cancelled) {
    constexpr std::size_t mostBytes = std::size_t{96} << 20U;
    return {prover::Budget::Clock::now() + std::chrono::seconds(seconds), mostBytes, cancelled};
}

prover::Budget shareOf(const prover::Budget& budget, std::size_t searchesLeft) {
    constexpr double leastShare = 0.2;
    return budget.part(std::max(leastShare, 1.0 / static_cast<double>(searchesLeft)));
}

} // namespace wend
