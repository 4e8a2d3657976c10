#pragma once

#include "runtime/rules/observer.h"

#include <functional>
#include <unordered_set>

namespace wend::playtest {

/// Places such as `locations/hall/exits/north`. They name the same things in the next version of a game.
using Places = std::unordered_set<std::string>;

/// Notes what the plays of one program go through.
class Footprints : public Observer {
public:
    void began(const Play& play, Activity activity, compiled::Place place) override;
    void settled(const std::exception* failure) override;

    /// Each once, in the order first reached. They live as long as the program does.
    const std::vector<std::string_view>& places() const { return places_; }
    void addTo(Places& all) const;

    /// If set, is told the place of a script that fails.
    std::function<void(const std::string&)> onScriptError;

private:
    std::vector<std::string_view> places_;
    std::unordered_set<std::string_view> seen_;
    /// How many were there before the step in hand.
    std::size_t kept_ = 0;
};

/// How much of a game has been reached.
struct Coverage {
    enum class Part : std::uint8_t { Locations, Exits, Actions, Lines, Choices, Rules, Endings };
    static constexpr auto partNames =
        std::to_array<std::string_view>({"locations", "exits", "actions", "lines", "choices", "rules", "endings"});

    struct Share {
        std::size_t total = 0;
        std::vector<std::string> unreached;

        std::size_t reached() const { return total - unreached.size(); }
    };

    Coverage(const Program& program, const Places& reached);

    /// Rounded down, so that 100 means all.
    int percent() const;

    std::array<Share, partNames.size()> parts;
};

} // namespace wend::playtest
