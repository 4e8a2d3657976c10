#pragma once

#include "runtime/model/elements.h"

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace wend::controller {

/// Where one save of a game is kept.
struct Slot {
    enum class Kind : std::uint8_t { Autosave, Named, Trophies, Previous };

    static Slot autosave() { return {Kind::Autosave, {}}; }
    /// No save, but what the reader has earned in any play.
    static Slot trophies() { return {Kind::Trophies, {}}; }
    /// The game that the present one replaced.
    static Slot previous() { return {Kind::Previous, {}}; }
    static Slot named(std::string name) { return {Kind::Named, std::move(name)}; }

    Kind kind = Kind::Autosave;
    /// The reader's own words, so it may hold any character.
    std::string name;
};

struct NamedSave {
    std::string name;
    /// When it was written, in milliseconds since 1970; 0 if that is not known.
    std::int64_t time = 0;

    bool operator==(const NamedSave&) const = default;
};

/// Keeps one game's saves: in a folder, say, or in a browser. Each front end supplies one.
/// What fails throws InputError with the cause, or with an empty message if the cause is not known.
class Storage {
public:
    virtual ~Storage() = default;

    virtual bool contains(const Slot& slot) const = 0;
    virtual std::string read(const Slot& slot) const = 0;
    /// Leaves either the old save or the new one, whole.
    virtual void write(const Slot& slot, const std::string& save) = 0;
    virtual void remove(const Slot& slot) = 0;
    /// In any order.
    virtual std::vector<NamedSave> namedSaves() const = 0;
    /// What a message about a slot's save calls it. It may be empty.
    virtual std::string describe(const Slot& slot) const { return slot.name; }
};

/// For a front end that keeps nothing between runs. It has no clock, so it knows no times.
class MemoryStorage : public Storage {
public:
    bool contains(const Slot& slot) const override;
    std::string read(const Slot& slot) const override;
    void write(const Slot& slot, const std::string& save) override;
    void remove(const Slot& slot) override;
    std::vector<NamedSave> namedSaves() const override;

private:
    std::map<std::pair<Slot::Kind, std::string>, std::string> saves_;
};

/// Tells one game's storage from another's: by the IFID, or by the title of a game that has none. Readers' saves lie
/// under this key, so the way it is made must never change.
std::string storageKey(const model::Header& game);

} // namespace wend::controller
