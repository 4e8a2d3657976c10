#include "editor/panels/playtest/place_words.h"

#include "editor/analysis/replay/move_words.h"
#include "editor/widgets/sentences/sentence.h"
#include "player/support/files/qt_strings.h"

namespace wend::playtest {

void reveal(Workspace& workspace, const GamePlace& place) {
    if (const FieldAddress field = workspace.project().resolve(place);
        !place.isEmpty() && workspace.project().element(field.element)) {
        workspace.selection().reveal(field);
    }
}

QString wordsForPlace(const Project& project, const GamePlace& place) {
    Address address = project.resolve(place).element;
    if (!project.element(address)) {
        return toQt(place.text());
    }
    QStringList trail;
    for (; !address.isRecord(); address = address.parent()) {
        const auto* action = project.get<model::Action>(address);
        if (action && action->on != "choice") {
            trail.prepend(eventWords(action->on));
        } else if (project.get<model::Next>(address)) {
            trail.prepend(oneLine({describeElement(project, address).front()}));
        } else if (!project.element(address)->id.empty() && trail.isEmpty()) {
            trail.prepend(titleOf(project, address));
        }
    }
    if (address.record != headerKey) {
        trail.prepend(titleOf(project, address));
    } else if (place.first(1).text() == "protagonist") {
        trail.prepend(QObject::tr("The protagonist"));
    } else if (place.first(1).text() == "creation") {
        trail.prepend(QObject::tr("Character creation"));
    } else if (place.first(1).text() == "advancement") {
        trail.prepend(QObject::tr("Experience and levels"));
    } else if (place.first(1).text() == "clock") {
        trail.prepend(QObject::tr("The clock"));
    } else if (place.first(1).text() == "setup") {
        trail.prepend(QObject::tr("The start of the game"));
    } else {
        trail.prepend(QObject::tr("The game"));
    }
    return trail.join(" › ");
}

QString wordsForEffect(const Project& project, const GamePlace& place) {
    const auto* effect = project.get<model::Effect>(project.resolve(place).element);
    if (!effect) {
        return wordsForPlace(project, place);
    }
    model::Effect alone = *effect;
    alone.then.clear();
    alone.otherwise.clear();
    return oneLine(describeEffects(project, {alone}));
}

QString wordsForStep(const Program& program, const Route::Step& step) {
    return step.label.empty() ? wordsForMove(program, step.line) : toQt(step.label);
}

} // namespace wend::playtest
