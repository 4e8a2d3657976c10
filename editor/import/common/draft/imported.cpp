#include "editor/import/common/draft/imported.h"

#include "player/support/files/qt_strings.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QStringList>

#include <algorithm>

namespace wend::importing {
namespace {

/// The part of a message in which the cases of one cause may differ.
const QRegularExpression& quotedName() {
    static const QRegularExpression quoted("(?<=called |understand |node |^)\".*\"(?=[ .])");
    return quoted;
}

/// What to add to the first case's message, so that it speaks for the rest.
std::string otherNamesIn(const Cause& cause, const std::vector<Case>& cases) {
    constexpr qsizetype mostNamed = 2;
    QStringList names;
    for (const std::size_t position : cause.cases) {
        names << quotedName().match(toQt(cases[position].message)).captured();
    }
    names.removeDuplicates();
    names.removeFirst();
    if (names.isEmpty()) {
        return {};
    }
    QString list = names.mid(0, mostNamed).join(", ");
    if (names.size() > mostNamed) {
        list = QCoreApplication::translate("Import", "%1 and %2 more")
                   .arg(list, QString::number(names.size() - mostNamed));
    }
    return ' ' + toStd(QCoreApplication::translate("Import", "The same goes for %1.").arg(list));
}

} // namespace

std::size_t Imported::count(std::string_view what) const {
    const auto found = std::ranges::find(counts, what, &Count::what);
    return found == counts.end() ? 0 : found->number;
}

QString Imported::verdict() const {
    if (count("rooms") > 0) {
        return QCoreApplication::translate("Import", "Rooms that will play: %1 of %1.").arg(count("rooms"));
    }
    const QString verdict =
        count("nodes") > 0 ? QCoreApplication::translate("Import", "Nodes that keep all their logic: %1 of %2.")
                           : QCoreApplication::translate("Import", "Passages that keep all their logic: %1 of %2.");
    return verdict.arg(count("converted_with_includes")).arg(count("nodes") + count("passages"));
}

std::vector<Cause> Imported::causes() const {
    std::vector<Cause> all;
    std::map<std::string, std::size_t> positions;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        const std::string general = toStd(toQt(cases[i].message).replace(quotedName(), "\"…\""));
        const auto [entry, isNew] =
            positions.try_emplace(std::to_string(static_cast<int>(cases[i].kind)) + general, all.size());
        Cause& cause = isNew ? all.emplace_back(Cause{cases[i].kind, cases[i].message, {}}) : all[entry->second];
        cause.cases.push_back(i);
    }
    for (Cause& cause : all) {
        cause.message += otherNamesIn(cause, cases);
    }
    std::ranges::stable_sort(all, {}, [](const Cause& cause) {
        return std::pair(cause.kind == Case::Kind::Script ? -1 : static_cast<int>(cause.kind),
                         -std::ssize(cause.cases));
    });
    return all;
}

} // namespace wend::importing
