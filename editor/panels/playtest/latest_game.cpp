#include "editor/panels/playtest/latest_game.h"

#include "editor/analysis/lint/check.h"
#include "editor/project/translation_files.h"
#include "runtime/base/input_error.h"
#include "runtime/program/program.h"
#include "runtime/translation/languages.h"

#include <utility>

namespace wend::playtest {
namespace {

bool hasChild(const model::Element& owner, const model::Field& list, const std::string& id) {
    for (std::size_t i = 0; i < list.count(owner); ++i) {
        if (list.child(owner, i).id == id) {
            return true;
        }
    }
    return false;
}

/// `was` is not enough: the stand-in id of something new leaves no trace when it is named, nor does an undone rename.
void noteRenames(Renames& renames, std::string& place, const model::Element& before, const model::Element& after) {
    // One string grows and shrinks, since each key typed in a long dialogue comes through here for every line.
    const std::size_t ownLength = place.size();
    for (const model::Field& field : after.table().fields) {
        const std::size_t count = field.children ? field.count(after) : 0;
        if (count == 0 || field.key == "effects" || field.count(before) != count) {
            continue;
        }
        place.append(ownLength == 0 ? "" : "/").append(field.key);
        const std::size_t listLength = place.size();
        for (std::size_t i = 0; i < count; ++i) {
            const model::Element& old = field.child(before, i);
            const model::Element& now = field.child(after, i);
            if (&old.table() != &now.table()) {
                continue;
            }
            if (old.id != now.id && !hasChild(after, field, old.id)) {
                renames[place + '/' + old.id] = now.id;
            }
            noteRenames(renames, now.id.empty() ? place : place.append("/").append(now.id), old, now);
            place.resize(listLength);
        }
        place.resize(ownLength);
    }
}

/// A translation that has gone, or is damaged, leaves the game as it is written.
std::shared_ptr<const Program> compileIn(const model::Game& game, const Sidecars& sidecars,
                                         const std::string& language) {
    if (language.empty()) {
        return Program::compile(game);
    }
    std::shared_ptr<const Program> written = Program::compile(withTranslations(game, sidecars));
    try {
        return translation::inLanguage(written, language);
    } catch (const InputError&) {
        return written;
    }
}

} // namespace

LatestGame::LatestGame(Document& document, Diagnostics& diagnostics) : document_(document) {
    connect(&document, &Document::changed, this, &LatestGame::takeIn);
    connect(&document, &Document::replaced, this, [this] {
        releaseOffThread(std::exchange(program_, {}));
        error_.reset();
        renames_.clear();
        language_.clear();
        job_.abandon();
        ++revision_;
    });
    connect(&diagnostics, &Diagnostics::checked, this, [this, &diagnostics] {
        if (diagnostics.program() && !isFollowing_ && language_.empty() && compiledRevision_ != revision_) {
            adoptCurrent(diagnostics.program());
        }
    });
}

void LatestGame::takeIn(const Change& change) {
    for (const Change::Record& record : change.records) {
        if (!record.before || !record.after || change.reworded) {
            continue;
        }
        const auto collection = document_.project().collectionOf(record.key);
        const std::string list = collection ? std::string(nameIn(model::collectionKeys, *collection)) + '/' : "";
        if (record.before->id != record.after->id) {
            renames_[list + record.before->id] = record.after->id;
        }
        std::string place = list + record.after->id;
        noteRenames(renames_, place, *record.before, *record.after);
    }
    if (!change.records.empty() || (change.touchesSidecars && !language_.empty())) {
        ++revision_;
        startCompiling();
    }
}

void LatestGame::startCompiling() {
    if (!isFollowing_) {
        return;
    }
    const auto compile = [game = document_.project().game(), sidecars = document_.project().sidecars(),
                          language = language_] { return compileIn(game, *sidecars, language); };
    const auto take = [this, revision = revision_](std::shared_ptr<const Program> program) {
        adopt(std::move(program), revision);
        Q_EMIT compiled();
    };
    // A version that is a few keys behind is still worth showing.
    job_.startNext(BackgroundJob::computing(compile, take));
}

void LatestGame::setLanguage(std::string tag) {
    if (tag != language_) {
        language_ = std::move(tag);
        ++revision_;
    }
}

void LatestGame::catchUp() {
    if (compiledRevision_ != revision_) {
        adoptCurrent(compileIn(document_.project().game(), *document_.project().sidecars(), language_));
    }
}

void LatestGame::adoptCurrent(std::shared_ptr<const Program> program) {
    job_.abandon();
    adopt(std::move(program), revision_);
}

void LatestGame::adopt(std::shared_ptr<const Program> program, int revision) {
    compiledRevision_ = revision;
    error_ = obstacleToPlay(program);
    if (!error_) {
        std::swap(program_, program);
    }
    releaseOffThread(std::move(program));
}

} // namespace wend::playtest
