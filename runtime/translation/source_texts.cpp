#include "runtime/translation/source_texts.h"

#include "runtime/model/inheritance.h"
#include "runtime/model/text_keys.h"
#include "runtime/program/messages.h"
#include "runtime/program/wording.h"
#include "runtime/script/writing.h"

#include <algorithm>
#include <array>
#include <unordered_map>
#include <unordered_set>

namespace wend::translation {
namespace {

using model::Element;
using model::Field;
using model::FieldType;

/// The plain fields that a player reads.
constexpr auto plainKeys = std::to_array<std::string_view>({"name", "title", "author", "blurb", "content_warning",
                                                            "credits", "indefinite", "definite", "plural", "section",
                                                            "hint", "they", "them", "their", "theirs", "themself"});

std::string asPublished(std::string_view text, bool hasMarkup) {
    const bool mayHaveComments =
        hasMarkup && (text.find("{>>") != std::string_view::npos || text.find("{==") != std::string_view::npos);
    if (mayHaveComments) {
        return std::string(withoutOuterBreaks(script::withoutComments(text)));
    }
    return std::string(withoutOuterBreaks(text));
}

class TextWalk {
public:
    TextWalk(const model::Game& game, const TextVisitor& visit) : game_(game), visit_(visit) {
        for (const model::Kind& kind : game.kinds()) {
            kinds_.emplace(kind.id, &kind);
        }
        for (const model::Entity& entity : game.entities()) {
            entityIds_.insert(entity.id);
        }
    }

    void run() {
        walk(*game_.header, {""}, {""});
        for (const model::Collection collection : model::allCollections) {
            if (model::tableOf(collection).is(model::trait::forTheEditor)) {
                continue;
            }
            const std::vector<model::Record>& records = game_.records(collection);
            for (std::size_t i = 0; i < records.size(); ++i) {
                const model::KeyStems stems = model::stemsOfRecord(collection, *records[i], i);
                effectUses_.clear();
                walk(*records[i], stems, stems);
            }
        }
    }

private:
    void walk(const Element& element, const model::KeyStems& own, const model::KeyStems& ofChildren) {
        for (const Field& field : element.table().fields) {
            for (std::size_t i = 0; field.children && i < field.count(element); ++i) {
                const Element& child = field.child(element, i);
                const model::KeyStems inner = model::stemsOfChild(child, field, i, ofChildren);
                walk(child, inner, isEffect(child) ? ofChildren : inner);
            }
            if (const std::optional<SourceText::Sort> sort = sortOf(element, field)) {
                add(element, field, own, *sort);
            }
        }
    }

    static bool isEffect(const Element& element) { return typeid(element) == typeid(model::Effect); }

    /// Nothing for a field that no player reads.
    std::optional<SourceText::Sort> sortOf(const Element& element, const Field& field) const {
        using enum SourceText::Sort;
        if (field.type == FieldType::Prose || field.type == FieldType::Label) {
            return field.type == FieldType::Prose ? Prose : Phrase;
        }
        if (field.type == FieldType::Reference && field.key == "speaker") {
            const std::string& speaker = static_cast<const model::Node&>(element).speaker;
            return speaker == "self" || speaker == "other" || entityIds_.contains(speaker) ? std::nullopt
                                                                                           : std::optional(Plain);
        }
        const bool isPlain = field.type == FieldType::Line || field.type == FieldType::Note;
        if (!isPlain || !wordIn<std::size_t>(plainKeys, field.key) || typeid(element) == typeid(model::Dialogue)) {
            return std::nullopt;
        }
        const bool hasGrammar = dynamic_cast<const model::Thing*>(&element) ||
                                typeid(element) == typeid(model::Location) ||
                                typeid(element) == typeid(model::Variable);
        return hasGrammar && field.key == "name" ? Name : Plain;
    }

    /// Whether a player sees the element's id while this field is empty.
    bool showsId(const Element& element, const Field& field) const {
        if (const auto* entity = dynamic_cast<const model::Entity*>(&element); entity && field.key == "name") {
            const model::Lineage lineage(*entity, [this](const std::string& id) {
                const auto found = kinds_.find(id);
                return found == kinds_.end() ? nullptr : found->second;
            });
            return entity->foes.empty() &&
                   std::none_of(lineage.kinds().begin(), lineage.kinds().end(),
                                [](const model::Thing* kind) { return kind->name.has_value(); });
        }
        if (field.key == "label") {
            const auto* action = dynamic_cast<const model::Action*>(&element);
            return !action || action->on == "choice";
        }
        return (field.key == "name" && typeid(element) != typeid(model::Kind)) ||
               (field.key == "text" && typeid(element) == typeid(model::Choice));
    }

    void add(const Element& element, const Field& field, const model::KeyStems& stems, SourceText::Sort sort) {
        SourceText text{{}, {}, {}, sort};
        if (const Json value = field.get(element); value.string() && !value.string()->empty()) {
            text.words = asPublished(*value.string(), text.hasMarkup());
        } else if (showsId(element, field)) {
            text.words = element.id;
        }
        if (text.words.empty()) {
            return;
        }
        std::string ending(field.key);
        if (const int twins = isEffect(element) ? ++effectUses_[stems.front()] : 1; twins > 1) {
            ending += '~' + std::to_string(twins);
        }
        text.key = stems.front() + ending;
        for (std::size_t i = 1; i < stems.size(); ++i) {
            text.formerKeys.push_back(stems[i] + ending);
        }
        visit_(element, field, std::move(text));
    }

    const model::Game& game_;
    const TextVisitor& visit_;
    std::unordered_map<std::string_view, const model::Kind*> kinds_;
    std::unordered_set<std::string_view> entityIds_;
    std::unordered_map<std::string, int> effectUses_;
};

} // namespace

std::string_view withoutOuterBreaks(std::string_view text) {
    const std::size_t begin = text.find_first_not_of("\r\n");
    return begin == std::string_view::npos ? "" : text.substr(begin, text.find_last_not_of("\r\n") + 1 - begin);
}

void forEachText(const model::Game& game, const TextVisitor& visit) {
    TextWalk(game, visit).run();
}

std::vector<SourceText> sourceTextsOf(const model::Game& game) {
    std::vector<SourceText> texts;
    forEachText(game, [&](const Element&, const Field&, SourceText text) { texts.push_back(std::move(text)); });
    const Wording wording(game);
    for (const MessageInfo& message : messages()) {
        if (std::string words = asPublished(wording.of(message.key), true); !words.empty()) {
            texts.push_back(
                {std::string(messageKeys).append(message.key), {}, std::move(words), SourceText::Sort::Phrase});
        }
    }
    // What a term says in one language is no guide to what it should say in another, so its source is what it is for.
    for (const LanguageTerm& term : languageTerms()) {
        texts.push_back({std::string(messageKeys).append(term.key), {}, std::string(term.help)});
    }
    return texts;
}

} // namespace wend::translation
