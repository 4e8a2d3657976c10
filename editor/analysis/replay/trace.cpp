#include "editor/analysis/replay/trace.h"

#include "editor/analysis/replay/facts.h"
#include "editor/analysis/replay/reasons.h"
#include "editor/analysis/replay/replay.h"
#include "editor/analysis/words/source_text.h"
#include "player/support/files/qt_strings.h"
#include "runtime/base/strings.h"

#include <algorithm>

namespace wend::playtest {
namespace {

class Tracer : public Observer {
public:
    using Kind = TraceEntry::Kind;

    void began(const Play& play, Activity activity, compiled::Place place) override {
        catchUp(play);
        const GamePlace where(play.program, place);
        const bool isShown = !isMachinery(activity, where);
        running_.push_back({where, isShown});
        if (isShown) {
            add({Kind::Ran, depth_, where, {}, activity});
            ++depth_;
        }
    }

    void ended(const Play& play) override {
        catchUp(play);
        depth_ -= running_.back().isShown ? 1 : 0;
        running_.pop_back();
    }

    void passedOver(const Play& play, const compiled::Action& action, Scope scope) override {
        if (isFull()) {
            return;
        }
        // The compiler's own actions are in no list of the author's.
        if (const GamePlace place(play.program, action.place);
            std::ranges::count(place.parent().steps(), "actions") > 0) {
            skip(play, place, reasonsFor(play.world, hindrancesOf(play.world, action, scope), place));
        }
    }

    void didNotHold(const Play& play, const compiled::Formula& condition, Scope scope) override {
        // The conditions that the compiler makes, for a round or a status, mean nothing to an author.
        if (isFull() || GamePlace(play.program, condition.place).lastStep() != "if") {
            return;
        }
        const GamePlace owner = GamePlace(play.program, condition.place).parent();
        const std::vector<Reason> reasons = reasonsAgainst(play.world, condition, scope);
        // An `if` effect has begun, and goes on to its `else`.
        const auto running = std::find_if(entries_.rbegin(), entries_.rend(),
                                          [this](const auto& entry) { return entry.depth < depth_; });
        if (running != entries_.rend() && running->place == owner) {
            addReasons(reasons, depth_);
        } else {
            skip(play, owner, reasons);
        }
    }

    void rolled(const Draw& draw, int outcome) override {
        add({Kind::Rolled,
             depth_,
             {},
             TraceEntry::tr("Rolled %1 (%2 to %3)").arg(outcome).arg(draw.low).arg(draw.high)});
    }

    void storing(const Play& play, ValueRef target, const Value& value) override {
        catchUp(play);
        const Program& program = play.program;
        const bool isByMachinery = !running_.empty() && !running_.back().isShown;
        if (isByMachinery && target.owner != none && target.name != Program::healthName) {
            return;
        }
        const Fact fact = target.owner == none ? Fact{Fact::Kind::Variable, target.stored}
                                               : Fact{Fact::Kind::Value, target.owner, target.name};
        const QString owner = target.owner == none ? QString() : nameOfPlace(program, target.owner) + " · ";
        add({Kind::Changed, depth_, fact.place(play.world),
             QString("%1: %2 → %3")
                 .arg(owner + fact.label(play.world), toQt(sourceOf(program, play.world.stored(target.stored))),
                      toQt(sourceOf(program, value)))});
    }

    void settled(const std::exception* failure) override {
        // An opening that fails is followed by a bare one, which has a passage of its own.
        if (failure) {
            told_ = lettersTold_ = 0;
        }
    }

    /// Takes in what the finished passage has beyond the last entry. An encounter's paragraphs have been run together
    /// by now, so this goes by letters.
    void takeRestOf(const Passage& passage) {
        std::size_t known = lettersTold_;
        for (const Paragraph& paragraph : passage.paragraphs) {
            std::string_view text = textOf(passage, paragraph);
            for (; known > 0 && !text.empty(); text.remove_prefix(1)) {
                known -= isSpace(text.front()) ? 0 : 1;
            }
            if (!text.empty()) {
                addSaid(paragraph, text);
            }
        }
    }

    std::vector<TraceEntry> finish(const std::string& failure, const GamePlace& place) {
        if (isFull()) {
            entries_.push_back(
                {Kind::Cut, 0, {}, TraceEntry::tr("Only the first %1 entries are shown.").arg(longestTrace)});
        }
        if (!failure.empty()) {
            entries_.push_back({Kind::Failed, 0, place, toQt(failure)});
        }
        return std::move(entries_);
    }

private:
    struct Running {
        GamePlace place;
        bool isShown = true;
    };

    /// Whether it is one of the steps that the compiler makes of a round, a status or an effect of the author's.
    bool isMachinery(Activity activity, const GamePlace& place) const {
        if (activity == Activity::Effect) {
            const bool isInList = !place.isEmpty() && isDigit(place.lastStep().back());
            return !isInList || (!running_.empty() && running_.back().place == place);
        }
        return activity == Activity::Option && place.collection() == model::Collection::Entities &&
               place.steps().size() == 3;
    }

    bool isFull() const { return entries_.size() >= longestTrace; }

    void add(TraceEntry entry) {
        if (!isFull()) {
            entries_.push_back(std::move(entry));
        }
    }

    static std::string_view textOf(const Passage& passage, const Paragraph& paragraph) {
        return std::string_view(passage.text).substr(paragraph.begin, paragraph.end - paragraph.begin);
    }

    void addSaid(const Paragraph& paragraph, std::string_view text) {
        lettersTold_ += text.size() - static_cast<std::size_t>(std::ranges::count_if(text, isSpace));
        add({Kind::Said, depth_, GamePlace(std::string(paragraph.source)), toQt(text).simplified()});
    }

    /// Takes in the paragraphs that have been written since the last entry.
    void catchUp(const Play& play) {
        for (; play.writer && told_ < play.writer->passage().paragraphs.size(); ++told_) {
            const Paragraph& paragraph = play.writer->passage().paragraphs[told_];
            addSaid(paragraph, textOf(play.writer->passage(), paragraph));
        }
    }

    void addReasons(const std::vector<Reason>& reasons, int depth) {
        for (const Reason& reason : reasons) {
            add({.kind = Kind::Reason, .depth = depth, .place = reason.place, .reason = reason});
        }
    }

    void skip(const Play& play, const GamePlace& place, const std::vector<Reason>& reasons) {
        catchUp(play);
        add({Kind::Skipped, depth_, place});
        addReasons(reasons, depth_ + 1);
    }

    std::vector<TraceEntry> entries_;
    std::vector<Running> running_;
    int depth_ = 0;
    std::size_t told_ = 0;
    /// The bytes of those paragraphs, without their spaces.
    std::size_t lettersTold_ = 0;
};

} // namespace

std::vector<TraceEntry> traceOf(const std::shared_ptr<const Program>& program, const Route& route,
                                std::optional<std::size_t> step) {
    Tracer tracer;
    Replay replay(program, route, step ? nullptr : &tracer);
    if (!step) {
        tracer.takeRestOf(replay.session.screen().passage);
        return tracer.finish(replay.session.openingError(), {});
    }
    replay.advanceTo(*step);
    if (replay.position != *step || replay.stop) {
        return {};
    }
    replay.session.setObserver(&tracer);
    if (!replay.advance()) {
        return replay.stop ? tracer.finish(replay.stop->message, replay.stop->place) : std::vector<TraceEntry>();
    }
    tracer.takeRestOf(replay.session.screen().passage);
    return tracer.finish({}, {});
}

} // namespace wend::playtest
