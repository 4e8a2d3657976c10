#include "editor/document/authoring/naming.h"

#include "editor/document/authoring/authoring.h"
#include "editor/document/edits/features.h"
#include "player/support/files/qt_strings.h"
#include "runtime/script/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace wend {
namespace {

QString wordsOfName(const Json& name) {
    return name.string() ? toQt(script::plainPreview(*name.string())) : QString();
}

/// Whether the id is what these words give, perhaps numbered as that of a copy is.
bool isIdOfWords(const model::Element& element, const QString& words) {
    const QString plain = toQt(idFrom(words, element.table().noun));
    return !words.isEmpty() && QRegularExpression('^' + QRegularExpression::escape(plain) + R"((_\d+)*$)")
                                   .match(toQt(element.id))
                                   .hasMatch();
}

/// Whether play reaches a record by the spelling of its id: through a text that holds it, or as a fighter's stat.
bool isReachedBySpelling(const Project& project, const Address& record) {
    const std::string& id = project.element(record)->id;
    const bool isVariable = project.get<model::Variable>(record) != nullptr;
    if (isVariable && (id == "attack" || id == "defence" || id == "skill") && hasFeature(project, Feature::Combat)) {
        return true;
    }
    const QRegularExpression spelt(QString(isVariable ? R"(\b(attacker|defender)\.%1\b)" : R"("%1\\?")")
                                       .arg(QRegularExpression::escape(toQt(id))));
    bool isReached = false;
    const auto look = [&](const Address&, const model::Element& element, const model::Field& field) {
        using enum model::FieldType;
        const bool holdsValues = field.type == Literal || field.type == Values;
        const bool holdsLogic = field.type == Condition || field.type == Amount || field.type == Expression ||
                                field.type == Target || field.hasMarkup();
        if (isReached || (!holdsValues && !holdsLogic) || !field.isFilled(element)) {
            return;
        }
        const Json value = field.get(element);
        const std::string text = holdsLogic && value.string() ? *value.string() : compactJson(value);
        isReached = text.find(id) != std::string::npos && spelt.match(toQt(text)).hasMatch();
    };
    for (RecordKey key = 0; key < project.keyCount() && !isReached; ++key) {
        if (const model::Element* element = project.element(key)) {
            forEachField(*element, key, look);
        }
    }
    return isReached;
}

/// Such an action replaces its kind's by having the same id.
bool overridesAnAction(const Project& project, const Address& action) {
    const std::string& id = project.element(action)->id;
    const model::Lineage lineage = project.lineage(*project.element(action.parent()));
    return std::ranges::any_of(lineage.kinds(), [&](const model::Thing* kind) {
        return std::ranges::find(kind->actions, id, &model::Action::id) != kind->actions.end();
    });
}

bool mustKeepItsId(const Project& project, const Address& address) {
    if (address.isRecord()) {
        return isReachedBySpelling(project, address);
    }
    // A reader at a terminal types "go north", whatever the label says.
    if (const auto* exit = project.get<model::Exit>(address)) {
        return exit->id == exit->direction;
    }
    return project.get<model::Action>(address) && overridesAnAction(project, address);
}

} // namespace

void followName(Edit& edit, const Address& address, const Json& former) {
    const Project& project = edit.project();
    adoptName(edit, address);
    const model::Element* element = project.element(address);
    if (!element || namingKey(*element).empty() || (address.isRecord() && namingKey(*element) != "name")) {
        return;
    }
    const std::string_view noun = element->table().noun;
    const QString words = wordsOfName(element->table().find(namingKey(*element))->get(*element));
    if (idFrom(words, noun) == noun || isIdOfWords(*element, words) || !isIdOfWords(*element, wordsOfName(former))) {
        return;
    }
    if (mustKeepItsId(project, address)) {
        return;
    }
    // A name that is taken back takes back its id.
    const std::string plain = idFrom(words, noun);
    if (std::ranges::count(element->was, plain) > 0 && idError(project, address, plain).isEmpty()) {
        renameId(edit, address, plain);
    } else {
        renameId(edit, address,
                 address.isRecord() ? freeId(project, words, noun)
                                    : freeId(project, address.parent(), address.path.back().key, words, noun));
    }
}

void commitName(Edit& edit, RecordKey key, const QString& name) {
    if (const model::Element* record = edit.project().element(key)) {
        const Json former = fieldCalled(*record, "name").get(*record);
        commitField(edit, key, "name", toStd(name));
        followName(edit, key, former);
    }
}

} // namespace wend
