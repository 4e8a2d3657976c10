#pragma once

#include "editor/document/edits/project.h"
#include "player/support/style/theme.h"

/// Elements and logic in the author's words.
namespace wend {

/// A word or a phrase, with how a SentenceCard draws it.
struct Word {
    enum class Look : std::uint8_t { Plain, Bold, Pill, LineBreak };

    QString text;
    Tone tone = Tone::Plain;
    Look look = Look::Plain;

    bool operator==(const Word&) const = default;
};
using Sentence = std::vector<Word>;

Tone toneOf(const Project& project, RecordKey key);
/// What to call an element in a list or a heading.
QString titleOf(const Project& project, const Address& address);
/// "Mill Yard › Into the mill › Only if"
QString whereabouts(const Project& project, const FieldAddress& field);
/// A pill for an id, a value such as `lamp.lit`, or a word such as `inventory`.
Word wordFor(const Project& project, const std::string& reference);
/// "When entered"
QString eventWords(std::string_view event);

/// A stretch of an effect's sentence: some words, for fieldWords, and the field that follows them, if any.
struct EffectPart {
    std::string_view lead;
    const model::Field* field = nullptr;
};
/// Whether such elements are small enough to be edited in place, as effects are.
bool isListedAsRow(const model::Table& table);
/// Its verb and its main fields, in the order in which they read.
std::vector<EffectPart> partsOfEffect(const model::Element& effect);

Sentence describeCondition(const Project& project, const std::string& source);
Sentence describeEffects(const Project& project, const std::vector<model::Effect>& effects);
/// An exit, an action, a choice, a step or a line, in a few lines.
Sentence describeElement(const Project& project, const Address& address);
QString oneLine(const Sentence& sentence);

} // namespace wend
