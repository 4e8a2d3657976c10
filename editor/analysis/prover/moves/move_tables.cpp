#include "editor/analysis/prover/moves/move_tables.h"

#include "editor/analysis/prover/moves/bytes.h"

#include <algorithm>
#include <limits>

namespace wend::proof {
namespace {

std::vector<bool> gaugesByStored(const Plan& plan) {
    std::vector<bool> isGauge(plan.program->initialValues.size());
    for (const KeptValue& gauge : plan.gauges) {
        isGauge[gauge.stored] = true;
    }
    return isGauge;
}

std::uint16_t narrowed(std::size_t number) {
    return number <= std::numeric_limits<std::uint16_t>::max() ? static_cast<std::uint16_t>(number)
                                                               : throw OutOfBudget();
}

void requireNo(std::uint8_t gaps) {
    if (gaps != 0) {
        throw OutOfBudget();
    }
}

} // namespace

MoveTables::MoveTables(const Plan& plan, const Landmarks& landmarks, const Budget& budget)
    : plan_(plan), scenePlan_(withoutGauges(plan)), budget_(budget), wholePacker_(plan), scenePacker_(scenePlan_),
      mover_(scenePlan_, landmarks), isGauge_(gaugesByStored(plan)), footprint_(mover_.load({}), isGauge_) {
    figuresOf(mover_.load({}).state());
}

void MoveTables::turnTo(std::string_view scene) {
    scene_ = scene;
    world_ = nullptr;
}

World& MoveTables::load() {
    if (!world_) {
        world_ = &mover_.load(scene_);
        before_ = world_->state();
    }
    return *world_;
}

World& MoveTables::load(Figures figures) {
    World& world = load();
    ByteReader in(figures_[figures]);
    for (const KeptValue& gauge : plan_.gauges) {
        world.store(gauge.stored, in.value());
    }
    return world;
}

Figures MoveTables::figuresOf(const State& state) {
    bytes_.clear();
    ByteWriter out(bytes_);
    for (const KeptValue& gauge : plan_.gauges) {
        const Value& value =
            gauge.hasLapsed(state) ? plan_.program->initialValues[gauge.stored] : state.stored[gauge.stored];
        out.value(gauge.cap.fold(value.number()));
    }
    return narrowed(figures_.add(bytes_));
}

std::uint32_t MoveTables::numberOf(const Label& label) {
    std::string key;
    label.write(key);
    const std::uint32_t number = labelKeys_.add(key);
    if (number == labels_.size()) {
        labels_.push_back(label);
    }
    return number;
}

std::uint32_t MoveTables::numberOf(const Mover::Candidate& candidate) {
    Label{candidate.kind, candidate.move, candidate.option}.write(bytes_);
    ByteWriter(bytes_).number(candidate.move.index);
    const std::uint32_t number = moveKeys_.add(bytes_);
    if (number == moves_.size()) {
        moves_.push_back({candidate});
    }
    return number;
}

MoveTables::OutcomeId MoveTables::outcomeOf(const Label& label, const State& after) {
    label.write(bytes_);
    const std::size_t change = bytes_.size();
    appendChange(before_, after, isGauge_, bytes_);
    // A label can end in any text, so its length is needed to tell it from the change.
    bytes_.append(reinterpret_cast<const char*>(&change), sizeof change);
    const OutcomeId outcome = outcomeKeys_.add(bytes_);
    if (outcome == outcomes_.size()) {
        outcomes_.push_back({numberOf(label), change});
    }
    return outcome;
}

MoveTables::View MoveTables::look(Figures figures) {
    View view;
    World& world = load(figures);
    world.listTouches(&touches_);
    const std::uint8_t gaps = mover_.findMoves(scene_, [&](const Label& sight, std::string_view) {
        view.sights.push_back(numberOf(sight));
        return true;
    });
    world.listTouches(nullptr);
    requireNo(gaps);
    footprint_.clear();
    footprint_.take(touches_);
    view.dependsOnFigures = footprint_.touchesGauge();
    for (const Mover::Candidate& candidate : mover_.moves()) {
        view.moves.push_back(numberOf(candidate));
    }
    return view;
}

std::string_view MoveTables::premiseOf(std::uint32_t move, std::uint32_t footprint) {
    load();
    bytes_.clear();
    ByteWriter out(bytes_);
    out.number(move);
    out.number(footprint);
    appendExcerpt(footprints_[footprint], before_, bytes_);
    return bytes_;
}

std::vector<const MoveTables::Table*> MoveTables::tablesFor(std::uint32_t move) {
    std::vector<const Table*> found;
    for (const std::uint32_t footprint : moves_[move].footprints) {
        const std::string_view premise = premiseOf(move, footprint);
        if (const std::uint32_t table = premises_.find(premise, KeyTable::hashOf(premise)); table != KeyTable::absent) {
            found.push_back(&tables_[table]);
        }
    }
    return found;
}

MoveTables::Table& MoveTables::tableOfFootprint(std::uint32_t move) {
    footprint_.write(bytes_);
    const std::uint32_t footprint = footprints_.add(bytes_);
    const std::uint32_t table = premises_.add(premiseOf(move, footprint));
    if (table == tables_.size()) {
        tables_.emplace_back();
        KnownMove& known = moves_[move];
        ++known.tables;
        if (std::find(known.footprints.begin(), known.footprints.end(), footprint) == known.footprints.end()) {
            known.footprints.push_back(footprint);
        }
    }
    return tables_[table];
}

const MoveTables::Table& MoveTables::play(std::uint32_t move, Figures figures) {
    std::vector<std::pair<OutcomeId, Figures>> found;
    World& world = load(figures);
    footprint_.clear();
    const Mover::Listener listener = [&](const Label& label, std::string_view) {
        footprint_.take(touches_);
        const OutcomeId outcome = outcomeOf(label, world.state());
        const bool isOver = world.state().cells[State::at(Global::Ending)] != none;
        found.emplace_back(outcome, isOver ? Figures{0} : figuresOf(world.state()));
        return true;
    };
    world.listTouches(&touches_);
    const std::uint8_t gaps = mover_.tryMove(scene_, moves_[move].candidate, budget_, listener);
    world.listTouches(nullptr);
    requireNo(gaps);
    if (found.empty()) {
        throw OutOfBudget();
    }

    Table& table = tableOfFootprint(move);
    const auto room = [&] {
        return table.rows.capacity() * sizeof table.rows[0] + table.entries.capacity() * sizeof(Entry);
    };
    tableBytes_ -= room();
    std::sort(found.begin(), found.end());
    found.erase(std::unique(found.begin(), found.end()), found.end());
    const auto first = static_cast<std::uint32_t>(table.entries.size());
    for (const auto& [outcome, after] : found) {
        const auto column = std::find(table.columns.begin(), table.columns.end(), outcome);
        table.entries.push_back({narrowed(column - table.columns.begin()), after});
        if (column == table.columns.end()) {
            table.columns.push_back(outcome);
        }
    }
    table.rows.resize(std::max<std::size_t>(table.rows.size(), figures + 1U));
    table.rows[figures] = {first, static_cast<std::uint32_t>(found.size())};
    tableBytes_ += room();
    return table;
}

std::string_view MoveTables::sceneAfter(OutcomeId outcome) {
    load();
    after_ = before_;
    applyChange(outcomeKeys_[outcome].substr(outcomes_[outcome].change), after_);
    scenePacker_.pack(after_, bytes_);
    return bytes_;
}

std::string MoveTables::wholeKey(std::string_view scene, Figures figures) {
    std::string key;
    if (!scene.empty()) {
        turnTo(scene);
        wholePacker_.pack(load(figures).state(), key);
    }
    return key;
}

std::size_t MoveTables::bytes() const {
    return tableBytes_ + tables_.size() * sizeof(Table) * 2 + premises_.bytes() + footprints_.bytes() +
           figures_.bytes() + outcomeKeys_.bytes() + outcomes_.size() * sizeof(KnownOutcome) + labelKeys_.bytes() * 2 +
           labels_.size() * sizeof(Label);
}

} // namespace wend::proof
