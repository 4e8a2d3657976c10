#include "runtime/translation/translated_game.h"

#include "runtime/base/strings.h"
#include "runtime/base/unicode.h"
#include "runtime/translation/source_texts.h"
#include "runtime/translation/stored_names.h"

#include <algorithm>
#include <tuple>

namespace wend::translation {
namespace {

/// Splits "Schlüssel {masculine; plural: Schlüssel}" into the name and its notes.
std::pair<std::string_view, std::string_view> nameAndNotes(std::string_view text) {
    text = trimmed(text);
    const std::size_t brace = text.rfind('{');
    if (brace == std::string_view::npos || brace == 0 || !text.ends_with('}')) {
        return {text, {}};
    }
    return {withoutSpaceAround(text.substr(0, brace)), text.substr(brace + 1, text.size() - brace - 2)};
}

/// Gives false for a note that means nothing.
bool applyNote(model::Thing& thing, NameForm note, const Grammar& grammar) {
    const std::string words(note.words);
    if (words.empty() && wordIn<Gender>(genderNames, note.label)) {
        thing.gender = note.label;
    } else if (words.empty() && (note.label == "proper" || note.label == "common")) {
        thing.proper = note.label == "proper";
    } else if (words.empty()) {
        thing.many = note.label == "plural";
        return note.label == "plural" || note.label == "singular";
    } else if (note.label == "plural") {
        thing.plural = words;
    } else if (note.label == "the" || note.label == "a") {
        (note.label == "the" ? thing.definite : thing.indefinite) = words;
    } else {
        thing.forms = thing.forms.value_or("") + std::string(note.label) + ": " + words + ';';
        return isFormLabel(grammar, note.label);
    }
    return true;
}

class GameTranslator {
public:
    GameTranslator(const Program& original, TextsByKey texts) : original_(original), texts_(std::move(texts)) {}

    /// Texts with markup go into `overlay` if `keepsMarkup`, and otherwise take their sources' places.
    model::Game run(const std::string& language, bool keepsMarkup, compiled::Translation& overlay) {
        model::Game game = withOwnRecords(language);
        const Grammar grammar(game);
        struct Found {
            model::Element* owner;
            const model::Field* field;
            SourceText source;
            std::string* text;
        };
        std::vector<Found> found;
        forEachText(game, [&](const model::Element& owner, const model::Field& field, SourceText source) {
            if (const auto text = texts_.find(source.key); text != texts_.end()) {
                // Nobody else has these records yet.
                found.push_back({const_cast<model::Element*>(&owner), &field, std::move(source), &text->second});
            }
        });
        for (Found& each : found) {
            if (each.source.hasMarkup() && keepsMarkup) {
                overlay.texts.emplace(each.field->address(*each.owner),
                                      compiled::Translation::Text{std::move(each.source.key), std::move(*each.text)});
            } else if (each.source.sort == SourceText::Sort::Name && !each.source.words.ends_with('}')) {
                rename(*each.owner, each.source.key, *each.text, grammar, overlay.problems);
            } else {
                model::assign(*each.owner, *each.field, *each.text);
            }
        }
        addValuesAndAnswers(overlay);
        return game;
    }

private:
    model::Game withOwnRecords(const std::string& language) const {
        model::Game game = original_.source;
        auto header = std::make_shared<model::Header>(*game.header);
        header->messages = messagesIn(language);
        header->language = language;
        header->wording.clear();
        game.header = std::move(header);
        for (const model::Collection collection : model::allCollections) {
            std::vector<model::Record>& records = game.records(collection);
            for (std::size_t i = 0; i < records.size(); ++i) {
                std::shared_ptr<model::Element> copy = records[i]->table().copy(*records[i]);
                // Whether a name is a proper one shows in the source, whatever the new language does with capitals.
                if (auto* thing = dynamic_cast<model::Thing*>(copy.get()); thing && thing->name) {
                    const compiled::Entity& was =
                        (collection == model::Collection::Kinds ? original_.kinds : original_.entities)[i];
                    thing->proper = was.proper.value_or(original_.grammar.seemsProper(was.name));
                    // Only a translated name is asked for its gender.
                    thing->gender = nameIn(genderNames, was.gender.value_or(Gender::Masculine));
                }
                records[i] = std::move(copy);
            }
        }
        return game;
    }

