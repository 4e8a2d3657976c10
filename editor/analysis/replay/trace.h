#pragma once

#include "editor/analysis/index/game_place.h"
#include "editor/analysis/replay/reasons.h"
#include "editor/analysis/replay/route.h"
#include "runtime/rules/observer.h"

#include <QCoreApplication>

namespace wend::playtest {

/// One thing that a move did, or did not do.
struct TraceEntry {
    Q_DECLARE_TR_FUNCTIONS(TraceEntry)

public:
    enum class Kind : std::uint8_t { Ran, Skipped, Reason, Rolled, Changed, Said, Failed, Cut };

    Kind kind = Kind::Ran;
    /// How many entries that ran, or were skipped, it is inside.
    int depth = 0;
    GamePlace place;
    /// Empty where the place says it all: for what ran or was skipped. A reason has its own.
    QString words{};
    Activity activity = Activity::Option;
    playtest::Reason reason{};
};

/// A trace is cut off after so many entries.
constexpr std::size_t longestTrace = 2000;

/// Plays a route again to see what one of its steps does, or with no step its opening. That includes one that fails.
/// Gives nothing if the route stops before it.
std::vector<TraceEntry> traceOf(const std::shared_ptr<const Program>& program, const Route& route,
                                std::optional<std::size_t> step);

} // namespace wend::playtest
