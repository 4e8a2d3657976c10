#include "editor/export/releases/set_backs.h"

#include "player/support/files/qt_strings.h"
#include "runtime/saves/earlier_ids.h"
#include "runtime/saves/save_reader.h"
#include "runtime/saves/saved_state.h"

#include <QCoreApplication>

namespace wend {
namespace {

/// Compares what a save says with what is left of it once it is laid over this version.
class SetBacks {
    Q_DECLARE_TR_FUNCTIONS(Releases)

public:
    SetBacks(const Program& program, const Release& release, const ReleasedPlay::Save& save)
        : program_(program), release_(release), save_(save), saved_(SaveReader(save.contents, "")["state"]),
          restored_(program) {
        restoreState(restored_, saved_.json());
    }

    QStringList all() {
        checkLocation();
        checkCarried();
        checkVariables();
        checkValues("locations");
        checkValues("entities");
        checkAgenda();
        return found_;
    }

private:
    QString presentName(ThingId thing) const {
        const compiled::Thing& today = program_.thing(thing);
        return toQt(today.name.empty() ? today.id : today.name);
    }

    void checkLocation() {
        const std::string& id = saved_["location"].text();
        // Before the story has begun, a player is nowhere.
        if (!thingByEarlierId(program_, id)) {
            found_ << tr("“%1” is gone, so they are back at “%2”.")
                          .arg(release_.nameOf(id), presentName(restored_.here()));
        }
    }

    void checkCarried() {
        for (const std::string& id : save_.carried) {
            const ThingId thing = thingByEarlierId(program_, id).value_or(none);
            if (!program_.isEntity(thing)) {
                found_ << tr("They lose “%1”, which is no longer in the game.").arg(release_.nameOf(id));
            } else if (!restored_.isHeldBy(thing, program_.protagonist())) {
                found_ << tr("They no longer carry “%1”.").arg(presentName(thing));
            }
        }
    }

    bool isKept(Index stored, const SaveReader& value) const {
        return stored != none && restored_.stored(stored).kind() == value.value().kind();
    }

    void checkVariables() {
        for (const auto& [id, value] : saved_.members("variables")) {
            const Index variable = findByEarlierId(program_, model::Collection::Variables, id);
            if (variable == none) {
                found_ << tr("“%1” is no longer in the game, so what they did to it is forgotten.")
                              .arg(release_.nameOf(id));
            } else if (!isKept(variable, value)) {
                found_ << tr("“%1” now holds another type of value, so it starts afresh.").arg(release_.nameOf(id));
            }
        }
    }

    void checkValues(std::string_view collection) {
        for (const auto& [id, entry] : saved_.members(collection)) {
            const ThingId owner = thingByEarlierId(program_, id).value_or(none);
            for (const auto& [name, value] : entry.members("values")) {
                if (owner != none && !isKept(program_.thing(owner).stored(program_.findValueName(name)), value)) {
                    found_ << tr("The value “%1” of “%2” is forgotten.").arg(toQt(name), presentName(owner));
                }
            }
        }
    }

    void checkAgenda() {
        const Agenda& agenda = restored_.agenda();
        if (saved_.has("open") && !agenda.open) {
            found_ << (saved_["open"].has("dialogue") ? tr("Their conversation breaks off, since part of it is gone.")
                                                      : tr("Their fight breaks off, since the foe is gone."));
        } else if (agenda.open && saved_["open"].has("then") && agenda.open->then.anchor == none) {
            found_ << tr("What was to follow their conversation or fight never happens.");
        }
        if (agenda.questions.size() < saved_.items("questions").size()) {
            found_ << tr("The question that they were being asked is gone.");
        }
        if (agenda.timers.size() < saved_.items("timers").size() ||
            agenda.queued.size() < saved_.items("queued").size()) {
            found_ << tr("Something that was to happen later never does.");
        }
    }

    const Program& program_;
    const Release& release_;
    const ReleasedPlay::Save& save_;
    const SaveReader saved_;
    World restored_;
    QStringList found_;
};

} // namespace

QStringList setBacksOf(const Program& program, const Release& release, const ReleasedPlay::Save& save) {
    return SetBacks(program, release, save).all();
}

} // namespace wend
