#pragma once

#include "editor/panels/translate/open_translation.h"

#include <QWidget>

class QKeyEvent;
class QLabel;
class QPlainTextEdit;

namespace wend {

class Chip;
class DifferenceView;

/// One text beside its translation. What is typed is the document's draft until the box is left.
class TranslationBox : public QWidget {
    Q_OBJECT

public:
    TranslationBox(Document& document, OpenTranslation& translation);
    ~TranslationBox() override;

    /// Null shows nothing. What is being typed for the same text stays.
    void showRow(const translation::Row* row);
    const std::string& key() const { return key_; }
    /// Takes the keyboard, and adds what was typed elsewhere to the translation.
    void beginWith(const QString& typed);
    void commit();
    static bool asksForNext(const QKeyEvent& key);

Q_SIGNALS:
    void nextRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void keepDraft();
    void dropDraft();
    void showProblems(const translation::Row& row);

    Document& document_;
    OpenTranslation& translation_;
    DifferenceView* source_;
    QPlainTextEdit* text_;
    QLabel* note_;
    Chip* confirm_;
    std::string key_;
    QString sourceWords_;
    bool hasDraft_ = false;
    bool isFilling_ = false;
};

} // namespace wend
