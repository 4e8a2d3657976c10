#include "editor/widgets/picks/choice_memories.h"

#include "editor/document/authoring/authoring.h"
#include "editor/widgets/sentences/field_text.h"
#include "editor/widgets/sentences/sentence.h"
#include "player/support/files/qt_strings.h"
#include "runtime/script/writing.h"

#include <algorithm>

namespace wend {
namespace {

constexpr qsizetype fewestLettersOfChoice = 3;
constexpr std::size_t mostChoicesOffered = 5;

/// The variable that remembers it is then on offer under its own name.
bool isRemembered(const Project& project, const model::Exit& exit, const QString& name) {
    return std::ranges::any_of(exit.effects, [&](const model::Effect& effect) {
        const RecordKey variable = project.find(effect.target, model::Collection::Variables);
        return variable != noRecord && titleOf(project, variable) == name;
    });
}

void rememberChoice(Edit& edit, const ClauseSite& site, const Address& choice, const QString& name) {
    const RecordKey variable = addRecord(edit, model::Collection::Variables, name);
    edit.set(variable, "value", false);
    model::Effect effect;
    effect.verb = "set";
    effect.target = edit.project().element(variable)->id;
    effect.expression.text = "true";
    edit.add(choice, "effects", effect);
    site.store(edit, usualClause(edit.project(), toQt(effect.target)), Given::Whole);
}

} // namespace

std::vector<Pick> choiceMemoryPicks(Workspace& workspace, const ClauseSite& site, const QString& typed) {
    const Project& project = workspace.project();
    std::vector<Pick> picks;
    if (!model::isStory(project.header()) || typed.size() < fewestLettersOfChoice) {
        return picks;
    }
    for (const RecordKey scene : project.keys(model::Collection::Locations)) {
        const std::vector<model::Exit>& exits = project.get<model::Location>(scene)->exits;
        for (std::size_t i = 0; i < exits.size() && picks.size() < mostChoicesOffered; ++i) {
            if (!toQt(exits[i].label).contains(typed, Qt::CaseInsensitive)) {
                continue;
            }
            const QString name = Picker::tr("chose “%1”").arg(toQt(script::plainPreview(exits[i].label)));
            const auto choose = [&workspace, site, choice = Address(scene).child("exits", i), name] {
                workspace.document.edit(Picker::tr("Remember the choice"),
                                        [&](Edit& edit) { rememberChoice(edit, site, choice, name); });
            };
            if (!isRemembered(project, exits[i], name)) {
                picks.push_back({name, titleOf(project, scene), Tone::Location, choose});
            }
        }
    }
    return picks;
}

} // namespace wend
