#include "editor/analysis/prover/symbolic/confluence.h"

#include "editor/analysis/prover/moves/bytes.h"
#include "editor/analysis/prover/moves/footprint.h"

namespace wend::prover {

void Confluence::startMove(const State* before) {
    before_ = before && !settlings_.empty() ? std::optional(*before) : std::nullopt;
    nothingLeftOut_.resize(before_ ? before_->stored.size() : 0);
    firsts_.clear();
}

void Confluence::startTry() {
    trace_.clear();
    stores_.clear();
    depth_ = 0;
    metAfter_.reset();
}

void Confluence::began(const Play& play, Activity activity, compiled::Place place, const EveryRoll& dice,
                       Index standing) {
    if (!before_ || metAfter_ || depth_ > 0) {
        depth_ += depth_ > 0 ? 1 : 0;
        return;
    }
    trace_ += 'b';
    ByteWriter(trace_).number(activity);
    ByteWriter(trace_).number(place.begin);
    if (activity != Activity::Option || !settlings_.contains(place.begin)) {
        return;
    }
    depth_ = 1;
    std::string point;
    ByteWriter out(point);
    out.number(trace_.size());
    point += trace_;
    for (const Index part : {standing, play.foe, static_cast<Index>(play.journeys), Index{play.isFree},
                             Index{play.hasArrived}, static_cast<Index>(stores_.size())}) {
        out.number(part);
    }
    // A value that is stored counts as changed, since it would be in another state that this one stands for.
    for (const auto& [value, by] : stores_) {
        out.number(value);
        out.number(by);
    }
    out.list(play.wounded, [&](ThingId thing) { out.number(thing); });
    appendChange(*before_, play.world.state(), nothingLeftOut_, point);
    const std::vector<int> rolled = dice.outcomes();
    if (firsts_.try_emplace(std::move(point), rolled).first->second != rolled) {
        metAfter_ = rolled.size();
    }
}

void Confluence::ended() {
    if (depth_ > 0) {
        --depth_;
    } else if (before_) {
        trace_ += 'e';
    }
}

void Confluence::turned(int how) {
    if (before_ && depth_ == 0) {
        trace_ += 't';
        ByteWriter(trace_).number(how);
    }
}

} // namespace wend::prover
