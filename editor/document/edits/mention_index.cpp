#include "editor/document/edits/mention_index.h"

#include "runtime/model/references.h"

#include <QtConcurrentRun>

namespace wend {

void MentionIndex::rebuild(std::vector<model::Record> records) {
    stale_.clear();
    mentions_ = QtConcurrent::run([records = std::move(records)] {
        auto mentions = std::make_shared<Mentions>();
        for (RecordKey key = 0; key < std::ssize(records); ++key) {
            model::forEachMention(*records[key],
                                  [&](std::string_view id) { (*mentions)[std::string(id)].insert(key); });
        }
        return mentions;
    });
}

void MentionIndex::noteChange(RecordKey key, const model::Record& before, const model::Record& after) {
    stale_.try_emplace(key, Stale{before, nullptr}).first->second.current = after;
}

std::vector<RecordKey> MentionIndex::mentioning(const std::string& id) {
    Mentions& mentions = *mentions_.result();
    for (const auto& [changed, records] : std::exchange(stale_, {})) {
        const RecordKey key = changed;
        if (records.indexed) {
            model::forEachMention(*records.indexed,
                                  [&](std::string_view old) { mentions[std::string(old)].erase(key); });
        }
        if (records.current) {
            model::forEachMention(*records.current,
                                  [&](std::string_view now) { mentions[std::string(now)].insert(key); });
        }
    }
    const auto found = mentions.find(id);
    std::vector<RecordKey> keys;
    if (found != mentions.end()) {
        keys.assign(found->second.begin(), found->second.end());
        std::sort(keys.begin(), keys.end());
    }
    return keys;
}

} // namespace wend
