#include "runtime/search/traits.h"

namespace wend {

// Neither switch has a default, so that the compiler asks for an entry for whatever is added.

EffectTraits traitsOf(EffectKind kind) {
    using enum EffectKind;
    using Sequel = EffectTraits::Sequel;
    switch (kind) {
    case Set:
    case Add:
    case Remove: return {Aspect::Stored};
    case Ask: return {Aspect::Stored, false, Sequel::Answer};
    case Travel: return {Aspect::Here};
    case Move: return {Aspect::Holder};
    case Reveal: return {Aspect::Visible, true};
    case Hide: return {Aspect::Visible, false};
    case Destroy: return {Aspect::Destroyed};
    case Use: return {Aspect::InUse, true};
    case Unuse: return {Aspect::InUse, false};
    case Talk: return {Aspect::Agenda, false, Sequel::Talk};
    case Fight: return {Aspect::Agenda, false, Sequel::Fight};
    case Stop: return {Aspect::Agenda};
    case After: return {{}, false, Sequel::Timer};
    case Call: return {{}, false, Sequel::Routine};
    case Pick: return {Aspect::Dice};
    case End: return {Aspect::Ending};
    case If:
    case Say:
    case Look:
    case Show:
    case Play: break;
    }
    return {};
}

FunctionTraits traitsOf(Function function) {
    using enum Function;
    using Asks = FunctionTraits::Asks;
    switch (function) {
    case Moved: return {Aspect::Moved};
    case Braced: return {Aspect::Agenda};
    case Has: return {Aspect::Holder, Asks::Carriage};
    case Inside: return {Aspect::Holder, Asks::Holders};
    case Present: return {Aspect::Holder, Asks::Presence};
    case Using: return {Aspect::InUse};
    case Visible: return {Aspect::Visible};
    case Destroyed: return {Aspect::Destroyed};
    case At: return {Aspect::Here};
    case Visits: return {Aspect::Visits};
    case Roll:
    case Random: return {Aspect::Dice};
    case The:
    case A:
    case Many: return {{}, Asks::Count};
    case Min:
    case Max:
    case Abs:
    case Floor:
    case Ceil:
    case Round:
    case When:
    case Is:
    case Contains:
    case Length:
    case Item:
    case Name:
    case Position:
    case Slice:
    case AsText:
    case AsNumber:
    case Lower:
    case Upper: break;
    }
    return {};
}

bool isOfThings(Aspect aspect) {
    return aspect >= Aspect::Holder && aspect <= Aspect::PatrolStep;
}

ThingId thingOf(const compiled::Expr& expr, Scope scope) {
    if (expr.op == compiled::Op::Constant && expr.constant.is(Value::Kind::Thing)) {
        return expr.constant.thing();
    }
    return expr.op == compiled::Op::Self ? scope.self : expr.op == compiled::Op::Other ? scope.other : anyIndex;
}

} // namespace wend
