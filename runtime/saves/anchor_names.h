#pragma once

#include "runtime/program/program.h"
#include "runtime/saves/fingerprint.h"
#include "runtime/state/state.h"

#include <map>

/// How a save names anchors. What runs only once has an id, and is named by its place. A waiting effect or a variation
/// has none, and belongs to a family: all of its kind in one text, or anywhere in one list of effects, such as
/// "rules/dusk/effects#after". A save gives its position in the family, and the fingerprints of all the members, so
/// that none can be taken for a sibling.
namespace wend {

/// The anchors of a program, by the name of their family or else by their place.
class AnchorFamilies {
public:
    explicit AnchorFamilies(const Program& program);

    std::string nameOf(Index anchor) const;
    /// In the order of the file; empty if there is no such family.
    const std::vector<Index>& membersOf(const std::string& name) const;
    std::vector<Fingerprint> fingerprintsOf(const std::string& name) const;

private:
    const Program& program_;
    std::unordered_map<std::string, std::vector<Index>> members_;
};

class AnchorWriter {
public:
    explicit AnchorWriter(const Program& program) : program_(program), families_(program) {}

    /// The members of a save's entry that name the anchor.
    Json::Object name(Index anchor);
    /// The same with its owner and its count.
    Json::Object describe(const Tally& tally);
    /// The fingerprints of each family that has been named.
    Json::Object families() const;

private:
    const Program& program_;
    AnchorFamilies families_;
    std::map<std::string, std::vector<Fingerprint>> named_;
};

/// Finds the anchors of a save in a game that may have changed since. Format 1 named them by `anchorKey`.
class AnchorFinder {
public:
    AnchorFinder(const Program& program, const SaveReader& state);

    /// The waiting effect that an entry names, which runs for `self`; or `none`.
    Index effect(const SaveReader& entry, ThingId self);
    /// Nothing if its anchor is gone.
    std::optional<Tally> tally(const SaveReader& entry, ThingId owner, Tallies which);
    /// Whether a variation that was not found may be there still, in words that could not be recognised.
    bool hasUnrecognisedVariations() const { return hasUnrecognisedVariations_; }

private:
    /// Where a place may be now, the likeliest first.
    std::vector<std::string> placesFor(std::string_view place, ThingId entity, bool isInheritedFirst) const;
    Index findAt(const SaveReader& entry, const std::string& place);
    const std::vector<Index>& matches(const std::string& earlier, const std::string& today);
    ThingId entityBehind(std::string_view place, ThingId owner) const;

    const Program& program_;
    AnchorFamilies families_;
    std::unordered_map<std::string, Index> byOrdinal_;
    std::unordered_map<std::string_view, SaveReader> savedFamilies_;
    std::map<std::pair<std::string, std::string>, std::vector<Index>> matches_;
    bool hasUnrecognisedVariations_ = false;
};

} // namespace wend
