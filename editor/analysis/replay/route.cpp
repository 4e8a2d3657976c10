#include "editor/analysis/replay/route.h"

#include "player/support/files/qt_strings.h"
#include "runtime/base/strings.h"
#include "runtime/play/step_lines.h"
#include "runtime/protocol/walkthrough.h"

#include <algorithm>

namespace wend::playtest {

namespace {

/// Dice at the very top apply to the opening. This always holds, and keeps those meant for a later move from the top.
constexpr const char* endOfOpening = "expect turn >= 0";

} // namespace

Route::Step::Kind Route::Step::kind() const {
    const std::string_view word = splitFirstWord(line).first;
    if (word.empty() || word.starts_with('#')) {
        return Kind::Remark;
    }
    if (isSilent(line)) {
        return Kind::Chance;
    }
    return word == "expect" ? Kind::Expectation : Kind::Move;
}

bool Route::Step::isListed() const {
    return kind() != Kind::Remark && line != endOfOpening;
}

Route Route::parse(std::string bytes) {
    Walkthrough walkthrough = Walkthrough::parse(std::move(bytes));
    Route route;
    route.steps.resize(walkthrough.lines.size() + walkthrough.remarks.size());
    for (std::vector<Walkthrough::Line>* lines : {&walkthrough.lines, &walkthrough.remarks}) {
        for (Walkthrough::Line& line : *lines) {
            route.steps[line.number - 1].line = std::move(line.text);
        }
    }
    while (!route.steps.empty() && route.steps.back().line.empty()) {
        route.steps.pop_back();
    }
    return route;
}

Route Route::seeded(std::uint32_t seed) {
    return {{{"seed " + std::to_string(seed)}}, {}};
}

Route Route::of(const Opening& opening, const std::vector<std::string>& history) {
    Route route = seeded(opening.seed);
    route.origin = opening.origin;
    for (const std::int32_t outcome : opening.dice) {
        route.steps.push_back({"dice " + std::to_string(outcome)});
    }
    for (const std::string& line : history) {
        route.insert(route.steps.size(), line);
    }
    return route;
}

std::string Route::text() const {
    if (!origin.isNull()) {
        throw InputError(
            toStd(tr("This play began from a saved state, and a walkthrough can begin only at the start.")));
    }
    std::string text;
    for (const Step& step : steps) {
        if (step.line.find_first_of("\r\n") != std::string::npos) {
            throw InputError(toStd(
                tr("A walkthrough cannot hold a text with a line break in it: %1").arg(toQt(inQuotes(step.line)))));
        }
        text += step.line + '\n';
    }
    return text;
}

std::size_t Route::insert(std::size_t position, std::string line) {
    std::vector<Step> added{{std::move(line)}};
    if (added.front().kind() == Step::Kind::Chance && position <= openingSize()) {
        added.insert(added.begin(), {endOfOpening});
    }
    steps.insert(steps.begin() + static_cast<std::ptrdiff_t>(position), added.begin(), added.end());
    return position + added.size();
}

void Route::remove(std::size_t step) {
    const auto isChance = [](const Step& each) { return each.kind() == Step::Kind::Chance; };
    const auto isRemark = [](const Step& each) { return each.kind() == Step::Kind::Remark; };
    const auto at = steps.begin() + static_cast<std::ptrdiff_t>(step);
    if (const auto next = std::find_if_not(at + 1, steps.end(), isRemark);
        step == openingSize() && next != steps.end() && isChance(*next)) {
        *at = {endOfOpening};
    } else {
        steps.erase(at);
    }
}

std::size_t Route::openingSize() const {
    const auto first =
        std::find_if(steps.begin(), steps.end(), [](const Step& step) { return step.kind() > Step::Kind::Chance; });
    return first - steps.begin();
}

std::size_t Route::restFrom(std::size_t position) const {
    position = std::min(position, steps.size());
    while (position < steps.size() && steps[position].kind() != Step::Kind::Move) {
        ++position;
    }
    return position;
}

std::optional<std::size_t> Route::lastMoveBefore(std::size_t position) const {
    while (position-- > 0) {
        if (steps[position].kind() == Step::Kind::Move) {
            return position;
        }
    }
    return std::nullopt;
}

std::size_t Route::movesBefore(std::size_t position) const {
    return std::count_if(steps.begin(), steps.begin() + static_cast<std::ptrdiff_t>(position),
                         [](const Step& step) { return step.kind() == Step::Kind::Move; });
}

} // namespace wend::playtest
