#include "editor/import/twine/shared_records.h"

#include "editor/import/twine/composer.h"
#include "player/support/files/qt_strings.h"
#include "runtime/base/input_error.h"
#include "runtime/base/strings.h"
#include "runtime/script/expression.h"

#include <QRegularExpression>

namespace wend::importing::twine {
namespace {

/// A bullet is none, since it can be spelt out.
bool hasStyle(const Part& part) {
    std::string words = part.kind == Part::Kind::Words || part.kind == Part::Kind::Print ? part.text : "";
    std::erase(words, mark::bullet[0]);
    return withoutMarks(words) != words;
}

} // namespace

const SharedRecords::Routines& SharedRecords::routinesOf(const Fragment& fragment) {
    if (const auto made = routines_.find(&fragment); made != routines_.end()) {
        return made->second;
    }
    Composition composed = compose(fragment.body, *this, nullptr);
    const auto add = [&](const char* suffix) {
        const std::string id = draft.ids().make(fragment.name, "passage", suffix);
        sources_[id] = &fragment;
        auto& routine = draft.add<model::Routine>(model::Collection::Routines, id);
        for (const model::Variable& variable : fragment.parameters) {
            model::Parameter& parameter = routine.parameters.emplace_back();
            parameter.id = variable.id;
            parameter.type = variable.value.string() ? "text" : parameter.type;
            parameter.type = variable.value.boolean() ? "yes_or_no" : parameter.type;
        }
        return &routine;
    };
    Routines routines;
    // A widget that has lost what it printed gets a text all the same, for the author to fill in.
    const auto printed = [](const Case& lost) {
        return lost.source.starts_with("<<=") || lost.source.starts_with("<<print") || lost.source.starts_with("<<-");
    };
    if (fragment.traits.shows || (fragment.name.starts_with("<<") && std::ranges::any_of(fragment.cases, printed))) {
        routines.text = add("_text");
        routines.text->text = std::move(composed.text);
    }
    if (!composed.effects.empty()) {
        routines.effects = add("_effects");
        routines.effects->effects = std::move(composed.effects);
    }
    return routines_[&fragment] = routines;
}

model::Routine* SharedRecords::madeFor(const Fragment& fragment) const {
    const auto made = routines_.find(&fragment);
    if (made == routines_.end()) {
        return nullptr;
    }
    return made->second.text ? made->second.text : made->second.effects;
}

const Fragment* SharedRecords::sourceOf(const std::string& routine) const {
    const auto found = sources_.find(routine);
    return found == sources_.end() ? nullptr : found->second;
}

/// With all that it shows added to a variable instead.
Block SharedRecords::gathering(Block block) {
    Block changed;
    const auto add = [&](std::string expression) {
        changed.push_back({.kind = Part::Kind::Set, .effects = {addEffect(gathered_, std::move(expression))}});
    };
    spend(block.size());
    // Words are joined across assignments, so that the lines that those stand on leave no run of blank ones.
    std::string words;
    const auto gatherWords = [&] {
        static const QRegularExpression blankLines(R"(\s*\n\s*\n\s*)");
        static const QRegularExpression spaces(R"([ \t]*(\n)[ \t]*|([ \t])[ \t]+)");
        if (!words.empty()) {
            add(script::textLiteral(
                toStd(toQt(withoutMarks(toStd(toQt(std::exchange(words, {})).replace(toQt(mark::bullet), "• "))))
                          .replace(blankLines, "\n\n")
                          .replace(spaces, "\\1\\2"))));
        }
    };
    for (Part& part : block) {
        if (part.kind == Part::Kind::WebLink || hasStyle(part)) {
            draft.report(Case::Kind::Detail,
                         "Words that a long loop or a repeated click adds lose their styles and web links.",
                         part.kind == Part::Kind::Print ? part.source : squeezed(withoutMarks(part.text)));
        }
        if (part.kind == Part::Kind::Words) {
            words += part.text;
            continue;
        }
        if (part.kind != Part::Kind::Set) {
            gatherWords();
        }
        if (part.kind == Part::Kind::Print) {
            for (const Code& piece : part.codes) {
                if (piece.sort == Sort::Unknown) {
                    add(script::textLiteral(piece.text));
                } else {
                    add(piece.sort == Sort::Text ? piece.text : "text(" + piece.text + ')');
                }
            }
        } else if (part.kind == Part::Kind::Include && part.manner != Part::Manner::Hidden &&
                   fragments.find(part.text)->traits.shows) {
            append(changed, gathering(fragments.find(part.text)->bodyFor(part)));
        } else if (part.kind == Part::Kind::NamedSpan || part.kind == Part::Kind::WebLink) {
            append(changed, gathering(std::move(part.blocks[0])));
        } else {
            std::ranges::for_each(part.blocks, [this](Block& inner) { inner = gathering(std::move(inner)); });
            part.caption += " shown";
            changed.push_back(std::move(part));
        }
    }
    gatherWords();
    return changed;
}

std::string SharedRecords::gather(const Block& block, Effects& effects) {
    if (gathered_.empty()) {
        gathered_ = draft.addVariable("words of loop", "").id;
    }
    effects.push_back(setEffect(gathered_, R"("")"));
    append(effects, compose(gathering(block), *this, nullptr).effects);
    return gathered_;
}

model::Effect SharedRecords::runLoop(const Part& loop) {
    std::string& id = loops_[loop.caption];
    if (id.empty()) {
        id = draft.ids().make(loop.text, "passage", "_loop");
        sources_[id] = fragments.find(loop.text);
        Effects round = compose(loop.blocks[0], *this, nullptr).effects;
        round.push_back(plainEffect("call", id));
        auto& routine = draft.add<model::Routine>(model::Collection::Routines, id);
        routine.notes = "Calls itself for each round of " + loop.source;
        routine.effects = {ifEffect(loop.codes[0].text, std::move(round))};
    }
    return plainEffect("call", id);
}

Effects SharedRecords::travel(const Part& goTo) {
    if (goTo.terms[0].isCall("restart")) {
        restart =
            restart ? restart : &draft.add<model::Routine>(model::Collection::Routines, draft.ids().unique("restart"));
        return {plainEffect("call", restart->id)};
    }
    if (goTo.codes.empty()) {
        return {travelEffect(goTo.text)};
    }
    if (traveller_.empty()) {
        wantedName_ = draft.addVariable("next passage", "").id;
        const std::string found = draft.addVariable("next location", "").id;
        auto& routine =
            draft.add<model::Routine>(model::Collection::Routines, traveller_ = draft.ids().unique("go_to_passage"));
        routine.notes = "Travels to the location that was the passage named in " + wantedName_ + ", if there is one.";
        routine.effects.push_back(setEffect(found, R"("")"));
        for (std::size_t i = 0; i < story_.passages.size(); ++i) {
            routine.effects.push_back(ifEffect(wantedName_ + " == " + script::textLiteral(fragments.all()[i].name),
                                               {setEffect(found, fragments.locationOf(i))}));
        }
        routine.effects.push_back(ifEffect(found + R"( != "")", {travelEffect('{' + found + '}')}));
    }
    return {setEffect(wantedName_, goTo.codes[0].text), plainEffect("call", traveller_)};
}

bool SharedRecords::travels(const model::Effect& effect) const {
    const auto any = [this](const Effects& effects) {
        return std::ranges::any_of(effects, [this](const model::Effect& inner) { return travels(inner); });
    };
    return effect.verb == "travel" ||
           (effect.verb == "call" && (effect.subject == traveller_ || (restart && effect.subject == restart->id))) ||
           (effect.verb == "if" && (any(effect.then) || any(effect.otherwise)));
}

void SharedRecords::spend(std::size_t parts) {
    constexpr std::size_t mostParts = 3'000'000;
    spent_ += parts;
    if (spent_ > mostParts) {
        throw InputError("with all its includes written out, this story has more than " + std::to_string(mostParts) +
                         " pieces of text and logic");
    }
}

} // namespace wend::importing::twine
