#pragma once

#include "player/controller/storage.h"

#include <optional>
#include <string>

namespace wend::controller {

/// Keeps the game that is under way, and the one that it replaced, in a storage that other windows may share. It
/// writes over no autosave that it has not seen.
class Autosave {
public:
    /// The storage must outlive it.
    explicit Autosave(Storage& storage) : storage_(storage) {}

    /// Nothing if there is none, or it cannot be read.
    std::optional<std::string> stored() const;
    /// Lets `write` replace this save.
    void acknowledge(std::optional<std::string> save);
    /// Finds out whether another window has written since.
    void lookForOthers();
    /// Gives false if it was overtaken, or failed. It never throws.
    bool write(const std::string& save);

    bool isOvertaken() const { return isOvertaken_; }
    /// The cause, which may be empty, if the last write failed.
    const std::optional<std::string>& failure() const { return failure_; }

    /// Makes a save the previous game. It is stored with the next write, and held in memory until that succeeds.
    void setAside(std::string save);
    bool hasPrevious() const;
    /// Throws what the storage does.
    std::string previous() const;

private:
    void writePrevious();

    Storage& storage_;
    std::optional<std::string> seen_;
    std::optional<std::string> unwrittenPrevious_;
    std::optional<std::string> failure_;
    bool isOvertaken_ = false;
};

} // namespace wend::controller
