#include "runtime/saves/anchor_names.h"

#include "runtime/base/strings.h"
#include "runtime/saves/earlier_ids.h"
#include "runtime/saves/saved_state.h"

#include <algorithm>

namespace wend {
namespace {

constexpr std::string_view inEntities = "entities/";
constexpr std::string_view inKinds = "kinds/";

/// A place up to its first step that is a position, since that is the first that an edit can shift. No id starts with
/// a digit.
std::string_view withoutPositions(std::string_view place) {
    const auto isPosition = [](char before, char first) { return before == '/' && isDigit(first); };
    return place.substr(0, std::adjacent_find(place.begin(), place.end(), isPosition) - place.begin());
}

std::string_view placeIn(std::string_view name) {
    return name.substr(0, name.find('#'));
}

bool isCycle(const compiled::Anchor& anchor) {
    return anchor.variation == script::PieceKind::Cycle;
}

/// A cycle goes on after the alternative that it showed last, wherever that now stands.
std::int32_t countOfCycle(const compiled::Anchor& cycle, std::int32_t count, const std::string& lastShown) {
    const std::vector<std::string> alternatives = alternativesOf(cycle);
    const auto found = std::find(alternatives.begin(), alternatives.end(), lastShown);
    if (count == 0 || found == alternatives.end() || alternatives[(count - 1) % alternatives.size()] == lastShown) {
        return count;
    }
    return static_cast<std::int32_t>(found - alternatives.begin()) + 1;
}

} // namespace

AnchorFamilies::AnchorFamilies(const Program& program) : program_(program) {
    for (Index anchor = 0; anchor < std::ssize(program.anchors); ++anchor) {
        members_[nameOf(anchor)].push_back(anchor);
    }
}

std::string AnchorFamilies::nameOf(Index anchor) const {
    const compiled::Anchor& found = program_.anchors[anchor];
    std::string name(withoutPositions(program_.placeName(found.effect ? found.effect->place : found.place)));
    if (found.ordinal != none) {
        name += '#';
        name += found.effect ? nameIn(effectNames, found.effect->kind) : variationName(found.variation);
    }
    return name;
}

const std::vector<Index>& AnchorFamilies::membersOf(const std::string& name) const {
    static const std::vector<Index> nobody;
    const auto found = members_.find(name);
    return found == members_.end() ? nobody : found->second;
}

std::vector<Fingerprint> AnchorFamilies::fingerprintsOf(const std::string& name) const {
    std::vector<Fingerprint> prints;
    for (const Index member : membersOf(name)) {
        prints.push_back(Fingerprint::of(program_.anchors[member]));
    }
    return prints;
}

Json::Object AnchorWriter::name(Index anchor) {
    const std::string family = families_.nameOf(anchor);
    Json::Object entry{{"at", family}};
    if (program_.anchors[anchor].ordinal != none) {
        const std::vector<Index>& members = families_.membersOf(family);
        const auto position = std::lower_bound(members.begin(), members.end(), anchor) - members.begin();
        entry.emplace_back("which", static_cast<double>(position));
        if (!named_.contains(family)) {
            named_[family] = families_.fingerprintsOf(family);
        }
    }
    return entry;
}

Json::Object AnchorWriter::describe(const Tally& tally) {
    Json::Object entry = name(tally.anchor);
    entry.emplace_back("count", tally.count);
    if (tally.owner != none) {
        entry.emplace_back("for", program_.idOf(tally.owner));
    }
    if (const compiled::Anchor& anchor = program_.anchors[tally.anchor]; isCycle(anchor)) {
        const std::vector<std::string> alternatives = alternativesOf(anchor);
        if (!alternatives.empty()) {
            entry.emplace_back("last", alternatives[(tally.count - 1) % alternatives.size()]);
        }
    }
    return entry;
}

Json::Object AnchorWriter::families() const {
    Json::Object families;
    for (const auto& [name, prints] : named_) {
        Json::Array members;
        for (const Fingerprint& print : prints) {
            members.push_back(print.toJson());
        }
        families.emplace_back(name, std::move(members));
    }
    return families;
}

AnchorFinder::AnchorFinder(const Program& program, const SaveReader& state) : program_(program), families_(program) {
    for (const auto& [name, members] : state.members("families")) {
        savedFamilies_.emplace(name, members);
    }
    for (Index anchor = 0; !state.has("format") && anchor < std::ssize(program.anchors); ++anchor) {
        byOrdinal_.emplace(anchorKey(program, anchor), anchor);
    }
}

Index AnchorFinder::effect(const SaveReader& entry, ThingId self) {
    const std::string_view place = placeIn(entry["at"].text());
    for (const std::string& candidate : placesFor(place, entityBehind(place, self), false)) {
        if (const Index anchor = findAt(entry, candidate); anchor != none) {
            return anchor;
        }
    }
    return none;
}

std::optional<Tally> AnchorFinder::tally(const SaveReader& entry, ThingId owner, Tallies which) {
    const std::string& name = entry["at"].text();
    const std::string_view place = placeIn(name);
    const ThingId entity = entityBehind(place, owner);
    bool mayBeThere = false;
    for (const std::string& candidate : placesFor(place, entity, true)) {
        const Index anchor = findAt(entry, candidate);
        if (anchor == none) {
            mayBeThere = mayBeThere || !families_.membersOf(candidate + name.substr(place.size())).empty();
            continue;
        }
        Tally tally{anchor, owner, entry["count"].count()};
        // A kind's variations count for each of its entities, and an entity's own count once.
        if (which == Tallies::Prose && entity != none) {
            tally.owner = candidate.starts_with(inKinds) ? entity : none;
        }
        if (isCycle(program_.anchors[anchor]) && entry.has("last")) {
            tally.count = countOfCycle(program_.anchors[anchor], tally.count, entry["last"].text());
        }
        return tally;
    }
    hasUnrecognisedVariations_ |= which == Tallies::Prose && (mayBeThere || !entry.has("which"));
    return std::nullopt;
}

/// The entity whose own or inherited part a place is, or `none`.
ThingId AnchorFinder::entityBehind(std::string_view place, ThingId owner) const {
    ThingId entity = none;
    if (place.starts_with(inKinds)) {
        entity = owner;
    } else if (place.starts_with(inEntities)) {
        entity = thingByEarlierId(program_, split(place, '/')[1]).value_or(none);
    }
    return program_.isEntity(entity) ? entity : none;
}

// What an entity had may have moved to one of its kinds, or the other way.
std::vector<std::string> AnchorFinder::placesFor(std::string_view place, ThingId entity, bool isInheritedFirst) const {
    std::vector<std::string> places;
    const std::size_t afterId = place.find('/', place.find('/') + 1);
    if (entity != none && afterId != std::string_view::npos) {
        const auto addPlaceIn = [&](std::string_view collection, const std::string& id) {
            places.push_back(std::string(collection).append(id).append(place.substr(afterId)));
            places.push_back(placeToday(program_, places.back()));
        };
        addPlaceIn(inEntities, program_.entity(entity).id);
        for (Index kind = program_.entity(entity).kind; kind != none; kind = program_.kinds[kind].kind) {
            addPlaceIn(inKinds, program_.kinds[kind].id);
        }
    }
    places.insert(isInheritedFirst ? places.end() : places.begin(), {std::string(place), placeToday(program_, place)});
    return places;
}

Index AnchorFinder::findAt(const SaveReader& entry, const std::string& place) {
    const std::string& earlier = entry["at"].text();
    const std::string today = place + earlier.substr(placeIn(earlier).size());
    if (const auto found = byOrdinal_.find(today); found != byOrdinal_.end()) {
        return found->second;
    }
    const std::vector<Index>& members = families_.membersOf(today);
    if (members.empty()) {
        return none;
    }
    if (program_.anchors[members.front()].ordinal == none) {
        return members.front();
    }
    const std::vector<Index>& matched = matches(earlier, today);
    const Index position = matched[entry["which"].whole(0, std::ssize(matched) - 1)];
    return position == none ? none : members[position];
}

const std::vector<Index>& AnchorFinder::matches(const std::string& earlier, const std::string& today) {
    const auto [known, isNew] = matches_.try_emplace({earlier, today});
    const auto saved = savedFamilies_.find(earlier);
    if (isNew && saved != savedFamilies_.end()) {
        std::vector<Fingerprint> prints;
        for (const SaveReader& print : saved->second.items()) {
            prints.push_back(Fingerprint::read(print));
        }
        known->second = matchFingerprints(prints, families_.fingerprintsOf(today));
    }
    return known->second;
}

} // namespace wend
