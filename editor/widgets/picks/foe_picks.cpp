#include "editor/widgets/picks/foe_picks.h"

#include "editor/document/authoring/authoring.h"
#include "editor/widgets/picks/picks.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <iterator>

namespace wend {
namespace {

/// What one of them may be called, the likeliest first.
QStringList singularsOf(const QString& plural) {
    using Ending = QRegularExpression;
    QString usual = QString(plural).replace(Ending("ies$"), "y").replace(Ending("(?<=[lr]|ie)ves$"), "f");
    QStringList names{usual.remove(Ending("(?<=ss|x|ch|sh)es$|(?<!s)s$")), QString(plural).remove(Ending("s$")),
                      plural};
    names.removeDuplicates();
    return names;
}

class FoePicker {
    Q_DECLARE_TR_FUNCTIONS(FoePicker)

public:
    FoePicker(Workspace& workspace, Address encounter, const model::Field& foes)
        : workspace_(workspace), address_(std::move(encounter)), field_(foes) {}

    Picks picksOf(int howMany) const {
        const auto store = [encounter = address_, howMany](Edit& edit, const std::string& id) {
            const std::vector<model::Foe>& lines = edit.project().get<model::Entity>(encounter)->foes;
            const auto empty = std::ranges::find(lines, "", &model::Foe::foe);
            const Address line = empty == lines.end() ? addChild(edit, encounter, "foes")
                                                      : encounter.child("foes", empty - lines.begin());
            edit.set(line, "foe", id);
            edit.set(line, "count", howMany);
        };
        Picks picks = referencePicks(workspace_, address_, field_.children->table().find("foe")->targets, store);
        std::erase_if(picks.fixed, [this](const Pick& pick) {
            const auto* entity = workspace_.project().get<model::Entity>(workspace_.project().find(pick.id));
            return entity && !entity->foes.empty();
        });
        return picks;
    }

    std::vector<Pick> picksCalled(const QString& typed, int howMany) const {
        Picks all = picksOf(howMany);
        const QStringList names = howMany == 1 ? QStringList(typed) : singularsOf(typed);
        const auto isNamed = [&](const Pick& pick) { return names.contains(pick.label, Qt::CaseInsensitive); };
        std::vector<Pick> found = std::move(all.fixed);
        std::erase_if(found, [&](const Pick& pick) {
            return !isNamed(pick) && !pick.label.startsWith(typed, Qt::CaseInsensitive);
        });
        std::ranges::stable_partition(found, isNamed);
        for (const QString& name : names) {
            std::ranges::move(all.forTyped(name), std::back_inserter(found));
        }
        for (Pick& pick : found) {
            pick.label = tr("%1 × %2").arg(howMany).arg(pick.label);
        }
        return found;
    }

private:
    Workspace& workspace_;
    Address address_;
    const model::Field& field_;
};

} // namespace

Picks foePicks(Workspace& workspace, const Address& encounter, const model::Field& foes) {
    const FoePicker picker(workspace, encounter, foes);
    Picks picks = picker.picksOf(1);
    picks.prompt = FoePicker::tr("Pick one, or type it: 3 goblins");
    picks.forTyped = [picker, makeOne = picks.forTyped](const QString& typed) {
        static const QRegularExpression counted(R"(^(\d{1,4})\s*(?:×|x\s|\s)\s*(\S.*)$)");
        const QRegularExpressionMatch match = counted.match(typed);
        return match.hasMatch() ? picker.picksCalled(match.captured(2), match.captured(1).toInt()) : makeOne(typed);
    };
    return picks;
}

} // namespace wend
