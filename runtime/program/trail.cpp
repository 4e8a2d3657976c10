#include "runtime/program/trail.h"

#include <algorithm>

namespace wend {

Trail::Step::~Step() {
    trail_.levels_.pop_back();
    trail_.path_.resize(trail_.levels_.back().length);
}

void Trail::append(std::string_view step) {
    if (!path_.empty()) {
        path_ += '/';
    }
    path_ += step;
}

Trail::Step Trail::enter(std::string_view key) {
    append(key);
    levels_.push_back({path_.size(), false});
    return Step(*this);
}

Trail::Step Trail::enter(std::string_view key, const model::Element& element, std::size_t index) {
    append(key);
    append(model::placeStep(element, index));
    levels_.push_back({path_.size(), !element.id.empty()});
    return Step(*this);
}

Trail::Step Trail::enter(model::Collection collection, std::size_t index) {
    return enter(nameIn(model::collectionKeys, collection), *program_.source.records(collection)[index], index);
}

compiled::Place Trail::keep(std::string_view path) {
    const compiled::Place place{static_cast<std::uint32_t>(program_.placeNames.size()),
                                static_cast<std::uint32_t>(path.size())};
    program_.placeNames += path;
    return place;
}

compiled::Place Trail::placeOfField(std::string_view key) {
    const Step step = enter(key);
    return place();
}

void Trail::error(std::string code, Complaint complaint, std::optional<std::size_t> column) {
    program_.problems.push_back(Problem::of(Severity::Error, std::move(code), path_, std::move(complaint), column));
}

void Trail::warning(std::string code, Complaint complaint) {
    program_.problems.push_back(Problem::of(Severity::Warning, std::move(code), path_, std::move(complaint)));
}

void Trail::error(std::string code, std::string message, std::optional<std::size_t> column) {
    error(std::move(code), Translatable{.text = std::move(message)}, column);
}

void Trail::warning(std::string code, std::string message) {
    warning(std::move(code), Translatable{.text = std::move(message)});
}

Index Trail::anchor(Index ordinal) {
    program_.anchors.push_back({place(), ordinal, nullptr});
    return static_cast<Index>(program_.anchors.size() - 1);
}

Index Trail::anchor(const compiled::Effect& effect) {
    Level& owner = *std::find_if(levels_.rbegin(), levels_.rend(), [](const Level& level) { return level.identified; });
    program_.anchors.push_back(
        {keep(std::string_view(path_).substr(0, owner.length)), owner.waitingEffects++, &effect});
    return static_cast<Index>(program_.anchors.size() - 1);
}

} // namespace wend
