#include "editor/export/releases/save_check.h"

#include "editor/analysis/proofs/proof.h"
#include "editor/analysis/prover/prospects.h"
#include "editor/export/releases/plays.h"
#include "editor/export/releases/save_report.h"
#include "editor/export/releases/set_backs.h"
#include "player/controller/storage.h"
#include "player/support/files/qt_strings.h"
#include "runtime/protocol/renames.h"

#include <QCoreApplication>

#include <span>
#include <utility>

namespace wend {
namespace {

using Harm = SaveFinding::Harm;

/// Makes each move that is on offer when its turn comes, and passes over the rest.
void playWhatFits(Session& session, std::span<const std::string> lines) {
    for (const std::string& line : lines) {
        try {
            session.enact(withPresentIds(session, line));
        } catch (const InputError&) {
            continue;
        }
    }
}

class SaveChecker {
    Q_DECLARE_TR_FUNCTIONS(Releases)

public:
    SaveChecker(const std::shared_ptr<const Program>& program, const Walkthroughs& walkthroughs,
                const prover::Budget& budget)
        : program_(program), plays_(readersPlaysOf(program, walkthroughs)), budget_(budget), prospects_(program),
          report_(hasWinningEnding(*program)) {}

    SaveCheck check(const Releases& releases) {
        for (const Release& release : releases.all) {
            if (const QString why = whySavesAreLost(release); !why.isEmpty()) {
                report_.addLoss(release, why);
                continue;
            }
            for (const ReleasedPlay& play : release.plays) {
                for (std::size_t i = 0; i < play.saves.size() && !isCancelled(); ++i) {
                    load({&release, &play, &play.saves[i]});
                }
            }
        }
        searchForWins();
        return report_.finish(releases);
    }

private:
    /// A loaded save that no known play wins from.
    struct Doubt {
        RecordedSave recorded;
        State position;
    };

    bool isCancelled() const { return budget_.cancelled && *budget_.cancelled; }

    QString whySavesAreLost(const Release& release) const {
        model::Header released;
        released.ifid = release.ifid;
        released.title = release.title;
        const model::Header& game = *program_->source.header;
        if (controller::storageKey(released) == controller::storageKey(game)) {
            return {};
        }
        if (!release.ifid.empty()) {
            return tr("The game’s IFID was %1, and saves are filed under that.").arg(toQt(release.ifid));
        }
        return tr("That release had no IFID, so its saves are filed under its title, “%1”.").arg(toQt(release.title));
    }

    Session loaded(const RecordedSave& recorded) const {
        Session session(program_);
        session.load(recorded.play->fileOf(*recorded.save));
        return session;
    }

    void load(const RecordedSave& recorded) {
        try {
            Session session = loaded(recorded);
            report_.countSave();
            for (const QString& setBack : setBacksOf(*program_, *recorded.release, *recorded.save)) {
                report_.add(Harm::SetBack, recorded, setBack);
            }
            if (recorded.save->couldWin && prospects_.hasEndings()) {
                judge(recorded, session);
            }
        } catch (const InputError& error) {
            report_.add(Harm::Lost, recorded, tr("The game says: %1").arg(toQt(error.what())));
        }
    }

    void judge(const RecordedSave& recorded, Session& session) {
        State position = session.state();
        playWhatFits(session, std::span(recorded.play->history).subspan(recorded.save->after));
        if (prospects_.isWon(session.state())) {
            return;
        }
        if (prospects_.isPlainlyLost(position)) {
            report_.add(Harm::Stuck, recorded, toQt(prospects_.obstacleIn(position, budget_)));
        } else {
            doubts_.push_back({recorded, std::move(position)});
        }
    }

    bool winsByAWalkthrough(const RecordedSave& recorded, const prover::Budget& budget) const {
        for (std::size_t i = 0; i < plays_.size() && !budget.isSpent(); ++i) {
            Session session = loaded(recorded);
            playWhatFits(session, plays_[i].history);
            if (prospects_.isWon(session.state())) {
                return true;
            }
        }
        return false;
    }

    void searchForWins() {
        const prover::Budget replaying = budget_.part(0.5);
        std::erase_if(doubts_, [&](const Doubt& doubt) { return winsByAWalkthrough(doubt.recorded, replaying); });
        for (std::size_t i = 0; i < doubts_.size(); ++i) {
            prover::Verdict verdict = prover::Verdict::Unknown;
            if (!budget_.isSpent()) {
                verdict = prospects_.searchForWin(doubts_[i].position, shareOf(budget_, doubts_.size() - i));
            }
            if (verdict != prover::Verdict::Yes) {
                report_.add(verdict == prover::Verdict::No ? Harm::Stuck : Harm::Unsure, doubts_[i].recorded, {});
            }
        }
    }

    const std::shared_ptr<const Program>& program_;
    const std::vector<ReadersPlay> plays_;
    const prover::Budget budget_;
    prover::Prospects prospects_;
    std::vector<Doubt> doubts_;
    SaveReport report_;
};

} // namespace

SaveCheck checkSaves(const std::shared_ptr<const Program>& program, const Releases& releases,
                     const Walkthroughs& walkthroughs, const std::atomic<bool>* cancelled, int seconds) {
    if (releases.all.empty()) {
        return {{}, {}, releases.faults};
    }
    return SaveChecker(program, walkthroughs, budgetOfSeconds(seconds, cancelled)).check(releases);
}

} // namespace wend
