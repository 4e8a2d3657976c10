#pragma once

#include "editor/import/common/draft/ids.h"
#include "editor/import/common/draft/imported.h"
#include "editor/import/common/draft/media.h"
#include "editor/import/common/draft/writing.h"

#include <unordered_set>

namespace wend::importing {

/// A project that a converter is writing, with the report on it.
class Draft {
public:
    /// `host` is the game that it will be added to, if any, whose ids it keeps clear of.
    explicit Draft(const model::Game* host = nullptr);

    model::Header& header() { return *header_; }
    Ids& ids() { return ids_; }
    Imported& result() { return result_; }
    Media& media() { return media_; }

    /// The record stays where it is, and can be changed until `finish`.
    template <class T>
    T& add(model::Collection collection, const std::string& id) {
        const auto record = std::make_shared<T>();
        record->id = id;
        result_.project.game.records(collection).push_back(record);
        records_[id] = record.get();
        return *record;
    }

    model::Variable& addVariable(std::string_view name, Json value);
    /// The same, but it stands for the host's variable of that id if that is of the same type.
    model::Variable& shareVariable(const std::string& id, Json value);
    void removeVariable(const std::string& id);
    /// The id of the one ending, which is made when it is first asked for.
    const std::string& ending();

    /// Lists a case, and keeps its source in the notes of `holder`. The same case in the same place counts once.
    void report(model::Element& holder, Case found);

    /// The same for the game as a whole.
    void report(Case::Kind kind, const std::string& message, const std::string& source = {});
    /// A case about the game's links that is also among the warnings.
    void warn(const std::string& message, const std::string& source = {});

    /// Leaves a game with no errors: whatever the checker refuses is moved to the notes, and reported. After this,
    /// only notes may change.
    void removeErrors();
    /// Removes errors, if that is still to do.
    Imported finish();

private:
    void mend(const std::string& place, const std::string& message);

    const model::Game* host_;
    Ids ids_;
    Imported result_;
    Media media_{result_.project.companions};
    std::shared_ptr<model::Header> header_ = std::make_shared<model::Header>();
    std::unordered_map<std::string, model::Element*> records_;
    std::unordered_set<std::string> reported_;
    std::string ending_;
    bool hasNoErrors_ = false;
};

/// Other tools draw smaller cards. This enlarges the whole arrangement by the least that gives ours room, to at most
/// twice its size.
void spreadOut(const std::vector<model::Location*>& locations);

} // namespace wend::importing
