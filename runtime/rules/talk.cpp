#include "runtime/rules/talk.h"

#include "runtime/base/normalisation.h"
#include "runtime/base/numbers.h"
#include "runtime/base/strings.h"
#include "runtime/base/unicode.h"
#include "runtime/rules/actions.h"
#include "runtime/rules/effects.h"
#include "runtime/rules/evaluate.h"
#include "runtime/rules/narration.h"
#include "runtime/rules/observer.h"
#include "runtime/rules/stats.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace wend {
namespace {

using Stage = Encounter::Stage;

Scope scopeOfTalk(const Play& play) {
    return {play.world.talk()->partner};
}

void headFor(Play& play, Index node) {
    Encounter& talk = play.world.changeEncounter();
    talk.stage = node == none ? Stage::Closing : Stage::Arriving;
    talk.node = node;
}

std::string speakerPrefix(Play& play, const compiled::Node& node, Scope scope) {
    if (!node.speaker || !play.writer) {
        return {};
    }
    std::string prefix = phrase(play, Message::Speaker, scope, {spoken(play, evaluate(play, *node.speaker, scope))});
    capitalise(prefix, 0, play.program.language());
    return prefix;
}

/// A notice of a quest, an entry or an achievement, or what a quest's reward says.
bool isJournalNews(const Program& program, const Paragraph& paragraph) {
    constexpr std::array notices{Message::QuestStarted, Message::ObjectiveDone, Message::QuestDone,
                                 Message::QuestFailed,  Message::EntryUnlocked, Message::Achieved};
    const auto wroteIt = [&](Message notice) {
        const compiled::Text* wording = program.wording[static_cast<std::size_t>(notice)];
        return wording && program.placeName(wording->place) == paragraph.source;
    };
    return paragraph.source.starts_with("quests/") || std::any_of(notices.begin(), notices.end(), wroteIt);
}

void copyParagraph(const Passage& from, const Paragraph& paragraph, Passage& to) {
    if (paragraph.end > paragraph.begin && !to.text.empty()) {
        to.text += "\n\n";
    }
    const auto begin = static_cast<std::uint32_t>(to.text.size());
    const auto moved = [&](std::uint32_t at) {
        return begin + std::clamp(at, paragraph.begin, paragraph.end) - paragraph.begin;
    };
    to.text.append(from.text, paragraph.begin, paragraph.end - paragraph.begin);
    Paragraph& copy = to.paragraphs.emplace_back(paragraph);
    copy.begin = begin;
    copy.end = moved(paragraph.end);
    for (const Passage::Mark& mark : from.marks) {
        if (moved(mark.begin) < moved(mark.end)) {
            to.marks.push_back({mark.style, moved(mark.begin), moved(mark.end), mark.command});
        }
    }
}

/// Moves the journal's news among the paragraphs from `first` up to `last` to the end of the passage.
void putNewsLast(const Program& program, Passage& passage, std::size_t first, std::size_t last) {
    std::vector<std::size_t> news;
    for (std::size_t i = first; i < last; ++i) {
        if (isJournalNews(program, passage.paragraphs[i])) {
            news.push_back(i);
        }
    }
    if (news.empty()) {
        return;
    }
    const Passage written = passage;
    passage.paragraphs.resize(first);
    passage.text.resize(first == 0 ? 0 : passage.paragraphs.back().end);
    std::erase_if(passage.marks, [&](const Passage::Mark& mark) { return mark.begin >= passage.text.size(); });
    for (std::size_t i = first; i < written.paragraphs.size(); ++i) {
        if (!std::binary_search(news.begin(), news.end(), i)) {
            copyParagraph(written, written.paragraphs[i], passage);
        }
    }
    for (const std::size_t i : news) {
        copyParagraph(written, written.paragraphs[i], passage);
    }
}

std::size_t paragraphsSoFar(const Play& play) {
    return play.writer ? play.writer->passage().paragraphs.size() : 0;
}

/// A line's effects run first, since its words may read what they change. The journal's news of them follows it.
void arrive(Play& play) {
    const compiled::Node& node = currentNode(play);
    const Scope scope = scopeOfTalk(play);
    const Observed observed(play, Activity::Line, node.place);
    play.world.changeEncounter().stage = Stage::Offering;
    const std::size_t beforeEffects = paragraphsSoFar(play);
    runEffects(play, node.effects, scope);
    const std::size_t afterEffects = paragraphsSoFar(play);
    tellNode(play);
    if (afterEffects > beforeEffects) {
        putNewsLast(play.program, play.writer->passage(), beforeEffects, afterEffects);
    }
}

ValueRef questionTarget(Play& play) {
    const Waiting& question = play.world.agenda().questions.front();
    return locate(play, play.program.anchors[question.anchor].effect->subject->root, question.scope);
}

bool sameWord(std::string_view a, std::string_view b, std::string_view language) {
    return CaselessText(composed(a), language) == CaselessText(composed(b), language);
}

std::optional<bool> yesOrNo(Play& play, std::string_view answer) {
    for (const bool yes : {true, false}) {
        if (sameWord(answer, phrase(play, yes ? Message::Yes : Message::No), play.program.language()) ||
            sameWord(answer, yes ? "true" : "false", "en")) {
            return yes;
        }
    }
    return std::nullopt;
}

Value parseAnswer(Play& play, std::string_view answer) {
    const Value::Kind kind = answerKind(play);
    UntranslatedPlay original(play);
    if (kind == Value::Kind::Number) {
        if (const std::optional<double> number = parseTypedNumber(answer, original.program.language())) {
            return *number + 0.0;
        }
        throw InputError(phrase(play, Message::NeedNumber));
    }
    if (kind == Value::Kind::Boolean) {
        if (const std::optional<bool> yes = yesOrNo(original, answer)) {
            return *yes;
        }
        throw InputError(phrase(play, Message::NeedYesOrNo));
    }
    if (answer.size() > limits::answerBytes || !isValidUtf8(answer)) {
        throw InputError(phrase(play, Message::AnswerTooLong, {}, {static_cast<double>(limits::answerBytes)}));
    }
    return composed(answer);
}

} // namespace

