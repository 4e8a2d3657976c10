#include "tests/editor/import/imported_game.h"

#include "player/support/files/qt_strings.h"
#include "runtime/base/input_error.h"
#include "runtime/program/program.h"
#include "tests/editor/import/trials/trials.h"

namespace wend::test {

ImportedGame::ImportedGame(const QByteArray& file, std::size_t story)
    : ImportedGame(importBytes(file, "story", story)) {}

ImportedGame::ImportedGame(importing::Imported imported)
    : imported_(std::move(imported)), session_(Program::compile(imported_.project.game)) {}

const model::Location& ImportedGame::location(std::string_view id) const {
    for (const model::Location& location : game().locations()) {
        if (location.id == id) {
            return location;
        }
    }
    throw std::runtime_error("No location has the id " + std::string(id));
}

QString ImportedGame::text() const {
    QString text;
    for (const Paragraph& paragraph : screen().passage.paragraphs) {
        if (paragraph.role != Role::Heading && paragraph.block != script::Block::SceneBreak) {
            text += ' ' + toQt(screen().passage.text.substr(paragraph.begin, paragraph.end - paragraph.begin));
        }
    }
    return text.simplified();
}

QString ImportedGame::choices() const {
    QStringList labels;
    for (const Offer& offer : screen().moves) {
        labels.append(toQt(offer.label));
    }
    return labels.join('|');
}

QString ImportedGame::cases() const {
    QStringList all;
    for (const importing::Case& found : imported_.cases) {
        all.append(toQt(importing::Case::kindNames[static_cast<std::size_t>(found.kind)]) + ' ' + toQt(found.source));
    }
    return all.join('|');
}

QString ImportedGame::choose(const QString& label) {
    const auto offer = std::ranges::find(screen().moves, toStd(label), &Offer::label);
    if (screen().mode != Mode::Question && offer == screen().moves.end()) {
        qWarning("\"%s\" is not among \"%s\"", qPrintable(label), qPrintable(choices()));
        throw std::runtime_error("No such move");
    }
    session_.perform(screen().mode == Mode::Question ? "answer " + toStd(label) : std::string(offer->id));
    return text();
}

QByteArray twee(const QByteArray& format, const QByteArray& passages) {
    return ":: StoryData\n{\"format\": \"" + format + "\"}\n\n:: Start\n" + passages + '\n';
}

QString refusalOf(const QByteArray& file) {
    try {
        importBytes(file);
        return {};
    } catch (const InputError& error) {
        return toQt(error.what());
    }
}

} // namespace wend::test
