// The part of FieldCompiler that deals with effects.
#include "runtime/base/numbers.h"
#include "runtime/base/strings.h"
#include "runtime/program/field_compiler.h"

namespace wend {

compiled::Block FieldCompiler::effects(const std::vector<model::Effect>& member) {
    compiled::Block block;
    forEach(member, [&](const model::Effect& source, FieldCompiler& fields) {
        if (const auto kind = wordIn<EffectKind>(effectNames, source.verb)) {
            compiled::Effect& effect = program_.effects.emplace_back();
            effect.kind = *kind;
            effect.place = trail_.place();
            fields.effect(source, effect);
            fields.summonEncounter(effect, block);
            block.push_back(&effect);
        }
    });
    return block;
}

void FieldCompiler::effect(const model::Effect& source, compiled::Effect& effect) {
    // What runs later, or only sometimes, is no part of what is on offer.
    surroundings_.dice = true;
    using enum EffectKind;
    switch (effect.kind) {
    case Say: effect.text = text(source.text); break;
    case Ask: effect.text = text(source.text); [[fallthrough]];
    case Set:
    case Add:
    case Remove: change(source, effect); break;
    case Move: effect.subject = thingFormula(source.subject); [[fallthrough]];
    case Travel: effect.to = thingFormula(source.to); break;
    case Reveal:
    case Hide:
    case Destroy:
    case Use:
    case Unuse:
    case Fight: effect.subject = thingFormula(source.subject); break;
    case Talk: talk(source, effect); break;
    case If:
    case After: effect.expression = formula(source.expression); break;
    case Pick:
        forEach(source.among, [&](const model::Chance& chance, FieldCompiler& fields) {
            effect.among.push_back({fields.formula(chance.weight), fields.effects(chance.effects)});
        });
        break;
    case Call: call(source, effect); return;
    case End: effect.index = index(source.subject); break;
    case Show:
    case Play: effect.asset = source.subject; break;
    case StartQuest:
    case Complete:
    case FailQuest:
    case Unlock: effect.index = flagToSet(source, effect.kind); break;
    case Wait:
        if (!parseNumber(trimmed(source.expression.text))) {
            effect.expression = formula(source.expression);
        }
        [[fallthrough]];
    case WaitUntil: effect.index = timeToWait(source, effect.kind); break;
    case Chapter: effect.text = text(source.text); break;
    case Checkpoint:
    case Look:
    case Stop: break;
    case Check: check(source, effect); return;
    case Harm:
    case Heal: changeHealth(source, effect); return;
    case Inflict:
    case Cure: changeStatus(source, effect); return;
    }
    if (finishesLater(effect.kind)) {
        effect.anchor = trail_.anchor(effect);
        program_.anchors.back().writtenEffect = &source;
    }
    if (effect.anchor != none || effect.kind == If) {
        effect.then = effects(source.then);
    }
    if (effect.kind == If) {
        effect.otherwise = effects(source.otherwise);
    }
}

void FieldCompiler::change(const model::Effect& source, compiled::Effect& effect) {
    Types wanted = type::any;
    if (!source.target.empty()) {
        const auto step = enter(&source.target);
        try {
            const Surroundings surroundings = checking(false);
            const script::Expression syntax = script::parseExpression(source.target);
            TypedExpr target = ExpressionCompiler(program_, surroundings, source.target).target(syntax);
            const Types allowed = effect.kind == EffectKind::Add      ? type::number | type::text | type::list
                                  : effect.kind == EffectKind::Remove ? type::list
                                  : effect.kind == EffectKind::Ask    ? type::plain
                                                                      : type::any;
            if ((target.types & allowed) == 0) {
                throw CheckError(
                    "type",
                    translatable("%1 is %2, but %3 needs %4.", {quotedName(source.target), typesInWords(target.types),
                                                                quotedName(source.verb), typesInWords(allowed)}),
                    syntax.span);
            }
            wanted = target.types & allowed;
            effect.subject = keep(std::move(target.expr));
        } catch (const script::SourceError& error) {
            report(error, source.target);
        }
    }
    if (effect.kind == EffectKind::Ask || source.expression.text.empty()) {
        return;
    }
    if ((wanted & type::list) != 0 && effect.kind != EffectKind::Set) {
        wanted = type::any;
    } else if (wanted == type::text && source.expression.text.find('"') == std::string::npos) {
        // A text can hold the id of a thing: set home to here.
        wanted |= type::entity | type::location;
    }
    const auto step = enter(&source.expression);
    effect.expression = formulaHere(source.expression.text, wanted);
}

Index FieldCompiler::flagToSet(const model::Effect& source, EffectKind kind) {
    if (kind != EffectKind::Complete) {
        const std::string function = kind == EffectKind::Unlock ? "unlocked(" : "started(";
        return index(source.subject) == none ? none : program_.findDerived(function + source.subject + ')');
    }
    const Index flag = program_.findDerived("done(" + source.target + ')');
    if (flag == none && !source.target.empty()) {
        const auto step = enter(&source.target);
        trail_.error("unknown-name",
                     withNearestId(translatable("There is no quest or objective %1.", {quotedName(source.target)}),
                                   source.target, model::targetOf(model::Collection::Quests)));
    }
    return flag;
}

void FieldCompiler::talk(const model::Effect& source, compiled::Effect& effect) {
    effect.subject = thingFormula(source.subject);
    effect.index = index(source.dialogue);
    if (source.subject.empty() && source.dialogue.empty()) {
        const auto step = enter(&source.subject);
        trail_.error("missing-field", translatable("Name the entity to talk to, or a dialogue."));
    }
}

} // namespace wend
