#pragma once

#include "editor/document/edits/project.h"
#include "editor/manuscript/texts.h"

namespace wend {

/// A text of the manuscript, or a heading that is no text.
struct ManuscriptRow {
    int chapter = 0;
    /// Null for such a heading.
    manuscript::Text* text = nullptr;
    /// Where the text is; for such a heading only the record, if it has one.
    FieldAddress field;
    int words = 0;

    /// With the field, it tells which row is the same in a later layout.
    std::string member() const { return text ? text->place.member : std::string(); }
};

/// The open project laid out in story order, with its word counts.
class ManuscriptRows {
public:
    struct Heading {
        int firstRow = 0;
        /// The chapter that it stands under, or -1.
        int parent = -1;
        /// With all that stands under it.
        int words = 0;
    };

    void layOut(const Project& project);
    /// Takes note of typing, at the cost of that text alone.
    void setSource(int row, std::string source);

    int size() const { return static_cast<int>(rows_.size()); }
    const ManuscriptRow& operator[](int row) const { return rows_[row]; }
    /// One for each chapter.
    const std::vector<Heading>& headings() const { return headings_; }
    const manuscript::Section& section(int chapter) const { return chapters_[chapter].section; }
    int words() const { return words_; }

    /// Each gives -1 for none.
    int find(const FieldAddress& field, const std::string& member) const;
    int firstWithin(const Address& element) const;

private:
    void addWords(int row, int words);

    std::vector<manuscript::Chapter> chapters_;
    std::vector<Heading> headings_;
    std::vector<ManuscriptRow> rows_;
    int words_ = 0;
};

} // namespace wend
