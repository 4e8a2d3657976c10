#pragma once

#include "player/controller/storage.h"

#include <QDir>

namespace wend {

/// One game's saves, as ordinary save files in the reader's data folder. Readers have saves there, so the names of the
/// folder and of its files must never change.
class FolderStorage : public controller::Storage {
public:
    explicit FolderStorage(const model::Header& game);

    bool contains(const controller::Slot& slot) const override;
    std::string read(const controller::Slot& slot) const override;
    void write(const controller::Slot& slot, const std::string& save) override;
    void remove(const controller::Slot& slot) override;
    std::vector<controller::NamedSave> namedSaves() const override;
    /// The path of its file.
    std::string describe(const controller::Slot& slot) const override;

private:
    /// Any name gives a file inside the folder.
    QString pathOf(const controller::Slot& slot) const;

    QDir folder_;
};

} // namespace wend
