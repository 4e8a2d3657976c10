#pragma once

#include "runtime/program/expression_compiler.h"
#include "runtime/program/trail.h"

#include <span>

namespace wend {

/// Compiles the fields of one element. It takes the members themselves, and finds each one's key and rules in the
/// element's table. A mistake is filed as a problem, and gives null or `none`.
class FieldCompiler {
public:
    FieldCompiler(Program& program, Trail& trail, const model::Element& element, const Surroundings& surroundings)
        : program_(program), trail_(trail), element_(element), surroundings_(surroundings) {}

    /// The same surroundings, for an element inside this one.
    FieldCompiler inside(const model::Element& child) const { return {program_, trail_, child, surroundings_}; }
    Surroundings& surroundings() { return surroundings_; }
    Trail::Step enter(const void* member) const { return trail_.enter(model::fieldOf(element_, member).key); }

    const compiled::Text* text(const std::string& member);
    const compiled::Text* text(const std::optional<std::string>& member);
    /// A condition or an amount, as its row says.
    const compiled::Formula* formula(const model::Source& member);
    const compiled::Formula* formula(const std::optional<model::Source>& member);
    /// The position of what a reference names in its collection.
    Index index(const std::string& member) { return index(&member, member); }
    Index index(const std::optional<std::string>& member);
    /// Without those that name nothing.
    std::vector<Index> indices(const std::vector<std::string>& member);
    /// A location, an entity, the inventory or nowhere.
    ThingId thing(const std::string& member) { return thing(&member, member); }
    ThingId thing(const void* member, const std::string& id);
    /// A thing that may not be known until play: `self`, `here`, `{home}`.
    const compiled::Formula* thingFormula(const std::string& member);
    compiled::Block effects(const std::vector<model::Effect>& member);

    /// For scripts that are no field's, at the trail's present place. A text is one phrase, and its source must last as
    /// long as the program.
    const compiled::Text* textHere(std::string_view source);
    /// As the game words it.
    const compiled::Text* message(Message which);
    const compiled::Formula* formulaHere(std::string_view source, Types wanted, bool dice = true);

    /// Calls `visit` with each child in a list and a compiler for it, with the trail at that child.
    template <class Child, class Visit>
    void forEach(const std::vector<Child>& member, const Visit& visit) {
        if (member.empty()) {
            return;
        }
        const std::string_view key = model::fieldOf(element_, &member).key;
        for (std::size_t i = 0; i < member.size(); ++i) {
            const auto step = trail_.enter(key, member[i], i);
            FieldCompiler child = inside(member[i]);
            visit(member[i], child);
        }
    }

private:
    using Parser = script::Pieces (*)(std::string_view);

    static Problem problemOf(const script::SourceError& error, std::string_view source, std::string place);
    Complaint withNearestId(const Complaint& complaint, std::string_view id, model::Targets targets) const;
    const compiled::Formula* formula(const void* member, const std::string& source);
    Index index(const void* member, const std::string& id);
    const compiled::Symbol* resolve(const model::Field& field, const std::string& id);
    const compiled::Formula* keep(compiled::Expr root);
    void report(const script::SourceError& error, std::string_view source);
    Surroundings checking(bool dice) const;

    /// How far the compiling of one text has come.
    struct TextProgress {
        Index variations = 0;
        /// Of the last link.
        std::size_t offset = 0;
        std::size_t column = 1;

        /// It counts from the last link, since a text may have thousands.
        std::size_t columnOfLink(std::string_view source, std::size_t at);
    };

    std::vector<compiled::Piece> pieces(script::Pieces& syntax, std::string_view source, TextProgress& progress);
    const compiled::Text* text(const void* member, const std::string& source);
    const compiled::Text* textHere(std::string_view source, Parser parse);
    // wording_compiler.cpp
    const compiled::Text* translatedText(const void* member, const std::string& source, Parser parse);
    /// A text in the original language, or in the translation's. Throws SourceError.
    std::vector<compiled::Piece> version(std::string_view source, Parser parse, bool isTranslation) const;
    /// Nothing, and a problem among the translation's, if it has a mistake or does not fit its original.
    std::optional<std::vector<compiled::Piece>> translationOf(std::vector<compiled::Piece>& original,
                                                              const std::string& key, std::string_view words,
                                                              Parser parse) const;
    /// A web address, an id or a move.
    std::string linkTarget(const script::Piece& link, std::string_view source) const;
    [[noreturn]] void refuseLink(const script::Piece& link, std::string_view source) const;

    void effect(const model::Effect& source, compiled::Effect& effect);
    void change(const model::Effect& source, compiled::Effect& effect);
    void talk(const model::Effect& source, compiled::Effect& effect);
    /// The derived variable that an effect of the journal sets.
    Index flagToSet(const model::Effect& source, EffectKind kind);
    /// In minutes, or for WaitUntil as a position in daytimeNames; `none` for hours that are no plain number.
    Index timeToWait(const model::Effect& source, EffectKind kind);

    // role_effects.cpp. Each turns the effect into one of the kinds that play knows.
    /// A field that names a variable, a formula, a parameter or a fighter.
    const compiled::Formula* named(const std::string& member, Types wanted);
    /// Null, with a problem, for one that is known to have no health.
    const compiled::Formula* fighter(const std::string& member, bool needsHealth);
    void check(const model::Effect& source, compiled::Effect& effect);
    void changeHealth(const model::Effect& source, compiled::Effect& effect);
    void changeStatus(const model::Effect& source, compiled::Effect& effect);
    /// An encounter that starts nowhere comes to the protagonist when a fight with it is called for.
    void summonEncounter(const compiled::Effect& fight, compiled::Block& before);

    // routine_calls.cpp
    void call(const model::Effect& source, compiled::Effect& effect);
    const compiled::Formula* argument(const Json* written, const compiled::Parameter& parameter);
    /// What a Print gives to the routine that it shows, which may be `none`. Throws SourceError.
    std::vector<compiled::Expr> argumentsInText(const script::Piece& print, Index routine,
                                                std::string_view source) const;
    void refuseStrayArguments(const model::Effect& source, std::span<const compiled::Parameter> parameters);

    Program& program_;
    Trail& trail_;
    const model::Element& element_;
    Surroundings surroundings_;
};

} // namespace wend
