#include "editor/manuscript/texts.h"

#include "player/support/files/qt_strings.h"
#include "runtime/base/strings.h"
#include "runtime/model/effect_keys.h"
#include "runtime/model/text_keys.h"
#include "runtime/script/text.h"
#include "runtime/script/writing.h"

#include <QCoreApplication>

#include <algorithm>
#include <numeric>
#include <ranges>
#include <utility>

namespace wend::manuscript {
namespace {

using model::Element;
using model::Field;
using model::FieldType;
using model::KeyStems;

template <class T>
const T* as(const Element& element) {
    return dynamic_cast<const T*>(&element);
}

/// An exit that is in no menu has the words of its link, which are part of another text.
bool repeatsLink(const Element& element, const Field& field) {
    const auto* exit = as<model::Exit>(element);
    return exit && !exit->listed && field.key == "label";
}

bool isCounted(const Element& element, const Field& field) {
    return field.hasMarkup() && !repeatsLink(element, field);
}

int wordsOfValue(const Json& value) {
    int words = value.string() ? static_cast<int>(script::wordCount(*value.string())) : 0;
    if (const Json::Object* messages = value.object()) {
        for (const auto& [key, wording] : *messages) {
            words += wordsOfValue(wording);
        }
    }
    return words;
}

/// Gathers the texts of one section.
class TextGatherer {
public:
    TextGatherer(const RecordIndex& records, const Section& section) : records_(records), section_(section) {
        place_.record = section.place;
    }

    std::vector<Text> texts() {
        const Element& record = section_.place.in(records_.game());
        KeyStems stems{""};
        if (const auto collection = section_.place.collection) {
            stems = model::stemsOfRecord(*collection, record, section_.place.index);
        }
        if (const auto* dialogue = as<model::Dialogue>(record)) {
            for (const model::Node& node : dialogue->nodes) {
                lines_.emplace(node.id, &node);
            }
        }
        for (const Field& field : record.table().fields) {
            const bool isInAppendix = field.type == FieldType::Group || field.type == FieldType::Messages;
            if (section_.kind == Section::Kind::Record || isInAppendix == (section_.kind == Section::Kind::Appendix)) {
                gatherField(record, field, stems);
            }
        }
        return std::move(texts_);
    }

private:
    Q_DECLARE_TR_FUNCTIONS(Manuscript)

    void gatherField(const Element& element, const Field& field, const KeyStems& stems) {
        if (field.children) {
            gatherChildren(element, field, stems);
        } else if (field.type == FieldType::Messages) {
            for (const auto& [key, wording] : static_cast<const model::Header&>(element).messages) {
                if (wording.string() && !wording.string()->empty()) {
                    caption_ = tr("Wording: %1").arg(toQt(key));
                    add(field, stems, *wording.string(), Role::Detail, key);
                }
            }
        } else if (const std::optional<Role> role = roleOf(element, field); role && !repeatsLink(element, field)) {
            const Json value = field.get(element);
            const bool isMain = place_.path.empty() && role == Role::Prose &&
                                (as<model::Location>(element) || as<model::Ending>(element) || field.key == "intro");
            if (const std::string source = value.string() ? *value.string() : ""; isMain || !source.empty()) {
                describe(add(field, stems, source, *role), element);
            }
        }
    }

    void gatherChildren(const Element& owner, const Field& list, const KeyStems& stems) {
        std::vector<std::size_t> order(list.count(owner));
        std::iota(order.begin(), order.end(), 0);
        if (const auto* dialogue = as<model::Dialogue>(owner)) {
            order = linesInStoryOrder(*dialogue);
        }
        for (const std::size_t index : order) {
            const Element& child = list.child(owner, index);
            const QString captionBefore = caption_;
            const std::size_t textsBefore = texts_.size();
            if (const QString occasion = occasionOf(owner, list, index); !occasion.isEmpty()) {
                caption_ = caption_.isEmpty() ? occasion : caption_ + " · " + occasion;
            }
            const KeyStems inner = model::stemsOfChild(child, list, index, stems);
            place_.path.push_back({list.key, index});
            for (const Field& field : child.table().fields) {
                // Effects within an effect are keyed from the element that holds them all.
                gatherField(child, field, field.children && as<model::Effect>(child) ? stems : inner);
            }
            place_.path.pop_back();
            caption_ = texts_.size() == textsBefore ? captionBefore : QString();
        }
    }

