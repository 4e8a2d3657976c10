#pragma once

#include "editor/widgets/forms/field_editor.h"

class QLabel;
class QVBoxLayout;

namespace wend {

class Chip;

/// An element's fields, made from its table: the few that matter and those that are set, then the rest on request.
/// That request holds for every element of the sort, until it is taken back.
/// Under each field stand its problems.
class Form : public QWidget {
    Q_OBJECT

public:
    /// With `keys` it shows those fields and no others.
    Form(Workspace& workspace, Address address, bool showsAll = false, const std::vector<std::string_view>& keys = {});

    const Address& address() const { return address_; }
    /// Gives the keyboard to the editor of a field, here or further in. Gives that editor, or null.
    QWidget* focusField(const FieldAddress& field);
    /// Puts a section of the caller's own before a field.
    void insertSection(std::string_view before, const QString& caption, QWidget* section);

private:
    struct Row {
        const model::Field* field = nullptr;
        QVBoxLayout* layout = nullptr;
        /// Made when it is first shown.
        FieldEditor* editor = nullptr;
        QLabel* problems = nullptr;
        /// For a field that a kind can supply.
        Chip* reset = nullptr;
    };

    bool isWanted(const model::Element& element, const model::Field& field) const;
    void fill(Row& row);
    void setShowsAll(bool showsAll);
    void offerFeatures();
    void refresh();
    void showProblems();

    Workspace& workspace_;
    Address address_;
    /// Where the choice of more fields or fewer is kept; empty for a form that always shows all.
    QString setting_;
    bool showsAll_;
    std::vector<Row> rows_;
    Chip* more_;
    Chip* features_;
};

} // namespace wend