    /// Where the translation has no message, the new language's own stands in. The author's does so only if it is in
    /// that language, or if Wend has neither that nor the source's. One that the author emptied stays silent.
    Json::Object messagesIn(const std::string& language) const {
        const model::Game& game = original_.source;
        const std::string_view spoken = spokenLanguage(*game.header);
        const bool isSameLanguage =
            primaryLanguage(spoken) == primaryLanguage(language) || (isEnglish(spoken) && isEnglish(language));
        const bool inherits = isSameLanguage || (!Wording(game, language).isShipped() &&
                                                 (isEnglish(spoken) || !Wording(game).isShipped()));
        Json::Object wording;
        const auto add = [&](std::string_view key, bool isMessage) {
            const std::string* own = Wording(game).own(key);
            if (const auto given = texts_.find(std::string(messageKeys).append(key)); given != texts_.end()) {
                wording.emplace_back(key, given->second);
            } else if (own && (inherits || (isMessage && own->empty()))) {
                wording.emplace_back(key, *own);
            }
        };
        for (const MessageInfo& message : messages()) {
            add(message.key, true);
        }
        for (const LanguageTerm& term : languageTerms()) {
            add(term.key, false);
        }
        return wording;
    }

    /// The other forms of the old name go with it. Their own translations come later, since their rows do.
    static void rename(model::Element& owner, const std::string& key, std::string_view text, const Grammar& grammar,
                       std::vector<Problem>& problems) {
        const auto [name, notes] = nameAndNotes(text);
        const auto refuse = [&](std::string_view note) {
            problems.push_back(
                Problem::of(Severity::Warning, "unknown-form", key,
                            translatable("The note %1 means nothing for this name.", {quotedName(note)})));
        };
        if (auto* variable = dynamic_cast<model::Variable*>(&owner)) {
            variable->name = name;
            variable->singular = notes;
            if (const auto stray = strayPluralIn(grammar, notes)) {
                refuse(*stray);
            }
            return;
        }
        auto* thing = dynamic_cast<model::Thing*>(&owner);
        if (thing) {
            thing->name = name;
            thing->indefinite = thing->definite = thing->plural = thing->forms = "";
            thing->gender.reset();
        } else {
            auto& location = static_cast<model::Location&>(owner);
            location.name = name;
            location.definite = nameFormOf(notes, "the");
        }
        for (const NameForm note : nameFormsIn(notes)) {
            if (thing ? !applyNote(*thing, note, grammar) : note.label != "the") {
                refuse(note.label);
            }
        }
    }

    void addValuesAndAnswers(compiled::Translation& overlay) const {
        for (const auto& [key, text] : texts_) {
            if (key.starts_with(valueKeys)) {
                overlay.values[key.substr(valueKeys.size())] = text;
            } else if (const std::size_t slash = key.starts_with(answerKeys) ? key.find('/', answerKeys.size()) : 0;
                       slash != 0 && slash != std::string::npos) {
                for (const std::string_view typed : split(text, '|')) {
                    overlay.answers.push_back({key.substr(answerKeys.size(), slash - answerKeys.size()),
                                               std::string(withoutSpaceAround(typed)), key.substr(slash + 1)});
                }
            }
        }
        // The order of a hash table must not decide which of two answers a word stands for.
        std::stable_sort(overlay.answers.begin(), overlay.answers.end(), [](const auto& a, const auto& b) {
            return std::tie(a.meant, a.target) < std::tie(b.meant, b.target);
        });
        for (const compiled::Translation::Answer& answer : overlay.answers) {
            overlay.values.emplace(answer.meant, answer.typed);
        }
    }

    const Program& original_;
    TextsByKey texts_;
};

} // namespace

std::shared_ptr<const Program> compileTranslation(std::shared_ptr<const Program> original, const std::string& language,
                                                  TextsByKey texts) {
    auto overlay = std::make_unique<compiled::Translation>();
    model::Game game = GameTranslator(*original, std::move(texts)).run(language, true, *overlay);
    overlay->original = std::move(original);
    compiled::Translation& filledIn = *overlay;
    std::shared_ptr<const Program> program = Program::compile(std::move(game), std::move(overlay));
    filledIn.values.merge(storedNamesOf(*program));
    return program;
}

model::Game translatedProject(const Program& original, const std::string& language, TextsByKey texts) {
    compiled::Translation unused;
    return GameTranslator(original, std::move(texts)).run(language, false, unused);
}

} // namespace wend::translation
