#pragma once

#include "editor/document/edits/project.h"

#include <QObject>

class QCompleter;
class QStandardItemModel;

namespace wend {

/// What a box holds: an author's notes, a text with markup, or an expression.
enum class Syntax : std::uint8_t { Plain, Text, Expression };

/// A name that could be inserted, and a few words on what it is.
struct Completion {
    QString text;
    QString detail;
    /// What the list shows, if that is not the text.
    QString label;
};

struct Completions {
    /// How many characters before the cursor each would replace.
    qsizetype replaces = 0;
    std::vector<Completion> all;
};

/// The names that could finish what stands before the cursor. `owner` is the record that `self` means.
Completions completionsFor(const Project& project, RecordKey owner, Syntax syntax, const QString& before,
                           const QString& after = {});

/// Offers completions under a text box as the author types. Return or Tab takes one.
class Completer : public QObject {
public:
    Completer(const Project& project, RecordKey owner, Syntax syntax, QWidget* box);

    bool isOpen() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void offer();
    void take(const QModelIndex& offer);

    const Project& project_;
    RecordKey owner_;
    Syntax syntax_;
    QWidget* box_;
    /// Made on first use, since most boxes are never typed in.
    QCompleter* popup_ = nullptr;
    QStandardItemModel* offers_ = nullptr;
    qsizetype replaces_ = 0;
};

} // namespace wend
