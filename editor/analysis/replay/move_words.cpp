#include "editor/analysis/replay/move_words.h"

#include "editor/analysis/replay/facts.h"
#include "player/support/files/qt_strings.h"
#include "runtime/base/strings.h"
#include "runtime/program/program.h"
#include "runtime/state/move.h"

#include <QCoreApplication>
#include <QStringList>

#include <algorithm>
#include <optional>
#include <vector>

namespace wend::playtest {
namespace {

struct MoveWords {
    Q_DECLARE_TR_FUNCTIONS(MoveWords)
};

QString spacedOut(std::string_view id) {
    return toQt(id).replace('_', ' ');
}

QString plainLabelOf(const compiled::Option& option) {
    if (!option.label) {
        return spacedOut(option.id);
    }
    QString words;
    for (const compiled::Piece& piece : option.label->pieces) {
        const bool varies = !piece.expressions.empty() || !piece.branches.empty();
        words += varies ? QString(u'…') : toQt(piece.words);
    }
    return words;
}

/// An id can be that of many exits or choices. If their labels differ, the id's own words have to do.
QString labelOfWay(const Program& program, Verb verb, std::string_view id) {
    QStringList labels;
    const auto look = [&](const auto& options) {
        for (const compiled::Option& option : options) {
            if (option.id == id) {
                labels << plainLabelOf(option);
            }
        }
    };
    for (std::size_t i = 0; verb == Verb::Go && i < program.locations.size(); ++i) {
        look(program.locations[i].exits);
    }
    for (std::size_t i = 0; verb == Verb::Say && i < program.dialogues.size(); ++i) {
        for (const compiled::Node& node : program.dialogues[i].nodes) {
            look(node.choices);
        }
    }
    labels.removeDuplicates();
    return labels.size() == 1 ? labels.front() : spacedOut(id);
}

QString labelOfAction(const Program& program, std::string_view ownerId, std::string_view id) {
    const ThingId owner = ownerId == "protagonist" ? program.protagonist() : program.findThing(ownerId);
    if (owner == none) {
        return spacedOut(id);
    }
    const std::vector<const compiled::Action*>& actions = program.thing(owner).actions;
    const auto found = std::ranges::find(actions, id, &compiled::Action::id);
    if (found == actions.end()) {
        return spacedOut(id);
    }
    const compiled::Ability* ability = (*found)->ability;
    if (ability && ability->target != none && ability->aim == Aim::OneFoe) {
        // Each encounter has a move with this id.
        const QString number = toQt(id).section('_', -1);
        return ability->isAttack ? MoveWords::tr("Attack foe %1").arg(number)
                                 : MoveWords::tr("%1 (foe %2)").arg(plainLabelOf(**found), number);
    }
    const QString label = plainLabelOf(**found);
    return program.isEntity(owner) ? nameOfPlace(program, owner) + ": " + label : label;
}

} // namespace

QString wordsForMove(const Program& program, std::string_view line) {
    const std::vector<std::string_view> parts = words(line);
    const std::optional<Verb> verb = parts.empty() ? std::nullopt : wordIn<Verb>(verbNames, parts.front());
    if (!verb || verb == Verb::Answer) {
        return toQt(line);
    }
    if ((verb == Verb::Go || verb == Verb::Say) && parts.size() == 2) {
        return labelOfWay(program, *verb, parts[1]);
    }
    if (verb == Verb::Do && parts.size() > 2) {
        return labelOfAction(program, parts[1], parts[2]);
    }
    QString text = toQt(parts.front());
    text[0] = text[0].toUpper();
    if (parts.size() > 1) {
        const ThingId thing = program.findThing(parts[1]);
        text += ' ' + (thing == none ? spacedOut(parts[1]) : nameOfPlace(program, thing));
    }
    return text;
}

QString wordsForAbsence(const Session& session, std::string_view line) {
    const Screen& screen = session.screen();
    const std::optional<Verb> verb = wordIn<Verb>(verbNames, splitFirstWord(line).first);
    const bool isOffered = std::ranges::count(screen.moves, line, &Offer::id) > 0;
    if (!verb || isOffered || (verb == Verb::Answer && screen.mode == Mode::Question)) {
        return {};
    }
    switch (screen.mode) {
    case Mode::Ended: return MoveWords::tr("the game is over");
    case Mode::Question: return MoveWords::tr("a question waits for its answer");
    case Mode::Overloaded: return MoveWords::tr("the player carries too much");
    case Mode::Combat: return MoveWords::tr("a fight is on, which has no such move");
    case Mode::Dialogue: return MoveWords::tr("a talk is on, which has no such choice here");
    case Mode::Explore: break;
    }
    return MoveWords::tr("there is no such move in %1 just now").arg(toQt(screen.locationName));
}

} // namespace wend::playtest
