#pragma once

#include "editor/document/address.h"

#include <QFuture>

#include <map>
#include <unordered_map>
#include <unordered_set>

namespace wend {

/// Which records mention each id. It is built off the UI thread, and catches up with edits only when it is asked, so
/// neither opening nor typing pays for it.
class MentionIndex {
public:
    /// The records are in the order of their keys.
    void rebuild(std::vector<model::Record> records);
    void noteChange(RecordKey key, const model::Record& before, const model::Record& after);
    std::vector<RecordKey> mentioning(const std::string& id);

private:
    using Mentions = std::unordered_map<std::string, std::unordered_set<RecordKey>>;

    QFuture<std::shared_ptr<Mentions>> mentions_;
    /// For each changed record, the one that was indexed and the one that is there now.
    std::map<RecordKey, std::pair<model::Record, model::Record>> stale_;
};

} // namespace wend
