#include "editor/analysis/prover/moves/every_roll.h"
#include "player/support/files/qt_strings.h"
#include "runtime/format/project_format.h"
#include "runtime/play/session.h"
#include "runtime/rules/narration.h"
#include "runtime/rules/observer.h"
#include "runtime/rules/offers.h"
#include "runtime/rules/step.h"
#include "tests/editor/analysis/oracle/random_game.h"
#include "tests/editor/export/book/book_games.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

#include <algorithm>
#include <numeric>
#include <set>

namespace wend::test {
namespace {

/// How likely each wording is.
using WordOdds = std::map<std::string, double>;

std::string withoutSpaces(std::string text) {
    std::erase_if(text, [](char c) { return c == ' ' || c == '\n'; });
    return text;
}

bool areAlike(const WordOdds& a, const WordOdds& b) {
    return std::ranges::equal(
        a, b, [](const auto& x, const auto& y) { return x.first == y.first && std::abs(x.second - y.second) < 1e-9; });
}

struct Likelihood : Observer {
    void began(const Play& /*play*/, Activity /*activity*/, compiled::Place /*place*/) override {}
    void rolled(const Draw& draw, int outcome) override {
        const double total = std::accumulate(draw.weights.begin(), draw.weights.end(), 0.0);
        chance *= draw.weights.empty() ? 1.0 / (draw.high - draw.low + 1) : draw.weights[outcome - draw.low] / total;
    }
    double chance = 1;
};

/// By trying every face of every die, one die at a time.
WordOdds realOddsOf(const Session& session, std::size_t choice) {
    World world(session.program());
    prover::EveryRoll dice;
    WordOdds odds;
    dice.start();
    do {
        world.reset(session.state());
        Passage passage;
        PassageWriter writer(passage);
        Likelihood likelihood;
        Play play(world, &writer, &dice);
        play.observer = &likelihood;
        Situation situation;
        survey(play, situation);
        std::erase_if(situation.moves, [](const Possibility& possibility) { return possibility.locked; });
        makeMove(play, situation.moves.at(choice).move);
        survey(play, situation);
        if (situation.mode == Mode::Overloaded) {
            report(play, Message::Overloaded);
        }
        odds[withoutSpaces(passage.text)] += likelihood.chance;
    } while (dice.advance());
    return odds;
}

/// How many ways real dice have to give each result.
std::map<int, double> waysToRoll(const book::Roll& roll) {
    const bool isDigits = roll.kind == book::Roll::Kind::Digits;
    std::map<int, double> ways{{isDigits ? 1 : 0, 1}};
    int worth = 1;
    for (int die = 0; die < roll.count * (roll.kind == book::Roll::Kind::Difference ? 2 : 1); ++die) {
        std::map<int, double> next;
        for (const auto& [sum, count] : ways) {
            for (int face = 1; face <= roll.sides; ++face) {
                next[sum + (isDigits ? (face - 1) * worth : die < roll.count ? face : -face)] += count;
            }
        }
        ways = next;
        worth *= isDigits ? 10 : 1;
    }
    return ways;
}

/// Walks the sections beside a session, in every place that the words so far allow.
class Shadow {
public:
    explicit Shadow(const std::vector<book::Section>& sections) : sections_(sections) {}

    /// Each gives whether any place is left.
    bool open(const Screen& screen) {
        Arrivals arrivals;
        arrive({.section = 0}, 1, arrivals);
        return keep(arrivals, screen);
    }

    bool follow(std::size_t choice, const WordOdds& odds, const Screen& after) {
        Arrivals all;
        for (const auto& [section, block] : cursors_) {
            Arrivals arrivals;
            if (block < sections_[section].prose.size()) {
                arrivals[{section, block + 1}] = 1;
            } else {
                arrive(sections_[section].ways.at(choice), 1, arrivals);
            }
            WordOdds own;
            for (const auto& [cursor, chance] : arrivals) {
                own[read(cursor).first] += chance;
            }
            if (areAlike(own, odds)) {
                all.merge(arrivals);
            }
        }
        return keep(all, after);
    }

private:
    /// A section, and a block in it.
    using Cursor = std::pair<Index, std::size_t>;
    using Arrivals = std::map<Cursor, double>;

    void arrive(const book::Way& way, double chance, Arrivals& arrivals) const {
        if (!way.roll) {
            const book::Section& next = sections_[way.section];
            if (next.prose.empty() && next.ways.size() == 1 && next.ways[0].label.empty()) {
                arrive(next.ways[0], chance, arrivals);
            } else {
                arrivals[{way.section, 0}] += chance;
            }
            return;
        }
        const std::map<int, double> ways = waysToRoll(*way.roll);
        std::map<Index, double> bySection;
        double total = 0;
        for (const book::Row& row : way.rows) {
            for (const auto& [low, high] : row.ranges) {
                for (int result = low; result <= high && row.section != none; ++result) {
                    bySection[row.section] += ways.at(result);
                    total += ways.at(result);
                }
            }
        }
        for (const auto& [section, count] : bySection) {
            arrive({.section = section}, chance * count / total, arrivals);
        }
    }