    /// When the texts of a child are shown, where their place does not say so.
    static QString occasionOf(const Element& owner, const Field& list, std::size_t index) {
        const Element& child = list.child(owner, index);
        if (const auto* action = as<model::Action>(child); action && action->on != "choice") {
            return tr("On %1").arg(toQt(action->on));
        }
        if (const auto* effect = as<model::Effect>(owner); effect && effect->verb == "if") {
            return (list.key == "then" ? tr("If %1") : tr("Unless %1")).arg(toQt(effect->expression.text));
        }
        return as<model::Chance>(child) ? tr("By chance") : QString();
    }

    /// Nothing for a field that no player reads.
    std::optional<Role> roleOf(const Element& element, const Field& field) const {
        if (field.type == FieldType::Prose) {
            return place_.path.empty() || as<model::Node>(element) ? Role::Prose : Role::Detail;
        }
        if (field.type == FieldType::Label) {
            return field.key == "locked" || as<model::Effect>(element) ? Role::Detail : Role::Choice;
        }
        if (const auto* node = as<model::Node>(element); node && field.key == "speaker") {
            return speakerOf(*node).isEmpty() ? std::optional(Role::Speaker) : std::nullopt;
        }
        if (field.key == "name" || field.key == "title") {
            const auto* variable = as<model::Variable>(element);
            if (as<model::Dialogue>(element) || (variable && !variable->show && !isOnSheet(*variable))) {
                return std::nullopt;
            }
            return place_.path.empty() ? Role::Heading : Role::Detail;
        }
        constexpr auto plainlyRead = std::to_array<std::string_view>(
            {"author", "blurb", "content_warning", "credits", "indefinite", "definite", "plural", "section", "hint"});
        return std::ranges::count(plainlyRead, field.key) > 0 ? std::optional(Role::Detail) : std::nullopt;
    }

    bool isOnSheet(const model::Variable& variable) const {
        for (const model::StatGroup& group : records_.game().sheet()) {
            if (std::ranges::count(group.stats, variable.id) > 0) {
                return true;
            }
        }
        return false;
    }

    /// Empty where the line has no speaker, or one that stands for itself.
    QString speakerOf(const model::Node& node) const {
        if (node.speaker == "self" || node.speaker == "other" || node.speaker.starts_with('{')) {
            return node.speaker == "self" ? tr("The one spoken to") : toQt(node.speaker);
        }
        return records_.nameOf(model::Collection::Entities, node.speaker);
    }

    Text& add(const Field& field, const KeyStems& stems, const std::string& source, Role role,
              const std::string& member = {}) {
        Text& text = texts_.emplace_back();
        std::string ending = std::string(field.key) + (member.empty() ? "" : '/' + member);
        if (const int twins = ++uses_[stems.front() + ending]; twins > 1) {
            ending += '~' + std::to_string(twins);
        }
        text.key = stems.front() + ending;
        for (auto stem = stems.begin() + 1; stem != stems.end(); ++stem) {
            text.formerKeys.push_back(*stem + ending);
        }
        text.place = place_;
        text.place.field = &field;
        text.place.member = member;
        text.source = source;
        text.role = role;
        text.caption = std::exchange(caption_, {});
        return text;
    }

