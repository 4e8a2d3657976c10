#include "player/controller/status.h"

#include "runtime/program/program.h"
#include "runtime/state/state.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace wend::reading {
namespace {

Gauge meter(std::string_view name, double value, double least, double most) {
    // A sum of tenths is seldom exact.
    value = std::round(value * 100) / 100;
    if (most <= least) {
        return {std::string(name), formatNumber(value), {}};
    }
    return {std::string(name), formatNumber(value) + " / " + formatNumber(most),
            std::clamp((value - least) / (most - least), 0.0, 1.0)};
}

Gauge gaugeOf(const Stat& stat) {
    if (stat.max && stat.value.is(Value::Kind::Number)) {
        Gauge gauge = meter(stat.name, stat.value.number(), stat.min.value_or(0), *stat.max);
        gauge.text = gauge.share ? stat.text + " / " + formatNumber(*stat.max) : stat.text;
        return gauge;
    }
    return {std::string(stat.name), stat.text, {}};
}

/// Health counts in a combat even where it is no shown stat. With no maximum, it is measured against its first value.
std::optional<Gauge> ownHealth(const Session& session) {
    const Program& program = session.program();
    if (program.health == none) {
        return std::nullopt;
    }
    const compiled::Variable& variable = program.variables[program.health];
    try {
        const double value = session.evaluate(variable.id).number();
        const double most = variable.max
                                ? session.evaluate(program.source.variables()[program.health].max.text).number()
                                : std::max(value, program.initialValues[program.health].number());
        return meter(variable.name, value, 0, most);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

const ThingView* findThing(const Screen& screen, std::string_view id) {
    for (const std::vector<ThingView>* things : {&screen.here, &screen.inventory}) {
        for (const ThingView& thing : *things) {
            if (thing.id == id) {
                return &thing;
            }
        }
    }
    return nullptr;
}

std::vector<Figure> figuresOf(const Session& session) {
    const Screen& screen = session.screen();
    if (screen.mode == Mode::Combat && screen.foe) {
        const std::optional<Gauge> own = ownHealth(session);
        Figure foe{std::string(screen.foe->name), screen.foe->image, {}};
        if (screen.foe->health) {
            foe.health = meter(own ? own->name : "", *screen.foe->health, 0, screen.foe->fullHealth);
        }
        const std::string& name = session.program().protagonistThing.name;
        return {{name.empty() ? session.wording(Message::You) : name, {}, own}, foe};
    }
    if (screen.speaker) {
        return {{std::string(screen.speaker->name), screen.speaker->image, {}}};
    }
    if (screen.mode == Mode::Explore && screen.interactions.size() > 1) {
        const ThingView* thing = findThing(screen, screen.interactions.back().id);
        return {{screen.interactions.back().title, thing ? thing->image : "", {}}};
    }
    return {};
}

} // namespace

Status statusOf(const Session& session) {
    const Screen& screen = session.screen();
    Status status;
    for (const Stat& stat : screen.stats) {
        status.stats.push_back(gaugeOf(stat));
    }
    for (const SlotView& slot : screen.slots) {
        std::string names;
        for (const std::string_view id : slot.things) {
            const ThingView* thing = findThing(screen, id);
            names += names.empty() ? "" : ", ";
            names += thing ? thing->name : session.program().thing(session.program().findThing(id)).name;
        }
        status.slots.push_back(
            {std::string(slot.name), names.empty() ? session.wording(Message::EmptySlot) : names, {}});
    }
    if (screen.capacity) {
        status.load = meter(session.wording(Message::Carrying), screen.load, 0, *screen.capacity);
    }
    status.figures = figuresOf(session);
    return status;
}

std::vector<MenuItem> menuOf(const Session& session) {
    if (session.screen().mode != Mode::Question || wantsTyping(session.screen())) {
        return session.menu();
    }
    return {{MenuItem::Kind::Move, session.wording(Message::Yes), "answer true", {}},
            {MenuItem::Kind::Move, session.wording(Message::No), "answer false", {}}};
}

bool wantsTyping(const Screen& screen) {
    return screen.mode == Mode::Question && screen.answerKind != Value::Kind::Boolean;
}

std::string verdictOf(const Session& session) {
    const std::optional<EndingView>& ending = session.screen().ending;
    std::string verdict;
    if (ending && ending->outcome != Outcome::Neutral) {
        verdict = session.wording(ending->outcome == Outcome::Win ? Message::Won : Message::Lost) + " · ";
    }
    return verdict + session.wording(Message::Turns) + ": " +
           std::to_string(session.state().cells[State::at(Global::Turn)]);
}

std::string closingWordsOf(const Session& session) {
    const std::optional<EndingView>& ending = session.screen().ending;
    const std::string words = session.wording(Message::TheEnd);
    return ending && ending->name != words ? words : "";
}

const Paragraph* lastHeadingOfHere(const std::vector<Exchange>& story, const Screen& screen) {
    const Paragraph* found = nullptr;
    const std::string description = "locations/" + std::string(screen.location) + "/description";
    for (const Exchange& exchange : story) {
        const std::string_view text = exchange.passage.text;
        bool isUnderWay = false;
        for (const Paragraph& paragraph : exchange.passage.paragraphs) {
            if (paragraph.role == Role::Heading) {
                const bool namesHere =
                    text.substr(paragraph.begin, paragraph.end - paragraph.begin) == screen.locationName;
                found = namesHere ? &paragraph : nullptr;
            } else if (paragraph.source == description && !isUnderWay) {
                // In a game without headings, the description's first paragraph stands in.
                found = &paragraph;
            }
            isUnderWay = paragraph.role == Role::Heading || paragraph.source == description;
        }
    }
    return found;
}

std::string transcriptOf(Session& session) {
    const model::Header& game = *session.program().source.header;
    std::string text;
    const auto add = [&text](const std::string& part) {
        if (!part.empty()) {
            text += (text.empty() ? "" : "\n") + part + '\n';
        }
    };
    add(game.title);
    add(game.author);
    for (const Exchange& exchange : session.transcript(std::numeric_limits<std::size_t>::max())) {
        add(exchange.chosen.empty() ? "" : "> " + exchange.chosen);
        add(exchange.passage.text);
    }
    return text;
}

} // namespace wend::reading
