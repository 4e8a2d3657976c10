#include "editor/panels/map/map_positions.h"

#include "editor/panels/map/map_edits.h"
#include "editor/widgets/canvas/grid_layout.h"
#include "runtime/base/limits.h"

namespace wend {
namespace {

/// Far beyond any real map, and near enough that pixel arithmetic cannot overflow.
constexpr double farthestPosition = 1e7;

/// On a flat map, up is drawn as north.
QPoint layoutBearing(const model::Exit& exit) {
    const std::string_view word = exit.direction.empty() ? exit.id : exit.direction;
    if (word == "up") {
        return {0, -1};
    }
    return word == "down" ? QPoint(0, 1) : bearingOfDirection(word);
}

} // namespace

RecordKey regionOf(const Project& project, RecordKey location) {
    const RecordKey region = project.holderOf(location);
    RecordKey outer = region;
    for (std::size_t depth = 0; outer != noRecord && depth < limits::hierarchyDepth; ++depth) {
        outer = project.holderOf(outer);
    }
    return outer == noRecord ? region : noRecord;
}

std::optional<QPointF> MapPositions::written(RecordKey key) const {
    std::optional<model::Point> point;
    if (const auto* location = project_.get<model::Location>(key)) {
        point = location->position;
    } else if (const auto* sticky = project_.get<model::Sticky>(key)) {
        point = sticky->position;
    }
    const auto bounded = [](double value) { return std::clamp(value, -farthestPosition, farthestPosition); };
    return point ? std::optional(QPointF(bounded(point->x), bounded(point->y))) : std::nullopt;
}

std::optional<QPointF> MapPositions::of(RecordKey key) const {
    if (const std::optional<QPointF> own = written(key)) {
        return own;
    }
    const auto found = implied_.find(key);
    return found == implied_.end() ? std::nullopt : std::optional(found->second);
}

bool MapPositions::isRegion(RecordKey key) const {
    const auto* location = project_.get<model::Location>(key);
    return location && project_.holdsAny(location->id, [&](RecordKey held) {
        return project_.collectionOf(held) == model::Collection::Locations && regionOf(project_, held) == key;
    });
}

std::vector<RecordKey> MapPositions::membersOf(RecordKey region) const {
    const auto* location = project_.get<model::Location>(region);
    std::vector<RecordKey> members = location ? project_.heldBy(location->id) : std::vector<RecordKey>();
    std::erase_if(members, [&](RecordKey key) {
        return project_.collectionOf(key) != model::Collection::Locations || regionOf(project_, key) != region;
    });
    return members;
}

std::vector<RecordKey> MapPositions::cardsOf(std::vector<RecordKey> keys) const {
    std::vector<RecordKey> cards;
    std::unordered_set<RecordKey> seen;
    for (std::size_t next = 0; next < keys.size(); ++next) {
        if (seen.insert(keys[next]).second) {
            const std::vector<RecordKey> members = membersOf(keys[next]);
            if (members.empty()) {
                cards.push_back(keys[next]);
            }
            keys.insert(keys.end(), members.begin(), members.end());
        }
    }
    return cards;
}

QRectF MapPositions::boundsOf(const std::vector<RecordKey>& cards) const {
    QRectF bounds;
    for (const RecordKey card : cards) {
        if (const std::optional<QPointF> at = of(card)) {
            bounds |= QRectF(*at, cardSize);
        }
    }
    return bounds;
}

QPointF MapPositions::middleOf(const std::vector<RecordKey>& cards) const {
    const auto median = [&](double (QPointF::*along)() const) {
        std::vector<double> all(cards.size());
        std::ranges::transform(cards, all.begin(),
                               [&](RecordKey card) { return (of(card).value_or(QPointF()).*along)(); });
        std::ranges::sort(all);
        return all.empty() ? 0 : (all[(all.size() - 1) / 2] + all[all.size() / 2]) / 2;
    };
    return {median(&QPointF::x), median(&QPointF::y)};
}

void MapPositions::placeMissing(const std::vector<RecordKey>& keys) {
    std::vector<RecordKey> missing;
    std::copy_if(keys.begin(), keys.end(), std::back_inserter(missing),
                 [this](RecordKey key) { return project_.element(key) && !of(key) && !isRegion(key); });
    if (missing.empty()) {
        return;
    }
    const QRectF taken =
        boundsOf(project_.keys(model::Collection::Locations)) | boundsOf(project_.keys(model::Collection::Stickies));
    const QPointF corner =
        taken.isNull() ? QPointF() : QPointF(taken.right() + canvas::layoutPitch.x() - cardSize.width(), taken.top());
    for (const auto& [key, at] : layOut(missing)) {
        implied_[key] = corner + at;
    }
}

void MapPositions::pin(Edit& edit) const {
    for (const auto& [key, at] : implied_) {
        if (project_.element(key) && !written(key)) {
            setPosition(edit, key, at);
        }
    }
}

std::vector<std::pair<RecordKey, QPointF>> MapPositions::layOut(const std::vector<RecordKey>& cards) const {
    std::vector<canvas::LayoutNode> nodes;
    std::unordered_map<RecordKey, int> numbers;
    const std::function<int(RecordKey)> numberOf = [&](RecordKey key) {
        if (key == noRecord) {
            return -1;
        }
        const auto [entry, isNew] = numbers.emplace(key, static_cast<int>(nodes.size()));
        const int number = entry->second;
        if (isNew) {
            nodes.emplace_back();
            const int parent = numberOf(regionOf(project_, key));
            nodes[number].parent = parent;
        }
        return number;
    };
    for (const RecordKey card : cards) {
        numberOf(card);
    }
    for (const auto& [key, number] : numbers) {
        const auto* location = project_.get<model::Location>(key);
        for (std::size_t i = 0; location && i < location->exits.size(); ++i) {
            if (const auto to = numbers.find(project_.find(location->exits[i].to)); to != numbers.end()) {
                nodes[number].links.push_back({to->second, layoutBearing(location->exits[i])});
            }
        }
    }
    const std::vector<QPoint> places = canvas::layOutOnGrid(nodes);
    std::vector<std::pair<RecordKey, QPointF>> result;
    QRectF bounds;
    for (const RecordKey card : cards) {
        result.emplace_back(card, places[numbers[card]]);
        bounds |= QRectF(result.back().second, cardSize);
    }
    for (auto& entry : result) {
        entry.second -= bounds.topLeft();
    }
    return result;
}

} // namespace wend
