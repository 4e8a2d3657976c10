#include "tests/player/lighthouse.h"

#include "editor/export/bundle.h"
#include "runtime/format/project_format.h"

#include <QDir>

namespace wend::test {

Lighthouse::Lighthouse(const std::function<void(model::Header&)>& change) {
    const QString source = WEND_SOURCE_DIR "/tests/player/lighthouse/";
    for (const QString& name : entriesIn(source)) {
        write("game/" + name, files::read(source + name));
    }
    if (change) {
        model::Game game = files::readProject(file());
        auto header = std::make_shared<model::Header>(*game.header);
        change(*header);
        game.header = header;
        files::write(file(), format::writeProject(game));
    }
}

void Lighthouse::write(const QString& name, std::string_view contents) const {
    QDir().mkpath(QFileInfo(path(name)).path());
    files::write(path(name), contents);
}

} // namespace wend::test
