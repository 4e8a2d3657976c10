#include "runtime/rules/inflection.h"

#include "runtime/base/plurals.h"
#include "runtime/rules/narration.h"

namespace wend {
namespace {

/// The author's own form for a case, whose label has these words around that of the case.
std::string_view formInCase(const Program& program, ThingId entity, std::size_t grammaticalCase, const char* before,
                            const char* after) {
    const std::string_view forms = program.entity(entity).forms;
    if (forms.empty() || grammaticalCase == 0) {
        return {};
    }
    return nameFormOf(forms, std::string(before).append(program.grammar.cases()[grammaticalCase]).append(after));
}

/// Empty unless the author has written the name out with its article.
std::string writtenWithArticle(const Program& program, ThingId thing, Inflection inflection) {
    const bool isDefinite = inflection.article == Article::Definite;
    const std::string_view form =
        formInCase(program, thing, inflection.grammaticalCase, isDefinite ? "the " : "a ", "");
    const std::string_view plain = isDefinite ? program.entity(thing).definite : program.entity(thing).indefinite;
    if (!form.empty() || plain.empty() || inflection.grammaticalCase == 0) {
        return std::string(form.empty() ? plain : form);
    }
    return program.grammar.redeclined(plain, inflection);
}

std::string withItsArticle(Play& play, ThingId thing, std::string name, Inflection inflection) {
    if (play.program.grammar.hasArticles(inflection.article)) {
        return play.program.grammar.withArticle(name, inflection);
    }
    if (inflection.article == Article::Definite) {
        return phrase(play, Message::Definite, {thing}, {std::move(name)});
    }
    if (inflection.article == Article::None || inflection.isPlural) {
        return name;
    }
    // A game that rewords the article for its own language should not get the English "an".
    const Json::Object& reworded = play.program.source.header->messages;
    const bool minds = !findMember(reworded, "indefinite") || findMember(reworded, "indefinite_vowel");
    const bool vowel = minds && name.find_first_of("aeiou") == 0;
    return phrase(play, vowel ? Message::IndefiniteVowel : Message::Indefinite, {thing}, {std::move(name)});
}

} // namespace

Gender genderOf(const Program& program, ThingId thing) {
    std::optional<Gender> gender;
    if (program.isLocation(thing)) {
        gender = program.grammar.genderOfArticle(program.location(thing).definite);
    } else if (program.isEntity(thing)) {
        const compiled::Entity& entity = program.entity(thing);
        gender = entity.gender;
        if (!gender && entity.encounter != none && program.rolePlaying.encounters[entity.encounter].isNameless) {
            gender = program.entity(program.rolePlaying.encounters[entity.encounter].foes.front()).gender;
        }
    }
    return gender.value_or(Gender::Masculine);
}

std::string pluralName(Play& play, ThingId entity) {
    const compiled::Entity& named = play.program.entity(entity);
    if (!named.plural.empty()) {
        return std::string(named.plural);
    }
    return named.many ? named.name : phrase(play, Message::Plural, {entity}, {named.name});
}

std::string inflectedName(Play& play, ThingId entity, Inflection inflection, int ordinal) {
    const Program& program = play.program;
    const compiled::Entity& named = program.entity(entity);
    const bool isOfSeveral = inflection.isPlural;
    inflection.isPlural = isOfSeveral || named.many;
    inflection.gender = named.gender.value_or(Gender::Masculine);
    if (!isOfSeveral && ordinal == 0 && inflection.article != Article::None) {
        if (std::string written = writtenWithArticle(program, entity, inflection); !written.empty()) {
            return written;
        }
    }
    const std::string_view form =
        formInCase(program, entity, inflection.grammaticalCase, "", isOfSeveral ? " plural" : "");
    std::string name(form);
    if (form.empty()) {
        name = isOfSeveral ? pluralName(play, entity) : named.name;
    }
    if (ordinal > 0) {
        name = phrase(play, Message::Ordinal, {entity}, {ordinal, std::move(name)});
    }
    const Grammar& grammar = program.grammar;
    if (grammar.startsWithArticle(name)) {
        return form.empty() ? grammar.redeclined(name, inflection) : name;
    }
    if (named.proper && ordinal == 0 ? *named.proper : grammar.seemsProper(name)) {
        return name;
    }
    if (inflection.grammaticalCase > 0 && form.empty()) {
        name = grammar.withNounDeclined(name, inflection);
    }
    if (!grammar.cases().empty() && (inflection.grammaticalCase > 0 || inflection.article != Article::None)) {
        name = grammar.withAdjectivesDeclined(name, inflection);
    }
    return withItsArticle(play, entity, std::move(name), inflection);
}

std::string nameAfterCount(Play& play, ThingId entity, double count, std::size_t grammaticalCase) {
    const Grammar& grammar = play.program.grammar;
    if (const std::string_view form = grammar.formAfter(count, play.program.entity(entity).forms); !form.empty()) {
        return std::string(form);
    }
    const bool isOne = grammar.plurals().categories()[grammar.plurals().categoryOf(count)] == "one";
    if (grammaticalCase == 0) {
        return isOne ? play.program.entity(entity).name : pluralName(play, entity);
    }
    return inflectedName(play, entity, {.grammaticalCase = grammaticalCase, .isPlural = !isOne});
}

std::string nameAfterAmount(const Program& program, Index variable, double amount) {
    const std::string_view form = program.grammar.formAfter(amount, program.variables[variable].forms);
    return form.empty() ? program.variables[variable].name : std::string(form);
}

} // namespace wend
