#pragma once

#include "editor/document/background_job.h"
#include "editor/document/document.h"
#include "editor/panels/translate/row_model.h"

namespace wend {

/// The project's translation into one language, matched to the game as it is now.
class OpenTranslation : public QObject {
    Q_OBJECT

public:
    explicit OpenTranslation(Document& document);

    /// Empty for none.
    const QString& language() const { return language_; }
    void setLanguage(const QString& tag);
    void setFilter(TranslationRows::Filter filter);

    TranslationRows& rows() { return rows_; }
    const translation::Worksheet& sheet() const { return sheet_; }
    /// Why its file cannot be read. There are no rows then, and nothing writes to it.
    const QString& damage() const { return damage_; }

    /// While it follows, each edit is taken in, off the UI thread.
    void setFollowing(bool follows);
    /// Takes in now whatever has changed, but for the problems.
    void catchUp();

    /// Gives a text its translation, as of today's source. An empty one removes it.
    void translate(const std::string& key, const std::string& text);
    /// The same as part of an edit, which the worksheet hears nothing of.
    void draft(Edit& edit, const std::string& key, const std::string& text);

Q_SIGNALS:
    /// The rows have been listed anew; or they only say something else.
    void relisted();
    void changed();

private:
    struct Reading {
        translation::Worksheet sheet;
        QString damage;
    };

    static Reading read(const Snapshot& project, const QString& language);
    Snapshot snapshot() const { return {document_.project().game(), document_.project().sidecars()}; }
    void invalidate();
    void adopt(Reading reading);
    void findProblems();
    translation::Row* rowOf(std::string_view key);

    Document& document_;
    QString language_;
    translation::Worksheet sheet_;
    QString damage_;
    TranslationRows rows_{sheet_, nullptr};
    TranslationRows::Filter filter_ = TranslationRows::Filter::All;
    bool isFollowing_ = false;
    bool isUpToDate_ = true;
    bool isWriting_ = false;
    BackgroundJob job_;
};

/// Makes the worksheet the project's file for its language.
void storeTranslation(Edit& edit, const translation::Worksheet& sheet);
/// Throws InputError if the file is damaged.
translation::Worksheet worksheetIn(const Snapshot& project, const QString& language);

} // namespace wend
