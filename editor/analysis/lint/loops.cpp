#include "editor/analysis/lint/loops.h"

#include "runtime/base/limits.h"
#include "runtime/base/strings.h"
#include "runtime/search/traits.h"

#include <algorithm>
#include <functional>

namespace wend {
namespace {

/// Whether play is sure to go straight on after the effect, whatever the state.
bool goesStraightOn(const compiled::Effect& effect) {
    const EffectTraits traits = traitsOf(effect.kind);
    if (traits.sequel != EffectTraits::Sequel::None) {
        return traits.sequel == EffectTraits::Sequel::Timer;
    }
    return traits.changes == Aspect::Stored || (!traits.changes && effect.kind != EffectKind::If);
}

/// The first effect of a block that can change the course of play, or null.
const compiled::Effect* firstTurning(const compiled::Block& block) {
    const auto found =
        std::find_if(block.begin(), block.end(), [](const auto* each) { return !goesStraightOn(*each); });
    return found == block.end() ? nullptr : *found;
}

/// The same, looking inside the routines that the block calls.
const compiled::Effect* firstTurningThroughCalls(const Program& program, const compiled::Block& block) {
    const compiled::Effect* effect = firstTurning(block);
    for (std::size_t depth = 0; effect && effect->kind == EffectKind::Call && depth < limits::scriptDepth; ++depth) {
        const compiled::Effect* inside = firstTurning(program.routines[effect->index].effects);
        if (!inside) {
            break;
        }
        effect = inside;
    }
    return effect;
}

/// A step that is sure to follow, and where it is written.
struct Onward {
    Index to = none;
    compiled::Place place;
};

Onward onEntering(const Program& program, const compiled::Location& location) {
    for (const compiled::Action* action : location.actions) {
        const compiled::Effect* effect =
            action->on == Event::Enter ? firstTurningThroughCalls(program, action->effects) : nullptr;
        if (!effect) {
            continue;
        }
        const bool isSure = !action->condition && action->once == none && effect->kind == EffectKind::Travel &&
                            effect->to->root.op == compiled::Op::Constant;
        return isSure ? Onward{effect->to->root.constant.thing(), effect->place} : Onward();
    }
    return {};
}

Onward onCalling(const compiled::Option& routine) {
    const compiled::Effect* effect = firstTurning(routine.effects);
    return effect && effect->kind == EffectKind::Call ? Onward{effect->index, effect->place} : Onward();
}

Onward onReaching(const compiled::Node& line) {
    if (!line.choices.empty() || line.next.empty() || line.next.front().condition || firstTurning(line.effects)) {
        return {};
    }
    return {line.next.front().to, line.next.front().place};
}

/// Each circle among the steps, once.
std::vector<std::vector<Index>> circlesIn(const std::vector<Onward>& steps) {
    std::vector<std::vector<Index>> circles;
    std::vector<bool> isSeen(steps.size());
    for (Index start = 0; start < std::ssize(steps); ++start) {
        std::vector<Index> path;
        Index at = start;
        for (; at != none && !isSeen[at]; at = steps[at].to) {
            isSeen[at] = true;
            path.push_back(at);
        }
        if (const auto closed = std::find(path.begin(), path.end(), at); closed != path.end()) {
            circles.emplace_back(closed, path.end());
        }
    }
    return circles;
}

class LoopReporter {
public:
    explicit LoopReporter(const Program& program) : program_(program) {}

    /// The one gap in `what` is for the names round the circle.
    template <class Items, class Follow, class Name>
    void check(const Items& items, const Follow& follow, const Name& name, Translatable what) {
        constexpr std::size_t mostNames = 8;
        std::vector<Onward> steps;
        steps.reserve(items.size());
        for (const auto& item : items) {
            steps.push_back(follow(item));
        }
        for (const std::vector<Index>& circle : circlesIn(steps)) {
            std::string names;
            for (std::size_t i = 0; i < std::min(circle.size(), mostNames); ++i) {
                names += inQuotes(std::invoke(name, items[circle[i]])) + " → ";
            }
            names += circle.size() > mostNames ? "… → " : "";
            names += inQuotes(std::invoke(name, items[circle.front()]));
            what.arguments = {verbatim(names)};
            Complaint complaint = what;
            complaint.sentences.push_back(translatable("Give one of the steps a condition."));
            const std::string place(program_.placeName(steps[circle.front()].place));
            found.push_back(Problem::of(Severity::Warning, "loop", place, std::move(complaint)));
        }
    }

    std::vector<Problem> found;

private:
    const Program& program_;
};

} // namespace

std::vector<Problem> findLoops(const Program& program) {
    LoopReporter reporter(program);
    const auto entering = [&](const compiled::Location& location) { return onEntering(program, location); };
    reporter.check(program.locations, entering, &compiled::Location::name,
                   translatable("Entering these locations sends the player round in a loop: %1."));
    reporter.check(program.routines, onCalling, &compiled::Option::id,
                   translatable("These routines call each other in a loop: %1."));
    for (const compiled::Dialogue& dialogue : program.dialogues) {
        reporter.check(dialogue.nodes, onReaching, &compiled::Node::id,
                       translatable("These lines follow each other in a loop: %1."));
    }
    return std::move(reporter.found);
}

} // namespace wend
