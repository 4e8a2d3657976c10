#include "runtime/rules/effects.h"

#include "runtime/base/strings.h"
#include "runtime/rules/actions.h"
#include "runtime/rules/agents.h"
#include "runtime/rules/belongings.h"
#include "runtime/rules/description.h"
#include "runtime/rules/evaluate.h"
#include "runtime/rules/narration.h"
#include "runtime/rules/observer.h"
#include "runtime/rules/prologue.h"
#include "runtime/rules/reports.h"
#include "runtime/rules/stats.h"
#include "runtime/rules/travel.h"

#include <algorithm>

namespace wend {
namespace {

using compiled::Effect;

template <class Entry>
void enqueue(Play& play, std::vector<Entry> Agenda::* queue, Entry entry) {
    if ((play.world.agenda().*queue).size() >= limits::pendingEvents) {
        play.fail("More than " + std::to_string(limits::pendingEvents) +
                  " of these are waiting; they keep making more.");
    }
    (play.world.changeAgenda().*queue).push_back(entry);
}

void changeValue(Play& play, const Effect& effect, Scope scope) {
    const ValueRef target = locate(play, effect.subject->root, scope);
    if (effect.kind == EffectKind::Set) {
        Value value;
        {
            const ScopedValue plain(play.unboosted, target.stored);
            value = evaluate(play, *effect.expression, scope);
        }
        assign(play, target, std::move(value));
    } else if (effect.kind == EffectKind::Add) {
        addTo(play, target, evaluate(play, *effect.expression, scope));
    } else {
        removeFrom(play, target, evaluate(play, *effect.expression, scope));
    }
}

void pick(Play& play, const Effect& effect, Scope scope) {
    std::vector<double> weights;
    weights.reserve(effect.among.size());
    for (const compiled::Chance& chance : effect.among) {
        weights.push_back(chance.weight ? std::max(0.0, amountOf(play, *chance.weight, scope)) : 1);
    }
    if (std::any_of(weights.begin(), weights.end(), [](double weight) { return weight > 0; })) {
        runEffects(play, effect.among[play.draw({1, static_cast<int>(weights.size()), weights}) - 1].effects, scope);
    }
}

void queueEncounter(Play& play, const Effect& effect, Scope scope) {
    Encounter encounter;
    encounter.then = {effect.anchor, scope};
    encounter.partner = effect.subject ? entityOf(play, *effect.subject, scope) : none;
    if (effect.kind == EffectKind::Fight) {
        encounter.stage = Encounter::Stage::Facing;
    } else {
        encounter.dialogue = effect.index != none ? effect.index : play.program.entity(encounter.partner).dialogue;
        if (encounter.dialogue == none) {
            play.fail(inQuotes(play.program.idOf(encounter.partner)) + " has no dialogue.");
        }
    }
    const bool isBeforeStory = isInPrologue(play.world);
    enqueue(play, &Agenda::queued, encounter);
    if (isBeforeStory) {
        std::vector<Encounter>& queued = play.world.changeAgenda().queued;
        std::iter_swap(queued.end() - 2, queued.end() - 1);
    }
}

void say(Play& play, const Effect& effect, Scope scope) {
    if (effect.manner == compiled::Manner::Plain) {
        tell(play, effect.text, scope);
        return;
    }
    tell(play, effect.text, scope, effect.manner == compiled::Manner::Chapter ? Role::Chapter : Role::Report);
    if (play.writer && effect.manner == compiled::Manner::Checkpoint) {
        play.writer->passage().isCheckpoint = true;
    }
}

void stop(Play& play) {
    if (play.world.talk()) {
        play.world.changeEncounter().stage = Encounter::Stage::Closing;
    } else if (play.world.fight()) {
        play.world.changeAgenda().open.reset();
    }
}

void runEffect(Play& play, const Effect& effect, Scope scope) {
    const ScopedValue place(play.place, effect.place);
    const RecursionGuard guard(play);
    const Observed observed(play, Activity::Effect, effect.place);
    if (effect.report && play.writer) [[unlikely]] {
        runAndReport(play, effect, scope);
        return;
    }
    const auto subject = [&] { return entityOf(play, *effect.subject, scope); };
    switch (effect.kind) {
    case EffectKind::Say: say(play, effect, scope); break;
    case EffectKind::Set:
    case EffectKind::Add:
    case EffectKind::Remove: changeValue(play, effect, scope); break;
    case EffectKind::Look: play.isLookDue = true; break;
    case EffectKind::Travel: travel(play, asThing(play, evaluate(play, *effect.to, scope))); break;
    case EffectKind::Move: {
        const ThingId entity = subject();
        const ThingId to = asThing(play, evaluate(play, *effect.to, scope));
        if (effect.manner == compiled::Manner::Scheduled) {
            keepAppointment(play, entity, to);
        } else {
            moveEntity(play, entity, to);
        }
        break;
    }
    case EffectKind::Reveal:
    case EffectKind::Hide: setVisible(play, subject(), effect.kind == EffectKind::Reveal); break;
    case EffectKind::Destroy: destroy(play, subject()); break;
    case EffectKind::Use: use(play, subject()); break;
    case EffectKind::Unuse: unuse(play, subject()); break;
    case EffectKind::Talk:
    case EffectKind::Fight: queueEncounter(play, effect, scope); break;
    case EffectKind::Stop: stop(play); break;
    case EffectKind::Ask:
        locate(play, effect.subject->root, scope);
        enqueue(play, &Agenda::questions, Waiting{effect.anchor, scope});
        break;
    case EffectKind::If:
        runEffects(play, passes(play, effect.expression, scope) ? effect.then : effect.otherwise, scope);
        break;
    case EffectKind::Pick: pick(play, effect, scope); break;
    case EffectKind::After: {
        const int turns = std::max(1, asWhole(play, evaluate(play, *effect.expression, scope)));
        enqueue(play, &Agenda::timers, Timer{play.world.get(Global::Turn) + turns, {effect.anchor, scope}});
        break;
    }
    case EffectKind::Call: runOption(play, play.program.routines[effect.index], scope); break;
    case EffectKind::Show:
    case EffectKind::Play:
        if (play.writer) {
            play.writer->passage().cues.push_back({effect.kind == EffectKind::Play, effect.asset});
        }
        break;
    // The compiler rewrites these as the others.
    case EffectKind::StartQuest:
    case EffectKind::Complete:
    case EffectKind::FailQuest:
    case EffectKind::Unlock:
    case EffectKind::Wait:
    case EffectKind::WaitUntil:
    case EffectKind::Chapter:
    case EffectKind::Checkpoint:
    case EffectKind::Check:
    case EffectKind::Harm:
    case EffectKind::Heal:
    case EffectKind::Inflict:
    case EffectKind::Cure: break;
    case EffectKind::End: endGame(play, effect.index);
    }
}

} // namespace

void runEffects(Play& play, const compiled::Block& effects, Scope scope) {
    for (const Effect* effect : effects) {
        runEffect(play, *effect, scope);
    }
}

void resume(Play& play, Waiting waiting) {
    if (waiting.anchor != none) {
        const Effect& effect = *play.program.anchors[waiting.anchor].effect;
        const Observed observed(play, Activity::Sequel, effect.place);
        runEffects(play, effect.then, waiting.scope);
    }
}

void reachEnding(Play& play, Index ending) {
    const Observed observed(play, Activity::Ending, play.program.endings[ending].place);
    play.world.set(Global::Ending, ending);
    Agenda& agenda = play.world.changeAgenda();
    agenda.open.reset();
    agenda.queued.clear();
    agenda.questions.clear();
    agenda.timers.clear();
    describeIfDue(play);
    tellHeading(play, play.program.endings[ending].name, play.program.endings[ending].namePlace);
    tell(play, play.program.endings[ending].text, {});
}

void endGame(Play& play, Index ending) {
    reachEnding(play, ending);
    throw GameOver();
}

} // namespace wend
