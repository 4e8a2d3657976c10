#pragma once

#include "editor/export/releases/save_check.h"

#include <QCoreApplication>

#include <set>
#include <vector>

namespace wend {

/// One save, with where in a record it lies.
struct RecordedSave {
    const Release* release = nullptr;
    const ReleasedPlay* play = nullptr;
    const ReleasedPlay::Save* save = nullptr;
};

/// Gathers the saves that come to the same harm for the same reason, and says who their players are.
class SaveReport {
    Q_DECLARE_TR_FUNCTIONS(Releases)

public:
    /// In a game with no winning ending, to be stuck is to be unable to reach any.
    explicit SaveReport(bool hasWin) : hasWin_(hasWin) {}

    void countSave() { ++loaded_; }
    /// The reason is a sentence, or empty.
    void add(SaveFinding::Harm harm, const RecordedSave& recorded, const QString& reason);
    /// For all the players of a release.
    void addLoss(const Release& release, const QString& reason);
    SaveCheck finish(const Releases& releases) const;

private:
    struct Group {
        SaveFinding::Harm harm{};
        QString reason;
        QStringList releases;
        QStringList locations;
        /// The first that was added. It has no save where the harm is to a whole release.
        RecordedSave example;
    };

    Group& groupFor(SaveFinding::Harm harm, const RecordedSave& recorded, const QString& reason);
    QString fateOf(SaveFinding::Harm harm) const;
    QString wordsOf(const Group& group) const;
    QString summaryOf(const Releases& releases) const;
    std::size_t countOf(SaveFinding::Harm harm) const;

    bool hasWin_;
    std::size_t loaded_ = 0;
    std::vector<Group> groups_;
    std::set<std::pair<SaveFinding::Harm, const ReleasedPlay::Save*>> harmed_;
};

} // namespace wend