    /// The words up to the next choice, and where that is.
    std::pair<std::string, Cursor> read(Cursor cursor) const {
        const book::Prose& prose = sections_[cursor.first].prose;
        std::string words;
        for (; cursor.second < prose.size() && prose[cursor.second].style != book::Style::Taken; ++cursor.second) {
            words += prose[cursor.second].text();
        }
        const std::vector<book::Way>& ways = sections_[cursor.first].ways;
        if (cursor.second == prose.size() && ways.size() == 1 && ways[0].label.empty() && !ways[0].roll) {
            const auto [rest, end] = read({ways[0].section, 0});
            return {withoutSpaces(words) + rest, end};
        }
        return {withoutSpaces(words), cursor};
    }

    bool offersTheSame(Cursor cursor, const Screen& screen) const {
        const book::Section& section = sections_[cursor.first];
        const bool isTaken = cursor.second < section.prose.size();
        const std::vector<book::Way> ways =
            isTaken ? std::vector<book::Way>{{section.prose[cursor.second].text(), {}, 0}} : section.ways;
        std::vector<Offer> offers = screen.moves;
        offers.insert(offers.end(), screen.locked.begin(), screen.locked.end());
        const auto isSame = [](const book::Way& way, const Offer& offer) {
            const bool isLocked = way.section == none && !way.roll;
            return toQt(way.label).endsWith(toQt(offer.label), Qt::CaseInsensitive) &&
                   (isLocked ? way.remark : "") == offer.reason;
        };
        return screen.mode == Mode::Question || (std::ranges::equal(ways, offers, isSame) &&
                                                 (!isTaken && section.isEnding) == screen.ending.has_value());
    }

    bool keep(const Arrivals& arrivals, const Screen& screen) {
        cursors_.clear();
        for (const auto& [start, chance] : arrivals) {
            if (const auto [words, end] = read(start);
                words == withoutSpaces(screen.passage.text) && offersTheSame(end, screen)) {
                cursors_.insert(end);
            }
        }
        return !cursors_.empty();
    }

    const std::vector<book::Section>& sections_;
    std::set<Cursor> cursors_;
};

/// The moves up to where the book first differs from the game; empty if it never does.
QString firstDifference(const Game& game, const std::vector<book::Section>& sections, std::uint32_t seed) {
    Session session(game, {seed});
    Shadow shadow(sections);
    QRandomGenerator random(seed);
    QString moves = QString("seed %1").arg(seed);
    bool isAlike = shadow.open(session.screen());
    for (int left = 25; isAlike && left > 0; --left) {
        const Screen& screen = session.screen();
        if (screen.moves.empty() || screen.mode == Mode::Question) {
            break;
        }
        const int choice = random.bounded(static_cast<int>(screen.moves.size()));
        const std::string move = screen.moves[choice].id;
        const WordOdds odds = realOddsOf(session, choice);
        session.perform(move);
        moves += ", " + toQt(move);
        isAlike = shadow.follow(choice, odds, session.screen());
    }
    return isAlike ? QString() : moves;
}

} // namespace

class RandomBooksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyPlayHasTheSameWordsChoicesAndOdds_data() {
        QTest::addColumn<bool>("isWorld");
        QTest::newRow("stories") << false;
        QTest::newRow("worlds") << true;
    }
    void everyPlayHasTheSameWordsChoicesAndOdds() {
        QFETCH(const bool, isWorld);
        const int seeds = qEnvironmentVariableIsSet("WEND_SEEDS") ? qEnvironmentVariableIntValue("WEND_SEEDS") : 60;
        int books = 0;
        for (int seed = 1; seed <= seeds; ++seed) {
            const Game game = isWorld ? Program::compile(format::readProject(randomGame(seed))) : randomStory(seed);
            const std::vector<book::Section> sections =
                game->hasErrors() ? decltype(sections)() : sectionsIfSmall(game);
            if (sections.empty()) {
                continue;
            }
            ++books;
            const Game untold = withDiceUntold(game);
            for (std::uint32_t play = 1; play <= 4; ++play) {
                const QString moves = firstDifference(untold, sections, play);
                QVERIFY2(moves.isEmpty(), qPrintable(QString("game %1: %2").arg(seed).arg(moves)));
            }
        }
        qInfo("%d of %d games became books", books, seeds);
        QVERIFY(books >= seeds / 4);
    }
};

WEND_SUITE(RandomBooksTest)

} // namespace wend::test

#include "random_books_test.moc"
