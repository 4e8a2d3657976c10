#include "editor/document/edits/mention_index.h"

#include "runtime/model/references.h"

#include <QtConcurrentRun>

#include <algorithm>

namespace wend {

void MentionIndex::rebuild(std::vector<model::Record> records) {
    stale_.clear();
    mentions_ = QtConcurrent::run([records = std::move(records)] {
        auto mentions = std::make_shared<Mentions>();
        mentions->reserve(records.size());
        for (RecordKey key = 0; key < std::ssize(records); ++key) {
            model::forEachMention(*records[key], [&](std::string_view id) {
                if (std::vector<RecordKey>& keys = (*mentions)[std::string(id)]; keys.empty() || keys.back() != key) {
                    keys.push_back(key);
                }
            });
        }
        return mentions;
    });
}

void MentionIndex::noteChange(RecordKey key, const model::Record& before, const model::Record& after) {
    stale_.try_emplace(key, Stale{before, nullptr}).first->second.current = after;
}

void MentionIndex::catchUp(Mentions& mentions) {
    // For each id that a changed record mentions or did, those that do now. So each list is gone through once.
    Mentions fresh;
    for (const auto& [changed, records] : stale_) {
        const RecordKey key = changed;
        if (records.indexed) {
            model::forEachMention(*records.indexed, [&](std::string_view id) { fresh.try_emplace(std::string(id)); });
        }
        if (records.current) {
            model::forEachMention(*records.current,
                                  [&](std::string_view id) { fresh[std::string(id)].push_back(key); });
        }
    }
    for (const auto& [id, added] : fresh) {
        std::vector<RecordKey>& keys = mentions[id];
        std::erase_if(keys, [this](RecordKey key) { return stale_.contains(key); });
        const auto firstAdded = keys.insert(keys.end(), added.begin(), added.end());
        std::inplace_merge(keys.begin(), firstAdded, keys.end());
        keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    }
    stale_.clear();
}

std::vector<RecordKey> MentionIndex::mentioning(const std::string& id) {
    Mentions& mentions = *mentions_.result();
    catchUp(mentions);
    const auto found = mentions.find(id);
    return found == mentions.end() ? std::vector<RecordKey>() : found->second;
}

} // namespace wend
