#include "editor/import/common/draft/draft.h"

#include "runtime/base/input_error.h"
#include "runtime/base/limits.h"
#include "runtime/base/strings.h"
#include "runtime/program/program.h"
#include "runtime/script/text.h"
#include "runtime/script/writing.h"

namespace wend::importing {
namespace {

using model::Collection;

/// Each level of effects takes two of a file's levels, and those around them a few more.
constexpr std::size_t deepestEffect = limits::jsonDepth / 2 - 8;
constexpr int mostMendings = 50;

/// Where the steps of a problem's place lead, inside one record.
struct Spot {
    model::Element* element = nullptr;
    const model::Field* field = nullptr;
};

Spot follow(model::Element* element, std::span<const std::string_view> steps) {
    for (std::size_t at = 0; at < steps.size(); ++at) {
        const model::Field* field = element->table().find(steps[at]);
        if (!field || !field->children) {
            return {element, field};
        }
        std::size_t index = 0;
        if (field->type == model::FieldType::List) {
            ++at;
            while (at < steps.size() && index < field->count(*element) &&
                   model::placeStep(field->child(*element, index), index) != steps[at]) {
                ++index;
            }
        }
        if (index >= field->count(*element)) {
            break;
        }
        element = &field->child(*element, index);
    }
    return {element, nullptr};
}

/// Removes the effects that have lost their verb or lie too deep for a file. Gives whether any lay too deep.
bool sweepEffects(model::Element& element, std::size_t depth) {
    bool wasTooDeep = false;
    for (const model::Field& field : element.table().fields) {
        for (std::size_t i = field.children ? field.count(element) : 0; i-- > 0;) {
            model::Element& child = field.child(element, i);
            const auto* effect = dynamic_cast<const model::Effect*>(&child);
            if (effect && (effect->verb.empty() || depth > deepestEffect)) {
                wasTooDeep |= depth > deepestEffect;
                field.children->erase(element, i);
            } else {
                wasTooDeep |= sweepEffects(child, depth + 1);
            }
        }
    }
    return wasTooDeep;
}

/// The words of a text that the checker refused, as a text that it takes.
std::string harmlessText(const std::string& text) {
    std::string words = script::plainPreview(text);
    std::size_t size = std::min(words.size(), limits::textBytes / 2);
    while (size < words.size() && (static_cast<unsigned char>(words[size]) & 0xC0U) == 0x80) {
        --size;
    }
    return script::escapedText(std::string_view(words).substr(0, size));
}

} // namespace

Draft::Draft(const model::Game* host) : host_(host) {
    result_.project.game.header = header_;
    // In braces, it would be no variable.
    ids_.reserve("pause");
    for (const Collection collection : model::allCollections) {
        for (std::size_t i = 0; host && i < host->records(collection).size(); ++i) {
            ids_.reserve(host->records(collection)[i]->id);
        }
    }
}

model::Variable& Draft::addVariable(std::string_view name, Json value) {
    auto& variable = add<model::Variable>(Collection::Variables, ids_.make(name, "value"));
    variable.value = std::move(value);
    return variable;
}

model::Variable& Draft::shareVariable(const std::string& id, Json value) {
    bool isShared = false;
    for (std::size_t i = 0; host_ && i < host_->variables().size() && !records_.contains(id); ++i) {
        const model::Variable& theirs = host_->variables()[i];
        isShared |= theirs.id == id && theirs.value.typeName() == value.typeName();
    }
    auto& variable = add<model::Variable>(Collection::Variables, isShared ? id : ids_.unique(id));
    variable.value = std::move(value);
    if (isShared) {
        result_.scaffolding.insert(id);
    }
    return variable;
}

void Draft::removeVariable(const std::string& id) {
    std::erase_if(result_.project.game.records(Collection::Variables),
                  [&](const model::Record& record) { return record->id == id; });
    records_.erase(id);
}

void Draft::report(Case::Kind kind, const std::string& message, const std::string& source) {
    report(*header_, {kind, "", header_->title, message, source});
}

void Draft::warn(const std::string& message, const std::string& source) {
    report(Case::Kind::Link, message, source);
    result_.warnings.push_back(message);
}

const std::string& Draft::ending() {
    if (ending_.empty()) {
        ending_ = ids_.unique("the_end");
        add<model::Ending>(Collection::Endings, ending_).name = "The End";
    }
    return ending_;
}

void Draft::report(model::Element& holder, Case found) {
    if (reported_.insert(found.place + '\n' + found.message + '\n' + found.source).second) {
        addNote(holder, (found.kind == Case::Kind::Detail ? "From the import: " : "Not converted: ") + found.message +
                            (found.source.empty() ? "" : '\n' + found.source));
        result_.cases.push_back(std::move(found));
    }
}

void Draft::mend(const std::string& place, const std::string& message) {
    const std::vector<std::string_view> steps = split(place, '/');
    const bool inRecord = steps.size() > 1 && std::ranges::count(model::collectionKeys, steps[0]) > 0;
    model::Element& record = inRecord ? *records_.at(std::string(steps[1])) : *header_;
    const auto [element, field] = follow(&record, std::span(steps).subspan(inRecord ? 2 : 0));
    const Json value = field ? field->get(*element) : Json();
    const std::string source = value.string() ? *value.string() : std::string();
    if (field && (field->type == model::FieldType::Prose || field->type == model::FieldType::Label)) {
        model::assign(*element, *field, harmlessText(source));
    } else if (auto* effect = dynamic_cast<model::Effect*>(element)) {
        effect->verb.clear();
    } else if (field) {
        model::assign(*element, *field, {});
    }
    report(record, {Case::Kind::Logic, inRecord ? std::string(steps[0]) + '/' + record.id : "",
                    inRecord ? model::displayName(record) : header_->title, message, source});
}

Imported Draft::finish() {
    removeErrors();
    return std::move(result_);
}

void Draft::removeErrors() {
    for (int round = 0; !hasNoErrors_; ++round) {
        const auto sweep = [this](model::Element& record, const std::string& place) {
            if (sweepEffects(record, 0)) {
                report(record, {Case::Kind::Logic, place, model::displayName(record),
                                "Logic is nested too deep here, and the innermost is left out.", ""});
            }
        };
        sweep(*header_, "");
        for (const Collection collection : model::allCollections) {
            const std::string key(model::collectionKeys[static_cast<std::size_t>(collection)]);
            for (const model::Record& record : result_.project.game.records(collection)) {
                sweep(*records_.at(record->id), key + '/' + record->id);
            }
        }
        std::vector<Problem> errors = Program::compile(result_.project.game)->problems;
        std::erase_if(errors, [](const Problem& problem) { return problem.severity != Severity::Error; });
        hasNoErrors_ = errors.empty();
        if (!hasNoErrors_ && round == mostMendings) {
            throw InputError("this cannot be made into a game: " + errors.front().place + ": " +
                             errors.front().message);
        }
        for (const Problem& error : errors) {
            mend(error.place, error.message);
        }
    }
}

} // namespace wend::importing
