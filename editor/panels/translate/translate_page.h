#pragma once

#include "editor/document/workspace.h"
#include "editor/panels/translate/open_translation.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QSplitter;
class QTableView;

namespace wend {

class TranslationBox;

/// Every text beside its translation into one language, in story order.
class TranslatePage : public QWidget {
    Q_OBJECT

public:
    explicit TranslatePage(Workspace& workspace);
    ~TranslatePage() override;

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeBar();
    void setUpTable();
    void listLanguages();
    void openLanguage(const QString& tag);
    void showRows();
    void showCurrentRow();
    void showProgress();

    void addLanguage();
    void removeLanguage();
    void play();
    void send();
    void takeBack();
    QString usualFolder() const;

    Workspace& workspace_;
    OpenTranslation translation_;
    QComboBox* languages_;
    QComboBox* filter_;
    QLabel* progress_;
    QLabel* notice_;
    QSplitter* body_;
    QTableView* table_;
    TranslationBox* box_;
    QAction* play_ = nullptr;
    QAction* send_ = nullptr;
    QAction* remove_ = nullptr;
};

} // namespace wend
