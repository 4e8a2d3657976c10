#include "editor/analysis/prover/moves/move_tables.h"

#include "editor/analysis/prover/moves/bytes.h"

#include <algorithm>
#include <limits>

namespace wend::prover {
namespace {

std::vector<bool> factoredByStored(const Abstraction& abstraction) {
    std::vector<bool> isFactored(abstraction.program->initialValues.size());
    for (const KeptValue& factored : abstraction.factoredValues) {
        isFactored[factored.stored] = true;
    }
    return isFactored;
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

MoveTables::MoveTables(const Abstraction& abstraction, const Landmarks& landmarks, const Budget& budget)
    : abstraction_(abstraction), controlAbstraction_(withoutFactoredValues(abstraction)), budget_(budget),
      wholePacker_(abstraction), controlPacker_(controlAbstraction_), successors_(controlAbstraction_, landmarks),
      isFactored_(factoredByStored(abstraction)), footprint_(successors_.load({}), isFactored_) {
    valuationOf(successors_.load({}).state());
}

void MoveTables::turnTo(std::string_view control) {
    control_ = control;
    world_ = nullptr;
}

World& MoveTables::load() {
    if (!world_) {
        world_ = &successors_.load(control_);
        before_ = world_->state();
    }
    return *world_;
}

World& MoveTables::load(Valuation valuation) {
    World& world = load();
    ByteReader in(valuations_[valuation]);
    for (const KeptValue& factored : abstraction_.factoredValues) {
        world.store(factored.stored, in.value());
    }
    return world;
}

Valuation MoveTables::valuationOf(const State& state) {
    bytes_.clear();
    ByteWriter out(bytes_);
    for (const KeptValue& factored : abstraction_.factoredValues) {
        const Value& value = factored.hasLapsed(state) ? abstraction_.program->initialValues[factored.stored]
                                                       : state.stored[factored.stored];
        out.value(factored.cap.representative(value.number()));
    }
    return narrowed(valuations_.add(bytes_));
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

std::uint32_t MoveTables::numberOf(const SuccessorGenerator::Candidate& candidate) {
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
    appendChange(before_, after, isFactored_, bytes_);
    // A label can end in any text, so its length is needed to tell it from the change.
    bytes_.append(reinterpret_cast<const char*>(&change), sizeof change);
    const OutcomeId outcome = outcomeKeys_.add(bytes_);
    if (outcome == outcomes_.size()) {
        outcomes_.push_back({numberOf(label), change});
    }
    return outcome;
}

MoveTables::View MoveTables::look(Valuation valuation) {
    View view;
    World& world = load(valuation);
    world.listTouches(&touches_);
    const std::uint8_t gaps = successors_.findMoves(control_, [&](const Label& sight, std::string_view) {
        view.sights.push_back(numberOf(sight));
        return true;
    });
    world.listTouches(nullptr);
    requireNo(gaps);
    footprint_.clear();
    footprint_.take(touches_);
    view.dependsOnValuation = footprint_.touchesFactored();
    for (const SuccessorGenerator::Candidate& candidate : successors_.moves()) {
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

const MoveTables::Table& MoveTables::play(std::uint32_t move, Valuation valuation) {
    std::vector<std::pair<OutcomeId, Valuation>> found;
    World& world = load(valuation);
    footprint_.clear();
    const SuccessorGenerator::Listener listener = [&](const Label& label, std::string_view) {
        footprint_.take(touches_);
        const OutcomeId outcome = outcomeOf(label, world.state());
        const bool isOver = world.state().cells[State::at(Global::Ending)] != none;
        found.emplace_back(outcome, isOver ? Valuation{0} : valuationOf(world.state()));
        return true;
    };
    world.listTouches(&touches_);
    const std::uint8_t gaps = successors_.tryMove(control_, moves_[move].candidate, budget_, listener);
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
    table.rows.resize(std::max<std::size_t>(table.rows.size(), valuation + 1U));
    table.rows[valuation] = {first, static_cast<std::uint32_t>(found.size())};
    tableBytes_ += room();
    return table;
}

std::string_view MoveTables::controlAfter(OutcomeId outcome) {
    load();
    after_ = before_;
    applyChange(outcomeKeys_[outcome].substr(outcomes_[outcome].change), after_);
    controlPacker_.pack(after_, bytes_);
    return bytes_;
}

std::string MoveTables::wholeKey(std::string_view control, Valuation valuation) {
    std::string key;
    if (!control.empty()) {
        turnTo(control);
        wholePacker_.pack(load(valuation).state(), key);
    }
    return key;
}

std::size_t MoveTables::bytes() const {
    return tableBytes_ + tables_.size() * sizeof(Table) * 2 + premises_.bytes() + footprints_.bytes() +
           valuations_.bytes() + outcomeKeys_.bytes() + outcomes_.size() * sizeof(KnownOutcome) +
           labelKeys_.bytes() * 2 + labels_.size() * sizeof(Label);
}

} // namespace wend::prover
