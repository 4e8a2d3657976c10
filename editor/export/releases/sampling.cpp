#include "editor/export/releases/sampling.h"

#include "editor/analysis/prover/prospects.h"
#include "editor/export/releases/plays.h"
#include "player/support/files/qt_strings.h"
#include "runtime/play/step_lines.h"
#include "runtime/saves/save_reader.h"

#include <algorithm>
#include <set>
#include <utility>

namespace wend {
namespace {

constexpr int secondsForSampling = 3;

void removeMembers(Json& owner, const std::set<std::string>& keys) {
    if (Json::Object* members = owner.object()) {
        std::erase_if(*members, [&](const Json::Member& member) { return keys.contains(member.first); });
    }
}

Json trimmedSaveOf(const Session& session) {
    Json save = parseJson(session.save());
    removeMembers(save, {"history", "undone", "checksum"});
    for (auto& [key, value] : *save.object()) {
        if (key == "state") {
            removeMembers(value, {"prose"});
        }
    }
    return save;
}

class Sampler {
public:
    Sampler(const std::shared_ptr<const Program>& program, const Walkthroughs& walkthroughs)
        : program_(program), plays_(readersPlaysOf(program, walkthroughs)), prospects_(program) {}

    /// Takes the fewest moves between saves that keeps the record within its limits.
    std::vector<ReleasedPlay> sample(const prover::Budget& budget) {
        std::size_t steps = 0;
        for (const ReadersPlay& play : plays_) {
            steps += play.history.size() + 1;
        }
        std::size_t stride = steps / mostReleasedSaves + 1;
        sampleEvery(stride);
        while (stride <= steps && bytes_ > mostReleasedSaveBytes) {
            stride = std::max(stride + 1, stride * bytes_ / mostReleasedSaveBytes);
            sampleEvery(stride);
        }
        judgeOpenSaves(budget);
        std::erase_if(sampled_, [](const ReleasedPlay& play) { return play.saves.empty(); });
        return std::move(sampled_);
    }

private:
    /// A save from a play that does not win.
    struct OpenSave {
        std::size_t play = 0;
        std::size_t save = 0;
        State position;
    };

    void sampleEvery(std::size_t stride) {
        sampled_.clear();
        open_.clear();
        seen_.clear();
        bytes_ = 0;
        moves_ = 0;
        for (const ReadersPlay& play : plays_) {
            samplePlay(play, stride);
        }
    }

    void samplePlay(const ReadersPlay& play, std::size_t stride) {
        sampled_.push_back({play.walkthrough, play.history, {}});
        const std::size_t openBefore = open_.size();
        Session session(program_, play.opening);
        if (moves_++ % stride == 0) {
            addSave(session, 0);
        }
        for (std::size_t i = 0; i < play.history.size(); ++i) {
            session.enact(play.history[i]);
            if (!isSilent(play.history[i]) && moves_++ % stride == 0) {
                addSave(session, i + 1);
            }
        }
        if (prospects_.isWon(session.state())) {
            open_.resize(openBefore);
            for (ReleasedPlay::Save& save : sampled_.back().saves) {
                save.couldWin = true;
            }
        }
    }

    void addSave(const Session& session, std::size_t after) {
        const Screen& screen = session.screen();
        if (screen.mode == Mode::Ended) {
            return;
        }
        ReleasedPlay::Save save{after, screen.chosen, {}, false, trimmedSaveOf(session)};
        // Walkthroughs often begin alike.
        const auto [text, isNew] = seen_.insert(compactJson(save.contents));
        if (!isNew) {
            return;
        }
        bytes_ += text->size();
        for (const ThingView& thing : screen.inventory) {
            save.carried.emplace_back(thing.id);
        }
        open_.push_back({sampled_.size() - 1, sampled_.back().saves.size(), session.state()});
        sampled_.back().saves.push_back(std::move(save));
    }

    void judgeOpenSaves(const prover::Budget& budget) {
        for (std::size_t i = 0; i < open_.size() && prospects_.hasEndings() && !budget.isSpent(); ++i) {
            const OpenSave& open = open_[i];
            sampled_[open.play].saves[open.save].couldWin =
                !prospects_.isPlainlyLost(open.position) &&
                prospects_.searchForWin(open.position, shareOf(budget, open_.size() - i)) == prover::Verdict::Yes;
        }
    }

    const std::shared_ptr<const Program>& program_;
    const std::vector<ReadersPlay> plays_;
    prover::Prospects prospects_;
    std::vector<ReleasedPlay> sampled_;
    std::vector<OpenSave> open_;
    std::set<std::string> seen_;
    std::size_t bytes_ = 0;
    std::size_t moves_ = 0;
};

/// A later version may have lost these, and can then speak of them only by what the record calls them.
void addNames(Release& release, const Program& program, const ReleasedPlay::Save& save) {
    const auto add = [&](std::string_view id, const std::string& name) {
        if (!name.empty() && name != id) {
            release.names.emplace(id, name);
        }
    };
    const auto addThing = [&](std::string_view id) {
        if (const ThingId thing = program.findThing(id); thing != none) {
            add(id, program.thing(thing).name);
        }
    };
    const SaveReader state = SaveReader(save.contents, "")["state"];
    addThing(state["location"].text());
    std::ranges::for_each(save.carried, addThing);
    for (const auto& [id, value] : state.members("variables")) {
        if (const Index variable = program.find(model::Collection::Variables, id); variable != none) {
            add(id, program.variables[variable].name);
        }
    }
}

} // namespace

Release releaseOf(const std::shared_ptr<const Program>& program, const Walkthroughs& walkthroughs,
                  const QString& target, const std::atomic<bool>* cancelled) {
    const model::Header& game = *program->source.header;
    Release release;
    release.version = toQt(game.version).simplified();
    release.made = QDateTime::currentDateTimeUtc();
    release.targets << target;
    release.ifid = game.ifid;
    release.title = game.title;
    release.plays = Sampler(program, walkthroughs).sample(budgetOfSeconds(secondsForSampling, cancelled));
    for (const ReleasedPlay& play : release.plays) {
        for (const ReleasedPlay::Save& save : play.saves) {
            addNames(release, *program, save);
        }
    }
    return release;
}

} // namespace wend
