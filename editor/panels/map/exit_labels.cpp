#include "editor/panels/map/exit_labels.h"

#include "editor/panels/map/map_edits.h"
#include "editor/widgets/sentences/sentence.h"
#include "player/support/files/qt_strings.h"
#include "runtime/script/text.h"

#include <QCoreApplication>

namespace wend {
namespace {

/// Nothing where the line itself says it all.
QString wordsOf(const Project& project, const model::Exit& exit) {
    const auto saysNoMore = [&] {
        const QString direction = toQt(exit.direction);
        const QString rest = toQt(exit.label).mid(direction.size());
        return toQt(exit.label).startsWith(direction, Qt::CaseInsensitive) &&
               (rest.isEmpty() || rest == ": " + titleOf(project, project.find(exit.to)));
    };
    const bool isImplied = exit.label.empty() || exit.label == labelOfDestination(project, exit.to) ||
                           exit.label == labelOfDirection(project, exit.direction) || saysNoMore();
    if (!isImplied) {
        return toQt(script::plainPreview(exit.label));
    }
    return exit.direction.empty() || !bearingOfDirection(exit.direction).isNull() ? QString() : toQt(exit.direction);
}

} // namespace

void labelEdge(const Project& project, canvas::Edge& edge, const model::Exit& exit, const model::Exit* back) {
    const model::Exit* gated = exit.condition.text.empty() ? back : &exit;
    if (gated && !gated->condition.text.empty()) {
        edge.style = gated->locked.empty() ? canvas::Edge::Style::Conditional : canvas::Edge::Style::Locked;
        edge.label = (gated->locked.empty() ? QCoreApplication::translate("Map", "if ") : "") +
                     oneLine(describeCondition(project, gated->condition.text));
        return;
    }
    const QString there = wordsOf(project, exit);
    const QString home = back ? wordsOf(project, *back) : QString();
    edge.label = there + (there.isEmpty() || home.isEmpty() ? "" : " / ") + home;
}

} // namespace wend
