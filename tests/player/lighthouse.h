#pragma once

#include "player/support/files/files.h"
#include "runtime/program/program.h"

#include <QTemporaryDir>

#include <functional>

namespace wend::test {

/// A copy of the sample game, which has pictures, sounds and every kind of screen, in a folder that goes with it.
class Lighthouse {
public:
    explicit Lighthouse(const std::function<void(model::Header&)>& change = {});

    /// The game is in "game".
    QString path(const QString& name) const { return scratch_.filePath(name); }
    QString file() const { return path("game/lighthouse.wend.json"); }
    std::shared_ptr<const Program> program() const { return Program::compile(files::readProject(file())); }
    void write(const QString& name, std::string_view contents) const;

private:
    QTemporaryDir scratch_;
};

} // namespace wend::test