    void describe(Text& text, const Element& element) {
        const Field& field = *text.place.field;
        text.counts = isCounted(element, field);
        if (const auto* node = as<model::Node>(element); node && text.role == Role::Prose) {
            text.caption = speakerOf(*node);
            text.captionIsSpeaker = true;
        } else if (const auto* exit = as<model::Exit>(element); exit && text.role == Role::Choice) {
            text.destination = records_.nameOf(model::Collection::Locations, exit->to);
        } else if (const auto* choice = as<model::Choice>(element); choice && text.role == Role::Choice) {
            text.destination = firstWordsOf(choice->to);
        } else if (field.key == "locked") {
            text.caption = tr("While it is locked");
            caption_ = tr("Once it is chosen");
        } else if (as<model::Objective>(element)) {
            text.caption = field.key == "name" ? tr("Objective") : toQt(field.label);
        } else if (text.role == Role::Detail && field.type == FieldType::Line) {
            text.caption = as<model::Protagonist>(element) ? tr("The protagonist’s name") : toQt(field.label);
        } else if (const auto* effect = as<model::Effect>(element); effect && effect->verb == "chapter") {
            text.caption = tr("Chapter card");
        }
    }

    QString firstWordsOf(const std::string& lineId) const {
        constexpr qsizetype mostWords = 5;
        const auto line = lines_.find(lineId);
        if (line == lines_.end() || line->second->text.empty()) {
            return {};
        }
        const QStringList words = toQt(script::plainPreview(line->second->text)).remove('{').remove('}').split(' ');
        return words.mid(0, mostWords).join(' ') + (words.size() > mostWords ? "…" : "");
    }

    const RecordIndex& records_;
    const Section& section_;
    /// Of the element at hand.
    TextPlace place_;
    /// For the next text.
    QString caption_;
    std::unordered_map<std::string, int> uses_;
    std::unordered_map<std::string_view, const model::Node*> lines_;
    std::vector<Text> texts_;
};

} // namespace

Markup TextPlace::markup() const {
    if (field->type == FieldType::Prose) {
        return Markup::Prose;
    }
    return field->type == FieldType::Label || field->type == FieldType::Messages ? Markup::Phrase : Markup::None;
}

Json TextPlace::valueWith(const Element& element, const std::string& source) const {
    if (field->type != FieldType::Messages) {
        return source;
    }
    Json::Object messages = static_cast<const model::Header&>(element).messages;
    for (auto& [key, wording] : messages) {
        if (key == member) {
            wording = source;
        }
    }
    return messages;
}

std::vector<Chapter> chaptersOf(const model::Game& game) {
    const RecordIndex records(game);
    const std::vector<Section> sections = sectionsOf(records);
    std::vector<Chapter> chapters;
    // From the end, so that it is known whether anything stands under a section.
    for (const Section& section : std::views::reverse(sections)) {
        Chapter chapter{section, {}};
        if (section.kind != Section::Kind::Part) {
            chapter.texts = TextGatherer(records, section).texts();
        }
        if (!chapter.texts.empty() || (!chapters.empty() && chapters.back().section.depth > section.depth)) {
            chapters.push_back(std::move(chapter));
        }
    }
    std::reverse(chapters.begin(), chapters.end());
    return chapters;
}

int wordsIn(const Text& text) {
    return text.counts ? static_cast<int>(script::wordCount(text.source)) : 0;
}

int wordsIn(const Element& element) {
    int words = 0;
    for (const Field& field : element.table().fields) {
        words += isCounted(element, field) ? wordsOfValue(field.get(element)) : 0;
        for (std::size_t i = 0; field.children && i < field.count(element); ++i) {
            words += wordsIn(field.child(element, i));
        }
    }
    return words;
}

void setText(model::Game& game, const TextPlace& place, const std::string& source) {
    const Element& old = place.record.in(game);
    const std::shared_ptr<Element> record = old.table().copy(old);
    Element* element = record.get();
    for (const TextPlace::Step& step : place.path) {
        element = &element->table().find(step.key)->child(*element, step.index);
    }
    // An effect that has not been read from a file yet would get another key with its new words.
    if (auto* effect = dynamic_cast<model::Effect*>(element)) {
        effect->key = model::keyOf(*effect);
    }
    model::assign(*element, *place.field, place.valueWith(*element, source));
    if (place.record.collection) {
        game.records(*place.record.collection)[place.record.index] = record;
    } else {
        game.header = std::static_pointer_cast<const model::Header>(record);
    }
}

} // namespace wend::manuscript
