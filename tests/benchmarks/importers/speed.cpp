#include "editor/import/source_file.h"
#include "player/support/files/files.h"
#include "tests/benchmarks/importers/measures.h"

#include <QElapsedTimer>
#include <QTemporaryDir>

#include <cstdio>

namespace wend::test {
namespace {

/// Each has a paragraph, an assignment, a condition, a printed value and three links.
QString passageText(const QString& format, int number, int count) {
    const QString logic =
        format == "Harlowe" ? "(set: $gold to it + 1)@(if: $gold > 5)[You have $gold coins. [[Rest->Room %3]]]"
        : format == "SugarCube"
            ? "<<set $gold += 1>>@<<if $gold gt 5>>You have $gold coins. [[Rest->Room %3]]<</if>>"
            : "gold: gold + 1\n--\n@[if gold > 5]\nYou have {gold} coins. [[Rest->Room %3]]\n[continue]";
    const QString prose =
        "The corridor bends, and the lamp shows a door that nobody has opened for years. Water drips somewhere "
        "behind the wall, and the air smells of wet stone and of old paper.\n";
    return (QString(logic).replace('@', prose) + "\n[[Go on->Room %1]]\n[[Climb->Room %2]]")
        .arg((number + 1) % count)
        .arg((number + 100) % count)
        .arg(number / 2);
}

QString storyFile(const QString& format, bool isHtml, int count) {
    QString file = QString(isHtml ? R"(<tw-storydata name="Maze" startnode="0" format="%1">)"
                                  : ":: StoryData\n{\"format\": \"%1\", \"start\": \"Room 0\"}\n\n")
                       .arg(format);
    for (int i = 0; i < count; ++i) {
        const QString text = passageText(format, i, count);
        file += QString(isHtml ? R"(<tw-passagedata pid="%1" name="Room %1" position="%2,%3">%4</tw-passagedata>)"
                               : ":: Room %1 {\"position\": \"%2,%3\"}\n%4\n\n")
                    .arg(i)
                    .arg(i % 100 * 125)
                    .arg(i / 100 * 125)
                    .arg(isHtml ? text.toHtmlEscaped() : text);
    }
    return isHtml ? file + "</tw-storydata>" : file;
}

} // namespace

bool measureImportSpeed(int passages) {
    constexpr int runs = 3;
    bool isWhole = true;
    for (const QString format : {"Harlowe", "SugarCube", "Chapbook"}) {
        for (const bool isHtml : {false, true}) {
            const QTemporaryDir folder;
            files::write(folder.filePath("story"), toStd(storyFile(format, isHtml, passages)));
            std::array<qint64, runs> times{};
            for (int run = 0; run < runs; ++run) {
                QElapsedTimer timer;
                timer.start();
                const importing::Imported imported = importing::SourceFile(folder.filePath("story")).convert();
                createProject(folder.filePath(QString::number(run)), imported.project);
                times[run] = timer.elapsed();
                isWhole &= static_cast<int>(imported.count("converted_with_includes")) == passages;
            }
            std::ranges::sort(times);
            std::printf("%-9s %-4s %d passages, %.1f MB: median %lld ms\n", qPrintable(format),
                        isHtml ? "HTML" : "Twee", passages,
                        static_cast<double>(QFile(folder.filePath("story")).size()) / 1e6, times[runs / 2]);
        }
    }
    return isWhole;
}

} // namespace wend::test
