#include "tests/support/suite.h"

#include <QFileInfo>
#include <QTest>

#include <map>

namespace wend::test {
namespace {

auto& suites() {
    static std::map<QString, std::unique_ptr<QObject> (*)()> all;
    return all;
}

} // namespace

bool registerSuite(const char* file, std::unique_ptr<QObject> (*make)()) {
    return suites().emplace(QFileInfo(file).baseName(), make).second;
}

int runSuites(int argc, char** argv) {
    QStringList arguments(argv, argv + argc);
    const QString only = arguments.value(1).endsWith("_test") ? arguments.takeAt(1) : QString();
    if (!only.isEmpty() && !suites().contains(only)) {
        qCritical() << "There is no suite called" << only;
        return 1;
    }
    int failures = 0;
    for (const auto& [name, make] : suites()) {
        if (only.isEmpty() || name == only) {
            failures += QTest::qExec(make().get(), arguments);
        }
    }
    return failures == 0 ? 0 : 1;
}

} // namespace wend::test