const compiled::Node& currentNode(const Play& play) {
    const Encounter& talk = *play.world.talk();
    return play.program.dialogues[talk.dialogue].nodes[talk.node];
}

bool isOnOffer(Play& play, const compiled::Choice& choice) {
    const Scope scope = scopeOfTalk(play);
    return !isSpent(play, choice, scope.self) && holds(play, choice.condition, scope);
}

ThingId currentSpeaker(Play& play) {
    const compiled::Formula* speaker = currentNode(play).speaker;
    const ThingId partner = play.world.talk()->partner;
    if (!speaker || speaker->root.op != compiled::Op::Constant) {
        return partner;
    }
    return speaker->root.constant.is(Value::Kind::Thing) ? speaker->root.constant.thing() : none;
}

void tellNode(Play& play) {
    const compiled::Node& node = currentNode(play);
    const Scope scope = scopeOfTalk(play);
    tell(play, node.text, scope, node.speaker ? Role::Speech : Role::Story, speakerPrefix(play, node, scope));
}

void beginTalk(Play& play, Encounter talk) {
    if (talk.partner != none && play.world.is(talk.partner, Flag::Destroyed)) {
        return;
    }
    play.world.changeAgenda().open = talk;
    headFor(play, play.program.dialogues[talk.dialogue].start);
    if (talk.partner != none) {
        fireEvent(play, Event::Talk, {talk.partner});
    }
}

bool continueTalk(Play& play) {
    const Encounter talk = *play.world.talk();
    if (talk.stage == Stage::Closing) {
        play.world.changeAgenda().open.reset();
        resume(play, talk.then);
        return true;
    }
    const compiled::Node& node = currentNode(play);
    play.place = node.place;
    if (talk.stage == Stage::Arriving) {
        arrive(play);
        return true;
    }
    if (std::any_of(node.choices.begin(), node.choices.end(),
                    [&](const auto& choice) { return isOnOffer(play, choice); })) {
        return false;
    }
    // With no choice on offer the line is passed through, so only an observer can ask why.
    for (std::size_t i = 0; play.observer && i < node.choices.size(); ++i) {
        if (!isSpent(play, node.choices[i], talk.partner)) {
            passes(play, node.choices[i].condition, {talk.partner});
        }
    }
    const auto next = std::find_if(node.next.begin(), node.next.end(), [&](const compiled::Next& step) {
        return passes(play, step.condition, {talk.partner});
    });
    if (next == node.next.end()) {
        headFor(play, none);
    } else {
        const Observed observed(play, Activity::Option, next->place);
        headFor(play, next->to);
    }
    return true;
}

void chooseLine(Play& play, Index choice) {
    const compiled::Choice& chosen = currentNode(play).choices[choice];
    // Set first, so that a `stop` among the effects has the last word.
    headFor(play, chosen.to);
    runOption(play, chosen, scopeOfTalk(play));
}

void putQuestion(Play& play) {
    const Waiting question = play.world.agenda().questions.front();
    tell(play, play.program.anchors[question.anchor].effect->text, question.scope, Role::Question);
}

Value::Kind answerKind(Play& play) {
    return read(play, questionTarget(play)).kind();
}

std::string untranslatedAnswer(Play& play, std::string_view typed) {
    const Program& program = play.program;
    const Value::Kind kind = answerKind(play);
    typed = withoutSpaceAround(typed);
    if (kind == Value::Kind::Number) {
        const std::optional<double> number = parseTypedNumber(typed, program.language());
        return number ? typedForm(*number) : std::string(typed);
    }
    if (const std::optional<bool> yes = kind == Value::Kind::Boolean ? yesOrNo(play, typed) : std::nullopt) {
        return *yes ? "true" : "false";
    }
    const std::string_view target = program.anchors[play.world.agenda().questions.front().anchor].writtenEffect->target;
    // Another question's answer serves too, since this one's target may have been renamed.
    std::string_view meant = typed;
    for (const compiled::Translation::Answer& answer : program.translation->answers) {
        if (sameWord(typed, answer.typed, program.language())) {
            meant = answer.meant;
            if (answer.target == trimmed(target.substr(target.rfind('.') + 1))) {
                break;
            }
        }
    }
    return std::string(meant);
}

std::string shownAnswer(Play& play, std::string_view answer) {
    const Value::Kind kind = answerKind(play);
    const bool isButton = kind == Value::Kind::Boolean && (answer == "true" || answer == "false");
    if (isButton && !isEnglish(spokenLanguage(*play.program.source.header))) {
        return phrase(play, answer == "true" ? Message::Yes : Message::No);
    }
    const std::optional<double> number =
        kind == Value::Kind::Number && play.program.translation ? parseNumber(answer) : std::nullopt;
    return shown(play, number ? Value(*number) : Value(std::string(answer)));
}

void answerQuestion(Play& play, std::string_view answer) {
    const Waiting question = play.world.agenda().questions.front();
    play.place = play.program.anchors[question.anchor].effect->place;
    assign(play, questionTarget(play), parseAnswer(play, withoutSpaceAround(answer)));
    std::vector<Waiting>& questions = play.world.changeAgenda().questions;
    questions.erase(questions.begin());
    resume(play, question);
}

} // namespace wend
