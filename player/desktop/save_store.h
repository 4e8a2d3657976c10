#pragma once

#include "runtime/model/elements.h"

#include <QDateTime>
#include <QDir>

namespace wend {

/// One game's saves in the reader's data folder: the autosave, and those with names. They are ordinary save files.
class SaveStore {
public:
    static constexpr int longestName = 60;

    struct Slot {
        QString name;
        QDateTime time;
    };

    explicit SaveStore(const model::Header& game);

    QString autosavePath() const { return folder_.filePath("autosave.save"); }
    /// Any name gives a file inside the store.
    QString pathOf(const QString& name) const;
    /// The newest first.
    std::vector<Slot> list() const;
    /// Throws InputError.
    void write(const QString& path, const std::string& save) const;

private:
    QDir folder_;
};

} // namespace wend
