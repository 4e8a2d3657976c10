#include "editor/panels/problems/fixes.h"

#include "editor/analysis/index/game_place.h"
#include "editor/analysis/index/intent.h"
#include "editor/analysis/lint/loose_ends.h"
#include "editor/document/authoring/authoring.h"
#include "editor/panels/problems/link_fixes.h"
#include "editor/panels/problems/role_playing_fixes.h"
#include "editor/widgets/sentences/field_text.h"
#include "player/support/files/qt_strings.h"
#include "runtime/base/unicode.h"
#include "runtime/format/project_format.h"
#include "runtime/script/expression.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace wend {
namespace {

class Fixer {
    Q_DECLARE_TR_FUNCTIONS(Fixer)

public:
    Fixer(const Project& project, const Problem& problem)
        : project_(project), problem_(problem), at_(project.resolve(GamePlace(problem.place))),
          element_(project.element(at_.element)), field_(element_ ? element_->table().find(at_.key) : nullptr),
          suggested_(problem.complaint.suggestion) {}

    std::optional<Fix> find() const {
        const std::string& code = problem_.code;
        if (!element_) {
            return std::nullopt;
        }
        if (code == "unknown-key" || code == "merge-conflict") {
            return mendKey();
        }
        if (std::optional<Fix> fix = linkFixFor(project_, problem_)) {
            return fix;
        }
        if (std::optional<Fix> fix = rolePlayingFixFor(project_, problem_)) {
            return fix;
        }
        // The column is in one of several expressions, where the cures below expect the field to be one.
        if (field_ && field_->type == model::FieldType::Arguments && problem_.column) {
            return std::nullopt;
        }
        if (field_ && !suggested_.empty()) {
            return respell();
        }
        if (field_ && code == "unknown-name") {
            return create();
        }
        if (field_ && code == "wrong-type" && findMember(element_->strays, field_->key)) {
            return setting(tr("Remove the value"), field_->key, field_->get(*element_));
        }
        if (field_ && code == "missing-asset" && !field_->is(model::trait::required)) {
            return setting(tr("Do without it"), field_->key, {});
        }
        if (code == "no-way-on") {
            return Fix{tr("End the game here"), [at = at_.element.record](Edit& edit) { endGameAt(edit, at); }};
        }
        if (code == "inside-ending") {
            const std::string* outside = holderIdOf(project_.element(project_.holderOf(at_.element.record)));
            return setting(tr("Move it out"), "parent", outside && !outside->empty() ? Json(*outside) : Json());
        }
        if (code == "never-revealed") {
            return setting(tr("Make it visible"), "visible", true);
        }
        if (const model::Field* values = element_->table().find("values"); values && code == "no-health") {
            return setting(tr("Give it 10 health"), "values", withMember(values->get(*element_), "health", 10));
        }
        if (code == "never-set") {
            return tagging(tr("It is a constant"), constantTag);
        }
        if (code == "dead-end" || code == "deadline") {
            return tagging(tr("It is intended"), code == "deadline" ? intendedDeadlineTag : intendedTag);
        }
        if (code == "never-read" && project_.mentioning(element_->id).empty()) {
            return Fix{tr("Delete it"), [at = at_.element](Edit& edit) { edit.remove(at); }};
        }
        return std::nullopt;
    }

private:
    Fix setting(const QString& label, std::string_view key, const Json& value) const {
        return {label, [at = at_.element, key, value](Edit& edit) { edit.set(at, key, value); }};
    }

    std::string lastStep() const { return GamePlace(problem_.place).lastStep(); }

    /// Where the name that the problem is about stands in a field's text.
    script::Span nameIn(const std::string& source) const {
        if (!problem_.column) {
            return {0, source.size()};
        }
        std::size_t begin = 0;
        for (std::size_t column = 1; column < *problem_.column && begin < source.size(); ++column) {
            nextCodePoint(source, begin);
        }
        std::size_t end = begin + script::idLength(std::string_view(source).substr(begin));
        if (problem_.code == "unknown-value" && end < source.size() && source[end] == '.') {
            begin = end + 1;
            end = begin + script::idLength(std::string_view(source).substr(begin));
        }
        return {begin, end};
    }

    bool isAbout(std::string_view name) const { return !name.empty() && problem_.complaint.isAbout(name); }

    std::optional<Fix> respell() const {
        Json value = field_->get(*element_);
        if (std::string* source = value.string()) {
            const script::Span name = nameIn(*source);
            if (!isAbout(name.in(*source))) {
                return std::nullopt;
            }
            source->replace(name.begin, name.end - name.begin, suggested_);
        } else if (Json::Array* items = value.array()) {
            std::replace_if(
                items->begin(), items->end(),
                [this](const Json& item) { return item.string() && isAbout(*item.string()); }, Json(suggested_));
        } else if (const Json* member = value.find(lastStep()); member && !value.find(suggested_)) {
            value = withMember(withMember(value, suggested_, *member), lastStep(), {});
        }
        return value == field_->get(*element_)
                   ? std::nullopt
                   : std::optional(setting(tr("Change to “%1”").arg(toQt(suggested_)), field_->key, value));
    }

