#include "tests/benchmarks/importers/measures.h"

#include <QCoreApplication>

#include <iostream>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    if (arguments.value(0) == "speed" && arguments.size() <= 2) {
        return wend::test::measureImportSpeed(arguments.value(1, "10000").toInt()) ? 0 : 1;
    }
    if (arguments.value(0) == "corpus" && arguments.size() == 2) {
        return wend::test::measureCorpus(arguments[1]) ? 0 : 1;
    }
    std::cerr << "Usage: import_benchmark speed [PASSAGES] | corpus FOLDER\n";
    return 2;
}
