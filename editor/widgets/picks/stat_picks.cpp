#include "editor/widgets/picks/stat_picks.h"

#include "editor/document/authoring/authoring.h"
#include "editor/widgets/picks/picks.h"
#include "editor/widgets/sentences/sentence.h"
#include "player/support/files/qt_strings.h"

#include <QRegularExpression>

#include <optional>
#include <vector>

namespace wend {
namespace {

struct TypedStat {
    QString name;
    std::optional<double> amount;
};

std::vector<TypedStat> statsIn(const QString& line, bool withAmounts) {
    static const QRegularExpression withNumber(R"(^(.+?)[\s:]+([+-]?\d{1,9}(?:\.\d+)?)$)");
    std::vector<TypedStat> stats;
    for (const QString& part : line.split(',')) {
        if (const QRegularExpressionMatch match = withNumber.match(part.trimmed()); withAmounts && match.hasMatch()) {
            stats.push_back({match.captured(1), match.captured(2).toDouble()});
        } else if (!part.trimmed().isEmpty()) {
            stats.push_back({part.trimmed(), {}});
        }
    }
    return stats;
}

RecordKey variableCalled(const Project& project, const QString& name) {
    for (const RecordKey key : project.keys(model::Collection::Variables)) {
        if (QStringList{titleOf(project, key), toQt(project.element(key)->id)}.contains(name, Qt::CaseInsensitive)) {
            return key;
        }
    }
    return noRecord;
}

Pick pickOfAll(Workspace& workspace, const std::vector<TypedStat>& stats, const StoreStat& store) {
    QStringList parts;
    QStringList missing;
    for (const auto& [name, amount] : stats) {
        const RecordKey key = variableCalled(workspace.project(), name);
        parts << (key == noRecord ? name : titleOf(workspace.project(), key));
        if (amount) {
            parts.back() += QString::asprintf(" %+g", *amount);
        }
        if (key == noRecord) {
            missing << name;
        }
    }
    const auto storeAll = [stats, store](Edit& edit) {
        for (const auto& [name, amount] : stats) {
            RecordKey key = variableCalled(edit.project(), name);
            if (key == noRecord) {
                key = addRecord(edit, model::Collection::Variables, name);
            }
            store(edit, std::string(edit.project().element(key)->id), amount.value_or(1));
        }
    };
    const QString label = parts.join(", ");
    return {label, missing.isEmpty() ? QString() : Picker::tr("new: %1").arg(missing.join(", ")), Tone::Logic,
            [&workspace, label, storeAll] { workspace.document.edit(Picker::tr("Choose %1").arg(label), storeAll); }};
}

} // namespace

Picks statPicks(Workspace& workspace, const Address& context, bool withAmounts, const StoreStat& store) {
    Picks picks = referencePicks(workspace, context, model::target::variable,
                                 [store](Edit& edit, const std::string& id) { store(edit, id, 1); });
    picks.prompt = withAmounts ? Picker::tr("Search, or type: Might 2, Wits 1") : Picker::tr("Search, or list several");
    picks.forTyped = [&workspace, withAmounts, store, forOne = picks.forTyped](const QString& typed) {
        const std::vector<TypedStat> stats = statsIn(typed, withAmounts);
        if (stats.empty() || (!typed.contains(',') && !stats.front().amount)) {
            return forOne(typed);
        }
        return std::vector{pickOfAll(workspace, stats, store)};
    };
    return picks;
}

} // namespace wend