    std::optional<Fix> create() const {
        const Json value = field_->get(*element_);
        const std::string source = value.string() ? *value.string() : std::string();
        const script::Span name = nameIn(source);
        const std::string id(name.in(source));
        if (!isAbout(id) || !script::isId(id) || script::isReserved(id) || project_.find(id) != noRecord) {
            return std::nullopt;
        }
        // In a script, what stands beside a name tells what it must be.
        const QString before = toQt(source.substr(0, name.begin));
        const bool isEntity = before.contains(QRegularExpression(R"(\b(has|present|using|visible|destroyed)\($)"));
        const bool isLocation = before.contains(QRegularExpression(R"(\b(at|visits)\($)"));
        const bool isNumber =
            field_->type == model::FieldType::Amount || field_->type == model::FieldType::Reference ||
            toQt(source.substr(name.end)).contains(QRegularExpression(R"(^\s*([<>+*/-]|[=!]=\s*\d))"));
        const bool isFlag =
            !isNumber && field_->type == model::FieldType::Condition && !source.substr(name.end).starts_with('.');
        model::Targets targets = isNumber || isFlag ? model::target::variable : 0;
        if (field_->type == model::FieldType::Reference && !problem_.column) {
            targets = field_->targets;
        } else if (isEntity || isLocation) {
            targets = isEntity ? model::target::entity : model::target::location;
        }
        for (const model::Collection collection : model::allCollections) {
            if ((targets & model::targetOf(collection)) != 0) {
                return Fix{tr("Make the %1 “%2”").arg(fieldWords(model::tableOf(collection).noun), toQt(id)),
                           [=](Edit& edit) {
                               const RecordKey key = addRecord(edit, collection, toQt(id).replace('_', ' '),
                                                               [&](model::Element& made) { made.id = id; });
                               if (collection == model::Collection::Variables) {
                                   edit.set(key, "value", isNumber ? Json(0) : Json(false));
                               }
                           }};
            }
        }
        return std::nullopt;
    }

    /// Only the reader of the file can turn JSON into elements.
    Fix renameList() const {
        return {tr("Change to “%1”").arg(toQt(suggested_)),
                [at = at_.element, wrong = lastStep(), right = suggested_](Edit& edit) {
                    edit.change(at, [&](model::Element& element) {
                        const Json list = *findMember(element.strays, wrong);
                        std::erase_if(element.strays,
                                      [&](const Json::Member& member) { return member.first == wrong; });
                        format::readElement(Json::Object{{right, list}}, element);
                    });
                }};
    }

    Fix tagging(const QString& label, std::string_view tag) const {
        return {label, [at = at_.element, tag](Edit& edit) {
                    edit.change(at, [tag](model::Element& element) { element.tags.emplace_back(tag); });
                }};
    }

    std::optional<Fix> mendKey() const {
        if (field_ && field_->type == model::FieldType::Messages) {
            return suggested_.empty()
                       ? setting(tr("Remove it"), field_->key, withMember(field_->get(*element_), lastStep(), {}))
                       : respell();
        }
        const Json* stray = findMember(element_->strays, lastStep());
        if (!stray) {
            return std::nullopt;
        }
        const model::Field* meant = element_->table().find(suggested_);
        if (meant && meant->children && meant->count(*element_) == 0) {
            return renameList();
        }
        const bool fits = meant && !meant->children && model::isDefault(*element_, *meant) &&
                          model::assign(*element_->table().copy(*element_), *meant, *stray);
        if (!fits && !suggested_.empty()) {
            // It is probably the author's work under a wrong name, which one click must not throw away.
            return std::nullopt;
        }
        const QString discarding = problem_.code == "merge-conflict" ? tr("Keep it as it stands") : tr("Remove it");
        return Fix{fits ? tr("Change to “%1”").arg(toQt(suggested_)) : discarding,
                   [at = at_.element, key = lastStep(), value = *stray, meant = fits ? meant : nullptr](Edit& edit) {
                       edit.change(at, [&](model::Element& element) {
                           std::erase_if(element.strays,
                                         [&](const Json::Member& member) { return member.first == key; });
                           if (meant) {
                               model::assign(element, *meant, value);
                           }
                       });
                   }};
    }

    const Project& project_;
    const Problem& problem_;
    FieldAddress at_;
    const model::Element* element_;
    const model::Field* field_;
    std::string suggested_;
};

} // namespace

std::optional<Fix> fixFor(const Project& project, const Problem& problem) {
    return Fixer(project, problem).find();
}

} // namespace wend
