#pragma once

#include <QObject>

#include <memory>

/// Several Qt Test classes share one program, since linking a program costs more than running most of them.
namespace wend::test {

bool registerSuite(const char* file, std::unique_ptr<QObject> (*make)());
/// Runs the suite that the first argument names ("map_test"), or else all. Other arguments go to Qt Test.
int runSuites(int argc, char** argv);

} // namespace wend::test

/// Goes after the class, in a file NAME_test.cpp.
#define WEND_SUITE(Class)                                                                                              \
    const bool registered##Class =                                                                                     \
        wend::test::registerSuite(__FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
