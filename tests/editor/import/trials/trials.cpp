#include "tests/editor/import/trials/trials.h"

#include "player/support/files/files.h"
#include "runtime/base/input_error.h"
#include "runtime/format/project_format.h"
#include "runtime/play/session.h"
#include "runtime/program/program.h"

#include <QRegularExpression>
#include <QStringEncoder>
#include <QTemporaryDir>

#include <random>

namespace wend::test {
namespace {

void playOn(Session& session, std::mt19937& dice, int moves) {
    for (int move = 0; move < moves && session.screen().mode != Mode::Ended; ++move) {
        const Screen& screen = session.screen();
        if (screen.mode == Mode::Question) {
            session.perform(screen.answerKind == Value::Kind::Boolean ? "answer yes"
                                                                      : "answer " + std::to_string(dice() % 5));
        } else if (!screen.moves.empty()) {
            session.perform(std::string(screen.moves[dice() % screen.moves.size()].id));
        }
    }
}

class PlanFollower {
public:
    PlanFollower(const model::Game& game, const std::vector<importing::Case>& cases)
        : session_(Program::compile(game)), stage_(game.header->start) {
        for (const importing::Case& found : cases) {
            reported_.append(toQt(found.source).remove('\\'));
        }
    }

    /// Throws InputError where play differs.
    void follow(const QString& step, const QString& argument) {
        QString quoted = argument.section('`', 1, -2);
        if (reported_.contains(quoted)) {
            quoted.remove(QRegularExpression("</?color[^>]*>"));
        }
        if (step == "---") {
            isRunning_ = false;
            node_ = "Start";
        } else if (step == "node") {
            node_ = argument;
        } else if (step == "set") {
            session_.set(toStd(argument.section('=', 0, 0).trimmed().mid(1)), toStd(argument.section('=', 1)));
        } else if (step == "line") {
            run();
            expectSame(lines_.isEmpty() ? "no line" : lines_.takeFirst(), quoted);
        } else if (step == "option") {
            options_.emplace_back(quoted, !argument.endsWith("[disabled]"));
        } else if (step == "select") {
            run();
            select(argument.toUInt());
        } else if (step == "stop") {
            run();
            expectSame(lines_.join('|') + (session_.screen().mode == Mode::Dialogue ? " and options" : ""), "");
        }
    }

private:
    static void expectSame(const QString& found, const QString& expected) {
        if (found != expected) {
            throw InputError(toStd("expected \"" + expected + "\", found \"" + found + '"'));
        }
    }

    void perform(const std::string& move) {
        session_.perform(move);
        const Passage& passage = session_.screen().passage;
        for (const Paragraph& paragraph : passage.paragraphs) {
            lines_.append(toQt(passage.text.substr(paragraph.begin, paragraph.end - paragraph.begin)));
        }
    }

    void run() {
        if (!std::exchange(isRunning_, true)) {
            lines_.clear();
            perform("do " + stage_ + ' ' + toStd(node_.toLower()));
        }
    }

    void select(std::size_t number) {
        const auto options = std::exchange(options_, {});
        if (number == 0) {
            return;
        }
        expectSame(lines_.join('|'), "");
        const Screen& screen = session_.screen();
        std::array<std::size_t, 2> counts{};
        std::string chosen;
        for (std::size_t i = 0; i < options.size(); ++i) {
            const auto& [label, isOpen] = options[i];
            const std::vector<Offer>& offers = isOpen ? screen.moves : screen.locked;
            const std::size_t index = counts[isOpen ? 1 : 0]++;
            expectSame(index < offers.size() ? toQt(offers[index].label) : "no option", label);
            chosen = i + 1 == number ? offers[index].id : chosen;
        }
        expectSame(QString::number(screen.moves.size() + screen.locked.size()), QString::number(options.size()));
        perform(chosen);
    }

    Session session_;
    std::string stage_;
    QString node_ = "Start";
    bool isRunning_ = false;
    QStringList reported_;
    QStringList lines_;
    std::vector<std::pair<QString, bool>> options_;
};

std::string outcomeOf(const QByteArray& bytes, const QString& name, std::size_t story) {
    importing::Imported imported = importBytes(bytes, name, story);
    std::string outcome = format::writeProject(imported.project.game);
    for (const importing::Case& found : imported.cases) {
        outcome += found.place + found.message + found.source;
    }
    // A work with no title takes the file's name.
    return toStd(toQt(outcome).replace('"' + name + '"', "\"story\""));
}

} // namespace

importing::Imported importBytes(const QByteArray& bytes, const QString& name, std::size_t story) {
    const QTemporaryDir folder;
    files::write(folder.filePath(name), bytes.toStdString());
    return importing::SourceFile(folder.filePath(name)).convert(story);
}

std::string playAtRandom(const model::Game& game, int games, int moves) {
    try {
        const auto program = Program::compile(game);
        for (std::uint32_t seed = 1; seed <= games + game.locations().size(); ++seed) {
            Session session(program, {seed, {}});
            if (!session.openingError().empty()) {
                return session.openingError();
            }
            if (seed <= game.locations().size()) {
                session.jump(game.locations()[seed - 1].id);
            }
            std::mt19937 dice(seed);
            playOn(session, dice, seed <= game.locations().size() ? moves / 10 : moves);
        }
    } catch (const InputError& error) {
        return error.what();
    }
    return {};
}

std::string followYarnPlan(const importing::Imported& imported, const QString& plan) {
    model::Game game = imported.project.game;
    // A plan may set variables first, so the game must wait to be started.
    auto header = std::make_shared<model::Header>(*game.header);
    header->setup.clear();
    game.header = header;
    PlanFollower follower(game, imported.cases);
    for (const QString& line : plan.split('\n')) {
        try {
            follower.follow(line.section(':', 0, 0).trimmed(), line.section(':', 1).trimmed());
        } catch (const InputError& error) {
            return toStd(line.trimmed()) + ": " + error.what();
        }
    }
    return {};
}

std::string compareSavedForms(const QString& text, std::size_t story) {
    const QString plain = QString(text).remove(QChar::ByteOrderMark).remove('\r');
    const QString windows = QString(plain).replace('\n', "\r\n");
    const auto encoded = [](const QString& contents, QStringConverter::Encoding encoding) -> QByteArray {
        return QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(contents);
    };
    const std::vector<std::tuple<const char*, QByteArray, QString>> forms{
        {"a byte order mark", encoded(plain, QStringConverter::Utf8), "story"},
        {"CRLF", windows.toUtf8(), "story"},
        {"UTF-16LE", encoded(windows, QStringConverter::Utf16LE), "story"},
        {"UTF-16BE", encoded(plain, QStringConverter::Utf16BE), "story"},
        {"accents in the name", plain.toUtf8(), "Ärger à Noël 物語"}};
    const std::string expected = outcomeOf(plain.toUtf8(), "story", story);
    for (const auto& [form, bytes, name] : forms) {
        if (outcomeOf(bytes, name, story) != expected) {
            return "it differs with " + std::string(form);
        }
    }
    return {};
}

} // namespace wend::test
