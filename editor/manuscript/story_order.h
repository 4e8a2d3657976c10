#pragma once

#include "runtime/model/game.h"

#include <QString>

#include <optional>
#include <unordered_map>

namespace wend::manuscript {

/// Where a record is in a game. With no collection it is the header.
struct RecordPlace {
    std::optional<model::Collection> collection;
    std::size_t index = 0;

    const model::Element& in(const model::Game& game) const;
};

/// The records of a game by their ids. The game must outlive it.
class RecordIndex {
public:
    explicit RecordIndex(const model::Game& game);

    const model::Game& game() const { return game_; }
    std::optional<std::size_t> find(model::Collection collection, std::string_view id) const;
    /// What the record with this id is called; empty if there is none.
    QString nameOf(model::Collection collection, std::string_view id) const;

private:
    const model::Game& game_;
    std::array<std::unordered_map<std::string_view, std::size_t>, model::collectionKeys.size()> byId_;
};

/// One heading of the manuscript, with the texts of one record under it.
struct Section {
    enum class Kind : std::uint8_t {
        /// The header's title and introduction.
        Opening,
        Record,
        /// A heading over other sections, such as "Endings". It has no texts.
        Part,
        /// The rest of the header: the protagonist and the game's own wording.
        Appendix,
    };

    Kind kind = Kind::Record;
    RecordPlace place;
    QString title;
    /// A section holds the deeper ones that follow it.
    int depth = 0;
};

/// The opening, and then the locations from the start on. One that several ways lead to comes after all of them, and
/// a region's stay together. Each is followed by what is in it and the dialogues held there. Then come the endings,
/// and all that has no place. In a story, whose author arranges the scenes, they stand as in the outline.
std::vector<Section> sectionsOf(const RecordIndex& records);

/// The positions of a dialogue's lines, in the same order from its start.
std::vector<std::size_t> linesInStoryOrder(const model::Dialogue& dialogue);

} // namespace wend::manuscript
