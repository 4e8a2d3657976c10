#include "editor/panels/manuscript/manuscript_rows.h"

#include <algorithm>

namespace wend {

void ManuscriptRows::layOut(const Project& project) {
    using manuscript::Section;
    chapters_ = manuscript::chaptersOf(project.game());
    headings_.clear();
    rows_.clear();
    words_ = 0;
    for (auto& [section, texts] : chapters_) {
        const int chapter = static_cast<int>(headings_.size());
        int parent = chapter - 1;
        while (parent >= 0 && chapters_[parent].section.depth >= section.depth) {
            parent = headings_[parent].parent;
        }
        headings_.push_back({size(), parent, 0});
        RecordKey record = section.kind == Section::Kind::Part ? noRecord : headerKey;
        if (section.place.collection) {
            record = project.keys(*section.place.collection)[section.place.index];
        }
        if (texts.empty() || texts.front().role != manuscript::Role::Heading) {
            rows_.push_back({chapter, nullptr, {record, {}}, 0});
        }
        for (manuscript::Text& text : texts) {
            Address element = record;
            for (const auto& [key, index] : text.place.path) {
                element.path.push_back({key, index});
            }
            rows_.push_back({chapter, &text, {std::move(element), text.place.field->key}, 0});
            addWords(size() - 1, manuscript::wordsIn(text));
        }
    }
}

void ManuscriptRows::setSource(int row, std::string source) {
    manuscript::Text& text = *rows_[row].text;
    text.source = std::move(source);
    addWords(row, manuscript::wordsIn(text) - rows_[row].words);
}

void ManuscriptRows::addWords(int row, int words) {
    rows_[row].words += words;
    words_ += words;
    for (int chapter = rows_[row].chapter; chapter >= 0; chapter = headings_[chapter].parent) {
        headings_[chapter].words += words;
    }
}

int ManuscriptRows::find(const FieldAddress& field, const std::string& member) const {
    const auto found = std::find_if(rows_.begin(), rows_.end(), [&](const ManuscriptRow& row) {
        return row.field == field && row.member() == member;
    });
    return found == rows_.end() ? -1 : static_cast<int>(found - rows_.begin());
}

int ManuscriptRows::firstWithin(const Address& element) const {
    const auto found = std::find_if(rows_.begin(), rows_.end(),
                                    [&](const ManuscriptRow& row) { return element.contains(row.field.element); });
    return found == rows_.end() || element.record == noRecord ? -1 : static_cast<int>(found - rows_.begin());
}

} // namespace wend
