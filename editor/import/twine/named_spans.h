#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

namespace wend::importing::twine {

/// The named parts of one page. A macro may change one before or after it is written, so each stands in the text as a
/// placeholder until the whole passage is known.
class NamedSpans {
public:
    struct NamedSpan {
        /// The value that says which replacement shows; 0 for what was there first. Empty if nothing replaces it.
        std::string state;
        std::vector<std::string> replacements;
        /// The value that counts how often it has been replaced. Empty unless something also adds to it.
        std::string version;
        std::string before;
        std::string after;
        /// The move that a click on it makes.
        std::string move;
        /// For each place where it stands, the condition under which it shows.
        std::vector<std::string> conditions;
    };

    NamedSpan& operator[](const std::string& name) { return spans_[name]; }

    std::string placeholder(const std::string& name, std::string contents);
    std::string filledIn(std::string_view markup);
    /// Adds to a move's condition that the span shows somewhere, unless it always does or is not in the passage.
    void requireShown(const std::string& name, std::string& condition);

private:
    std::map<std::string, NamedSpan> spans_;
    std::vector<std::pair<std::string, std::string>> placeholders_;
    std::set<std::string> filling_;
};

} // namespace wend::importing::twine
