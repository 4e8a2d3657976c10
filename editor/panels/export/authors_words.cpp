#include "editor/panels/export/authors_words.h"

#include "editor/analysis/index/game_place.h"
#include "editor/analysis/replay/facts.h"
#include "editor/widgets/sentences/sentence.h"
#include "player/support/files/qt_strings.h"

#include <QCoreApplication>
#include <QStringList>

namespace wend {
namespace {

constexpr std::size_t mostMultipliersNamed = 3;

struct AuthorsWords {
    Q_DECLARE_TR_FUNCTIONS(Export)
};

QString whatWentWrong(const Program& program, const playtest::WalkthroughResult& result) {
    if (!result.unmetExpectation.isEmpty()) {
        return result.unmetExpectation;
    }
    if (result.refusedMove.isEmpty()) {
        return AuthorsWords::tr("Its line %1 says: %2").arg(QString::number(result.line), toQt(result.failure));
    }
    const ThingId location = program.findThing(result.location);
    if (location == none) {
        return AuthorsWords::tr("“%1” can no longer be chosen.").arg(result.refusedMove);
    }
    return AuthorsWords::tr("At “%1”, “%2” can no longer be chosen.")
        .arg(playtest::nameOfPlace(program, location), result.refusedMove);
}

} // namespace

QString wordsForFailedWalkthroughs(const Program& program, const std::vector<playtest::WalkthroughResult>& failed) {
    QStringList sentences{
        AuthorsWords::tr("The walkthrough “%1”, a play that you recorded, no longer works.").arg(failed.front().name),
        whatWentWrong(program, failed.front())};
    if (failed.size() > 1) {
        sentences << AuthorsWords::tr("Others that fail: %1.").arg(failed.size() - 1);
    }
    return sentences.join(' ') + '\n' +
           AuthorsWords::tr("Press Play and open the Tests tab to see why. If you meant the change, record the "
                            "walkthrough again there, or delete it.");
}

QString wordsForRefusal(const Project& project, const book::Refusal& refusal) {
    const auto wordsFor = [&project](const GamePlace& place) {
        const QString words = whereabouts(project, project.resolve(place));
        return words.isEmpty() ? place.text() : toStd(words);
    };
    return toQt(refusal.words(mostMultipliersNamed, wordsFor)) + '\n' +
           AuthorsWords::tr("The manual’s “A gamebook on paper” says more.");
}

} // namespace wend
