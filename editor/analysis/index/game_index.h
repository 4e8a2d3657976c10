#pragma once

#include "editor/analysis/index/game_place.h"
#include "runtime/search/direct_writes.h"

#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace wend {

/// An effect, with who `self` and `other` are when it runs.
struct ScopedEffect {
    const compiled::Effect* effect = nullptr;
    Scope scope;
};

/// Something that effects are run from.
struct Origin {
    enum class Kind : std::uint8_t {
        /// A location, an entity or the protagonist: its actions, its exits and its dialogue.
        Thing,
        Rule,
        Setup,
        /// A dialogue that no thing and no rule starts.
        Dialogue,
        /// The actions of all kinds, and all routines, as they are written.
        Definitions,
    };
    Kind kind = Kind::Thing;
    Index index = none;

    /// The other two hold what may never run, and nobody is `self` in them.
    bool isPlayed() const { return kind == Kind::Thing || kind == Kind::Rule || kind == Kind::Setup; }
};

/// Something that changes a part of the state by itself: an effect, an exit, or an entity's built-in move or role.
struct Writer {
    const compiled::Effect* effect = nullptr;
    const compiled::Exit* exit = nullptr;
    /// For a built-in move or a role, `self` is the entity.
    Scope scope;
    std::optional<Verb> verb;
    bool isPlayed = true;

    GamePlace place(const Program& program) const;
};

/// A formula or a text that reads a variable.
struct Reader {
    /// Null for a text.
    const compiled::Formula* formula = nullptr;
    /// As `attacker.skill` does, and not by its id.
    bool isThroughOwner = false;
};

/// Who runs what, and who reads and writes what, for a whole game. It is the one walk over a game's scripts that the
/// warnings, the map's dashed lines, Why not? and the prover share, and it takes what each piece changes from
/// `directWritesOf`. It also serves for a game with errors. The program must outlive it.
class GameIndex {
public:
    /// Who `other` is taken to be in an action that many things can be used in.
    enum class Others : std::uint8_t {
        Anyone,
        /// Each thing that fits, in turn. This is exact, and can multiply the size of the index by their number.
        Each,
    };
    struct Script {
        Origin origin;
        /// In the order written, with each routine and dialogue after the effect that first leads to it.
        std::vector<ScopedEffect> effects;
    };

    explicit GameIndex(const Program& program, Others others = Others::Anyone);

    const Program& program() const { return program_; }
    /// One for each origin that has any effect.
    const std::vector<Script>& scripts() const { return scripts_; }

    /// Sorted by resource, in which `anyIndex` stands for every thing.
    const std::vector<std::pair<Resource, Writer>>& writes() const { return writes_; }
    /// With those that may never run, and with an effect once for each scope that it runs in.
    std::vector<Writer> writersOf(Resource resource) const;
    /// Those that play can run, each once.
    std::vector<Writer> playedWritersOf(std::span<const Resource> resources) const;
    bool isWrittenInPlay(Resource resource) const;

    /// The target of an effect is no reading of it.
    const std::vector<Reader>& readersOf(Index variable) const { return readers_[variable]; }

private:
    using Writes = std::span<const std::pair<Resource, Writer>>;

    void addScripts(Others others);
    void addWrites();
    void addReaders();
    Writes writesTo(Resource resource) const;

    const Program& program_;
    std::vector<Script> scripts_;
    std::vector<std::pair<Resource, Writer>> writes_;
    std::vector<std::vector<Reader>> readers_;
};

} // namespace wend
