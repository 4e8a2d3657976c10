#pragma once

#include "editor/analysis/index/game_place.h"
#include "runtime/play/hindrances.h"
#include "runtime/play/session.h"
#include "runtime/search/access.h"

#include <QCoreApplication>
#include <QStringList>

namespace wend::playtest {

/// One thing that stands in the way of a move or an action, in an author's terms.
struct Reason {
    Q_DECLARE_TR_FUNCTIONS(Reason)

public:
    /// The clause that would have to hold, in words; empty where no clause says it.
    QString need;
    /// How things stand: "Gold is 1". None says only that the clause is false.
    QStringList findings;
    /// What would have to change.
    std::vector<Resource> resources;
    /// The field to mend, if the game is wrong and not the play.
    GamePlace place;
    /// The source of the need.
    std::string clause{};

    /// The need and the findings, on one line.
    QString words() const;
};

/// A reason for each clause of a condition that is false, where clauses are what `and` joins.
std::vector<Reason> reasonsAgainst(World& world, const compiled::Formula& condition, Scope scope);
/// `place` is that of what is hindered.
std::vector<Reason> reasonsFor(World& world, const std::vector<Hindrance>& hindrances, const GamePlace& place);

/// A move that is hidden or locked, or an entity that is here but not present, and so offers none.
struct Withheld {
    /// The move's id, or the entity's.
    std::string id;
    QString label;
    bool isLocked = false;
    GamePlace place;
    std::vector<Reason> reasons;
    bool isMove = false;
};

std::vector<Withheld> withheldIn(const Session& session);
/// Why a move that a route asks for is not on offer. Empty if the game has no such move here at all.
std::vector<Reason> reasonsAgainstMove(const Session& session, std::string_view move);

} // namespace wend::playtest
