#include "tests/benchmarks/editor/measures.h"

#include <QApplication>

#include <iostream>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const QStringList words = QApplication::arguments().mid(1);
    const std::map<QString, void (*)(wend::test::Author&, const QString&)> measures{
        {"open", wend::benchmark::measureOpening},
        {"map", wend::benchmark::measureMap},
        {"tables", wend::benchmark::measureTables},
        {"script", wend::benchmark::measureScript},
        {"writing", wend::benchmark::measureWriting}};
    if (words.size() != 2 || !measures.contains(words[0])) {
        std::cerr << "Usage: editor_benchmark open|map|tables GAME, or script LINES, or writing WORDS\n";
        return 2;
    }
    wend::test::prepareApplication();
    wend::test::Author author;
    measures.at(words[0])(author, words[1]);
    return 0;
}
