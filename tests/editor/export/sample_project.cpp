#include "tests/editor/export/sample_project.h"

#include <QDir>
#include <QProcess>

namespace wend::test {

SampleProject::SampleProject(const QString& header, const QString& location) {
    const QString media = WEND_SOURCE_DIR "/tests/cases/media/";
    for (const QString& name : entriesIn(media)) {
        if (!name.endsWith(files::projectSuffix)) {
            write("game/" + name, QByteArray::fromStdString(files::read(media + name)));
        }
    }
    const QString game = R"({"wend": 2, %1 "start": "well", "locations": [{"id": "well", %2 "description": "井戸 بئر",
        "exits": [{"id": "again", "to": "well"}]}]})";
    write("game/game.wend.json", game.arg(header, location).toUtf8());
}

void SampleProject::write(const QString& name, const QByteArray& contents) const {
    QDir().mkpath(QFileInfo(path(name)).path());
    files::write(path(name), contents.toStdString());
}

std::shared_ptr<const Program> SampleProject::program() const {
    return Program::compile(files::readProject(path("game/game.wend.json")));
}

QString SampleProject::exportTo(const ExportTarget& target, const QString& name) const {
    try {
        runExport({program(), path("game"), {}, &target, path(name)});
        return {};
    } catch (const InputError& error) {
        return toQt(error.what());
    }
}

QString SampleProject::run(const QString& program, const QStringList& arguments, const QStringList& variables,
                           const QByteArray& input) const {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& variable : variables) {
        environment.insert(variable.section('=', 0, 0), variable.section('=', 1));
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(scratch_.path());
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool isFine =
        process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
    return QString::fromUtf8(isFine ? process.readAllStandardOutput() : "failed: " + process.readAllStandardError());
}

} // namespace wend::test
