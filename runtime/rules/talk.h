#pragma once

#include "runtime/rules/play.h"

/// Dialogues, and questions.
namespace wend {

void beginTalk(Play& play, Encounter talk);
/// Takes the open dialogue one step on. Gives false when it waits for a choice.
bool continueTalk(Play& play);
void chooseLine(Play& play, Index choice);

/// The node that the open dialogue is at.
const compiled::Node& currentNode(const Play& play);
/// Shows that node's text, after its speaker's name.
void tellNode(Play& play);
bool isOnOffer(Play& play, const compiled::Choice& choice);
/// The entity that speaks the current node, or `none`.
ThingId currentSpeaker(Play& play);

/// Shows the first of the waiting questions.
void putQuestion(Play& play);
/// The type of answer that the first question wants.
Value::Kind answerKind(Play& play);
/// In a translated game, turns what a reader typed at the open question into what a reader of the original would have.
std::string untranslatedAnswer(Play& play, std::string_view typed);
/// The other way round, for the story so far.
std::string shownAnswer(Play& play, std::string_view answer);
/// Takes it in the game's original language. Throws InputError, having changed nothing, for one of the wrong type.
void answerQuestion(Play& play, std::string_view answer);

} // namespace wend
