// The built-in functions of expressions.
#include "runtime/base/normalisation.h"
#include "runtime/base/numbers.h"
#include "runtime/base/plurals.h"
#include "runtime/base/strings.h"
#include "runtime/base/unicode.h"
#include "runtime/rules/evaluate.h"
#include "runtime/rules/inflection.h"
#include "runtime/rules/naming.h"
#include "runtime/rules/narration.h"
#include "runtime/rules/presence.h"

#include <algorithm>
#include <cmath>

namespace wend {
namespace {

/// `previous` is nowhere before the first journey, and that is no mistake.
ThingId asLocation(Play& play, const Value& value) {
    const ThingId thing = asThing(play, value);
    if (thing != none && !play.program.isLocation(thing)) {
        play.fail(inQuotes(play.program.idOf(thing)) + " is not a location.");
    }
    return thing;
}

bool isInside(const Play& play, ThingId thing, ThingId container) {
    if (thing == container) {
        return false;
    }
    if (!play.program.isLocation(container)) {
        return play.world.isHeldBy(thing, container);
    }
    const ThingId place = play.world.outermost(thing);
    return play.program.isLocation(place) && play.program.isWithin(place, container);
}

bool isFightAtHand(const World& world) {
    const std::vector<Encounter>& queued = world.agenda().queued;
    return world.fight() ||
           std::any_of(queued.begin(), queued.end(), [](const Encounter& next) { return next.isFight(); });
}

double roll(Play& play, int count, int sides) {
    if (count < 0 || count > limits::diceInRoll || sides < 1) {
        play.fail("roll() takes 0 to " + std::to_string(limits::diceInRoll) + " dice with at least one side, not " +
                  std::to_string(count) + " with " + std::to_string(sides) + ".");
    }
    double sum = 0;
    for (int die = 0; die < count; ++die) {
        sum += play.draw({1, sides, {}, count - die});
    }
    return sum;
}

int between(Play& play, int low, int high) {
    if (low > high) {
        play.fail("random() was given " + std::to_string(low) + " and then " + std::to_string(high) +
                  "; the lower comes first.");
    }
    return play.draw({low, high, {}});
}

/// Composed, so that "é" is one character however it was typed.
std::string textToRead(Play& play, const Value& value) {
    require(play, value, type::text);
    play.spend(value.text().size() / 16);
    return composed(value.text());
}

double numberIn(Play& play, const Value& value) {
    const std::string text = textToRead(play, value);
    // What text() wrote must read back the same in every language.
    if (const std::optional<double> number = parseNumber(trimmed(text))) {
        return *number;
    }
    return parseTypedNumber(text, play.program.language()).value_or(0);
}

bool contains(Play& play, const Value& whole, const Value& part) {
    require(play, whole, type::list | type::text);
    if (whole.is(Value::Kind::List)) {
        play.spend(whole.items().size() / 4);
        return findItem(whole.items(), part) != whole.items().end();
    }
    const std::string wanted = textToRead(play, part);
    return textToRead(play, whole).find(wanted) != std::string::npos;
}

double lengthOf(Play& play, const Value& whole) {
    require(play, whole, type::list | type::text);
    if (whole.is(Value::Kind::List)) {
        return static_cast<double>(whole.items().size());
    }
    const std::string text = textToRead(play, whole);
    return static_cast<double>(std::count_if(text.begin(), text.end(),
                                             [](char c) { return (static_cast<unsigned char>(c) & 0xC0U) != 0x80; }));
}

Value itemOf(Play& play, const Value& list, int position) {
    require(play, list, type::list);
    if (position < 1 || position > std::ssize(list.items())) {
        play.fail("The list has " + std::to_string(list.items().size()) + " items, so there is no item " +
                  std::to_string(position) + ".");
    }
    return list.items()[position - 1];
}

double positionOf(Play& play, const Value& whole, const Value& part) {
    if (whole.is(Value::Kind::List)) {
        play.spend(whole.items().size() / 4);
        const auto found = findItem(whole.items(), part);
        return found == whole.items().end() ? 0 : static_cast<double>(found - whole.items().begin() + 1);
    }
    const std::string text = textToRead(play, whole);
    const std::size_t found = text.find(composed(spoken(play, part)));
    return found == std::string::npos ? 0 : lengthOf(play, text.substr(0, found)) + 1;
}

Value sliceOf(Play& play, const Value& whole, double from, double to) {
    const double length = lengthOf(play, whole);
    const auto begin = static_cast<std::ptrdiff_t>(std::clamp(from - 1, 0.0, length));
    const auto end = std::max(begin, static_cast<std::ptrdiff_t>(std::clamp(to, 0.0, length)));
    if (whole.is(Value::Kind::List)) {
        play.spend(static_cast<std::size_t>(end - begin));
        return Value::Items(whole.items().begin() + begin, whole.items().begin() + end);
    }
    const std::string text = composed(whole.text());
    const auto offsetOf = [&text](std::ptrdiff_t characters) {
        std::size_t at = 0;
        for (; characters > 0 && at < text.size(); --characters) {
            nextCodePoint(text, at);
        }
        return at;
    };
    return text.substr(0, offsetOf(end)).substr(offsetOf(begin));
}

/// Whether what it gives can turn on names, messages or the language.
bool asksForWords(Function function) {
    return (function >= Function::Name && function <= Function::Upper) || function == Function::Gendered;
}

std::size_t caseGiven(Play& play, const compiled::Expr& call, Scope scope) {
    if (call.operands.size() < 2) {
        return 0;
    }
    return play.program.grammar.caseCalled(textToRead(play, evaluate(play, call.operands[1], scope)));
}

/// A position among a call's words. The last one stands for `other`, and for each form that is not given.
std::size_t pluralFormOf(const compiled::Expr& call, double count) {
    const PluralRules rules(call.index);
    const std::size_t category = rules.categoryOf(count);
    const std::size_t last = call.operands.size() - 2;
    return category + 1 == rules.categories().size() ? last : std::min(category, last);
}

/// The first word stands for a gender that is given none.
std::size_t genderedFormOf(const compiled::Expr& call, Gender gender) {
    const auto position = static_cast<std::size_t>(gender);
    return position + 1 < call.operands.size() ? position : 0;
}

} // namespace

Value callFunction(Play& play, const compiled::Expr& call, Scope scope) {
    if (asksForWords(call.function) && play.program.translation && !play.inProse) [[unlikely]] {
        UntranslatedPlay original(play);
        return callFunction(original, call, scope);
    }
    const World& world = play.world;
    const auto argument = [&](std::size_t index) { return evaluate(play, call.operands[index], scope); };
    // Worked out before any other, since C++ leaves the order of arguments open and dice must not depend on it.
    const Value first = call.operands.empty() ? Value() : argument(0);

    using enum Function;
    switch (call.function) {
    case Moved: return world.get(Global::Moved) != 0;
    case Braced: return world.fight() && world.fight()->braced;
    case Fighting: return isFightAtHand(world);
    case Has: return isCarried(play, asEntity(play, first));
    case Using: return world.is(asEntity(play, first), Flag::InUse);
    case Present: return isPresent(play, asEntity(play, first));
    case Visible: return world.is(asEntity(play, first), Flag::Visible);
    case Destroyed: return world.is(asEntity(play, first), Flag::Destroyed);
    case Inside: return isInside(play, asThing(play, first), asThing(play, argument(1)));
    case At: return asLocation(play, first) != none && play.program.isWithin(world.here(), first.thing());
    case Visits: return asLocation(play, first) == none ? 0 : world.get(first.thing(), Cell::Counter);
    case Roll: return roll(play, asWhole(play, first), asWhole(play, argument(1)));
    case Random: return between(play, asWhole(play, first), asWhole(play, argument(1)));
    case Abs: return std::abs(asNumber(play, first));
    case Floor: return std::floor(asPrinted(asNumber(play, first))) + 0.0;
    case Ceil: return std::ceil(asPrinted(asNumber(play, first))) + 0.0;
    case Round: return std::round(asPrinted(asNumber(play, first))) + 0.0;
    case When: return argument(asFlag(play, first) ? 1 : 2);
    case Is: return play.program.isOfKind(asEntity(play, first), asWhole(play, argument(1)));
    case Contains: return contains(play, first, storable(play, argument(1)));
    case Length: return lengthOf(play, first);
    case Item: return itemOf(play, first, asWhole(play, argument(1)));
    case Name: return nameOf(play, asThing(play, first), caseGiven(play, call, scope));
    case The: return definiteName(play, asThing(play, first), caseGiven(play, call, scope));
    case A: return indefiniteName(play, asThing(play, first), caseGiven(play, call, scope));
    case Plural: return textToRead(play, argument(1 + pluralFormOf(call, asNumber(play, first))));
    case Gendered:
        return textToRead(play, argument(1 + genderedFormOf(call, genderOf(play.program, asThing(play, first)))));
    case Many: return isPlural(play, asThing(play, first));
    case Position: return positionOf(play, first, storable(play, argument(1)));
    case Slice: {
        const double from = asPrinted(asNumber(play, argument(1)));
        return sliceOf(play, first, from, asPrinted(asNumber(play, argument(2))));
    }
    case AsText: return spoken(play, first);
    case AsNumber: return numberIn(play, first);
    case Lower: return inSmallLetters(textToRead(play, first), play.program.language());
    case Upper: return inCapitals(textToRead(play, first), play.program.language());
    case Min:
    case Max: break;
    }
    double extreme = asNumber(play, first);
    for (std::size_t i = 1; i < call.operands.size(); ++i) {
        const double next = asNumber(play, argument(i));
        extreme = call.function == Min ? std::min(extreme, next) : std::max(extreme, next);
    }
    return extreme;
}

} // namespace wend
