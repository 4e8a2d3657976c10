#include "player/controller/autosave.h"

#include "runtime/base/input_error.h"

#include <utility>

namespace wend::controller {

std::optional<std::string> Autosave::stored() const {
    try {
        return storage_.read(Slot::autosave());
    } catch (const InputError&) {
        return std::nullopt;
    }
}

void Autosave::acknowledge(std::optional<std::string> save) {
    seen_ = std::move(save);
    isOvertaken_ = false;
}

void Autosave::lookForOthers() {
    const std::optional<std::string> now = stored();
    isOvertaken_ = now && now != seen_;
}

bool Autosave::write(const std::string& save) {
    lookForOthers();
    // Two windows that have made the same moves have nothing to disagree about.
    if (isOvertaken_ && stored() != save) {
        return false;
    }
    writePrevious();
    try {
        storage_.write(Slot::autosave(), save);
    } catch (const InputError& error) {
        failure_ = error.what();
        return false;
    }
    failure_.reset();
    acknowledge(save);
    return true;
}

void Autosave::writePrevious() {
    try {
        if (unwrittenPrevious_) {
            storage_.write(Slot::previous(), *unwrittenPrevious_);
            unwrittenPrevious_.reset();
        }
    } catch (const InputError&) {
        // There may still be room for the game that is under way, which matters more.
        return;
    }
}

void Autosave::setAside(std::string save) {
    unwrittenPrevious_ = std::move(save);
}

bool Autosave::hasPrevious() const {
    return unwrittenPrevious_ || storage_.contains(Slot::previous());
}

std::string Autosave::previous() const {
    return unwrittenPrevious_ ? *unwrittenPrevious_ : storage_.read(Slot::previous());
}

} // namespace wend::controller
