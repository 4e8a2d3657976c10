#include "editor/panels/problems/link_fixes.h"

#include "editor/document/authoring/links.h"
#include "player/support/files/qt_strings.h"
#include "runtime/base/strings.h"

#include <QObject>

#include <algorithm>

namespace wend {

std::optional<Fix> linkFixFor(const Project& project, const Problem& problem) {
    const bool isDead = problem.code == "dead-link";
    const FieldAddress at = project.resolve(GamePlace(problem.place));
    const model::Element* element = project.element(at.element);
    const model::Field* field = element ? element->table().find(at.key) : nullptr;
    const Json value = field && !field->children ? field->get(*element) : Json();
    if ((!isDead && problem.code != "unknown-name") || !problem.column || !value.string()) {
        return std::nullopt;
    }
    // A column counts characters, of which some take two places in a QString.
    const QString text = toQt(*value.string());
    const qsizetype position = QString::fromStdU32String(text.toStdU32String().substr(0, *problem.column - 1)).size();
    const std::vector<TextLink> links = textLinks(text);
    const auto link = std::ranges::find_if(links, [&](const TextLink& each) {
        return isDead ? each.begin <= position && position < each.end
                      : each.targetBegin <= position && position < each.targetEnd;
    });
    if (link == links.end()) {
        return std::nullopt;
    }
    const auto rewriting = [&](const QString& label, qsizetype begin, qsizetype end, const QString& words) {
        return Fix{label, [at, mended = toStd(QString(text).replace(begin, end - begin, words))](Edit& edit) {
                       edit.set(at.element, at.key, mended);
                   }};
    };
    const RecordKey from = at.element.record;
    const RecordKey to = linkedRecord(project, link->target, from);
    if (isDead && project.get<model::Location>(from) && project.get<model::Location>(to)) {
        return Fix{QObject::tr("Make the exit"),
                   [from, to, label = link->label](Edit& edit) { addLinkExit(edit, from, to, label); }};
    }
    if (isDead) {
        return rewriting(QObject::tr("Keep the words, without the link"), link->begin, link->end, link->label);
    }
    if (!isFreeLinkName(project, link->target)) {
        return std::nullopt;
    }
    if (const QString meant = toQt(NearestWord::hintedIn(problem.message)); !meant.isEmpty()) {
        return problem.message.find(inQuotes(toStd(link->target))) == std::string::npos
                   ? std::nullopt
                   : std::optional(rewriting(QObject::tr("Change to “%1”").arg(meant), link->targetBegin,
                                             link->targetEnd, meant));
    }
    return Fix{QObject::tr("Make the location “%1”").arg(link->target),
               [from, name = link->target](Edit& edit) { addLocationAfter(edit, from, name); }};
}

} // namespace wend
