#include "runtime/search/traits.h"

namespace wend {

FunctionTraits traitsOf(Function function) {
    return functions()[static_cast<std::size_t>(function)].traits;
}

bool isOfThings(Aspect aspect) {
    return aspect >= Aspect::Holder && aspect <= Aspect::PatrolStep;
}

ThingId thingOf(const compiled::Expr& expr, Scope scope) {
    if (expr.op == compiled::Op::Constant && expr.constant.is(Value::Kind::Thing)) {
        return expr.constant.thing();
    }
    if (expr.op == compiled::Op::Self) {
        return scope.self;
    }
    return expr.op == compiled::Op::Other ? scope.other : anyIndex;
}

ThingId thingOf(const compiled::Formula* operand, Scope scope) {
    return operand ? thingOf(operand->root, scope) : none;
}

} // namespace wend
