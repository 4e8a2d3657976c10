#pragma once

#include "editor/document/edits/address.h"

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
    /// Each list is in order, with no key twice.
    using Mentions = std::unordered_map<std::string, std::vector<RecordKey>>;

    /// Either is null where there was, or is, no record.
    struct Stale {
        model::Record indexed;
        model::Record current;
    };

    void catchUp(Mentions& mentions);

    QFuture<std::shared_ptr<Mentions>> mentions_;
    /// The records that have changed since the index last caught up.
    std::map<RecordKey, Stale> stale_;
};

} // namespace wend
