#pragma once

#include "editor/export/book/sections/ledger.h"
#include "runtime/rules/observer.h"

#include <set>

namespace wend::book {

/// What one playing of a move rested on, as slots of the state before it.
struct Dependence {
    /// These decided its words, its dice and its course.
    SlotSet reads;
    /// For each slot that it overwrote, those that the new value was worked out from.
    std::map<Slot, SlotSet> sources;

    /// The slots that decide what those hold after the move, besides `reads`.
    SlotSet behind(const SlotSet& after) const;
    auto operator<=>(const Dependence&) const = default;
};

/// Follows what a move touches. What is read only to work out a stored value matters no more than that value does,
/// which is how a score that nothing looks at comes to be forgotten.
class Tracker final : public Observer {
public:
    Tracker(World& world, Ledger& ledger, const Readings& readings);

    void start();
    Dependence stop();
    /// Since `start`.
    std::span<const World::Part> touches() const { return touches_; }
    /// Whether the effect in hand only changes values that nothing reads, so that its dice need not be tried.
    bool isIdle() const { return idleDepth_ > 0; }

    void began(const Play& play, Activity activity, compiled::Place place) override;
    void ended(const Play& play) override;
    void storing(const Play& play, ValueRef target, const Value& value) override;

private:
    /// An observer knows an effect only by its place, which several may share.
    using PlaceKey = std::pair<std::uint32_t, std::uint32_t>;
    /// What a touch bears on: the course of the move, only the value that is stored next, or nothing.
    enum class Bearing : std::uint8_t { Course, Value, Nothing };

    void markSince(std::size_t first, Bearing bearing);

    World& world_;
    Ledger& ledger_;
    /// Of effects that may do more than work out a value and store it; of those that are not idle.
    std::set<PlaceKey> impure_;
    std::set<PlaceKey> heeded_;

    std::vector<World::Part> touches_;
    /// By touch.
    std::vector<Bearing> bearings_;
    std::optional<std::size_t> feedsFrom_;
    std::size_t idleFrom_ = 0;
    int idleDepth_ = 0;
};

} // namespace wend::book
