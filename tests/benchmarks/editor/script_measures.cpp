#include "tests/benchmarks/editor/measures.h"

#include <QApplication>
#include <QClipboard>

namespace wend::benchmark {
namespace {

QString scriptOfLength(int lines) {
    const QStringList speakers{"Ilse", "Anselm", "Mrs Okafor"};
    QString script;
    for (int line = 0; line < lines; ++line) {
        script += QString("%1: Line %2 is about the piano, %3and who is to pay the carriage.\n")
                      .arg(speakers[line % speakers.size()])
                      .arg(line)
                      .arg(QString("and the winter of the floods, ").repeated(line % 4));
    }
    return script;
}

} // namespace

void measureScript(test::Author& author, const QString& length) {
    const int lines = length.toInt();
    require(lines > 1, "read the number of lines");
    author.turnTo("Dialogues");
    author.click("New dialogue");
    author.click("Script");
    QApplication::clipboard()->setText(scriptOfLength(lines));
    print("paste_ms", timeOf([&] { author.keys("Ctrl+V"); }));
    const RecordKey key = author.project().keys(model::Collection::Dialogues).front();
    const auto nodes = [&]() -> const auto& { return author.project().get<model::Dialogue>(key)->nodes; };
    require(std::ssize(nodes()) == lines, "paste");

    author.workspace().selection().select(Address(key).child("nodes", lines / 2));
    author.check();
    const auto timeTyping = [&](const char* name, const QString& letter) {
        print(name, medianTime(41, [&](int) { author.type(letter); }));
        require(toQt(nodes()[lines / 2].text).contains(letter.repeated(41)), "type");
    };
    timeTyping("keystroke_ms", "q");
    print("open_graph_ms", timeOf([&] { author.click("Graph"); }));
    author.click("Text");
    timeTyping("key_beside_graph_ms", "z");
    author.click("Script");
    print("page_down_ms", medianTime(21, [&](int) { author.keys("PgDown"); }));
    print("new_line_ms", medianTime(9, [&](int) { author.keys("Return"); }));
    require(std::ssize(nodes()) == lines + 9, "add lines");
}

} // namespace wend::benchmark
