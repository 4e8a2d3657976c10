#pragma once

#include "runtime/program/program.h"

namespace wend {

/// Keeps track of where in the game a pass of the compiler is, and files problems, places and anchors under that.
class Trail {
public:
    /// Takes its step back when it goes out of scope.
    class [[nodiscard]] Step {
    public:
        explicit Step(Trail& trail) : trail_(trail) {}
        Step(const Step&) = delete;
        Step& operator=(const Step&) = delete;
        ~Step();

    private:
        Trail& trail_;
    };

    explicit Trail(Program& program) : program_(program) {}

    Step enter(std::string_view key);
    Step enter(std::string_view key, const model::Element& element, std::size_t index);
    Step enter(model::Collection collection, std::size_t index);

    const std::string& path() const { return path_; }
    compiled::Place place() { return keep(path_); }
    compiled::Place placeOfField(std::string_view key);

    void error(std::string code, Complaint complaint, std::optional<std::size_t> column = {});
    void warning(std::string code, Complaint complaint);
    /// For a message that cannot be translated.
    void error(std::string code, std::string message, std::optional<std::size_t> column = {});
    void warning(std::string code, std::string message);
    /// Whether so many problems have been filed that searching for "did you mean" would slow the check down.
    bool isFlooded() const { return program_.problems.size() > 200; }

    Index anchor(Index ordinal = none);
    /// An effect's ordinal counts within the nearest element that has an id, as format 1 saves do.
    Index anchor(const compiled::Effect& effect);

private:
    struct Level {
        std::size_t length = 0;
        bool identified = true;
        Index waitingEffects = 0;
    };

    void append(std::string_view step);
    compiled::Place keep(std::string_view path);

    Program& program_;
    std::string path_;
    std::vector<Level> levels_{Level()};
};

} // namespace wend
