#include "editor/panels/translate/translate_page.h"

#include "editor/panels/translate/returned_dialog.h"
#include "editor/panels/translate/translation_box.h"
#include "editor/project/translation_files.h"
#include "player/support/files/files.h"
#include "player/support/style/flow_layout.h"
#include "player/support/style/font_size.h"
#include "player/support/style/widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QInputDialog>
#include <QKeyEvent>
#include <QLocale>
#include <QSplitter>
#include <QTableView>

#include <algorithm>

namespace wend {
namespace {

/// From a tag, from what tagWithName gives, or from a language's name in English or in that language.
QString tagOfTyped(const QString& typed) {
    QString tag = typed.section(' ', 0, 0).replace('_', '-');
    if (QLocale::codeToLanguage(tag.section('-', 0, 0).toLower()) != QLocale::AnyLanguage) {
        return tag;
    }
    for (const QLocale& locale :
         QLocale::matchingLocales(QLocale::AnyLanguage, QLocale::AnyScript, QLocale::AnyTerritory)) {
        const QStringList names{QLocale::languageToString(locale.language()), locale.nativeLanguageName()};
        if (!typed.isEmpty() && names.contains(typed, Qt::CaseInsensitive)) {
            return QLocale::languageToCode(locale.language());
        }
    }
    return tag;
}

} // namespace

TranslatePage::TranslatePage(Workspace& workspace)
    : workspace_(workspace), translation_(workspace.document), languages_(new QComboBox), filter_(new QComboBox),
      progress_(plainLabel({}, Tone::Muted)), notice_(plainLabel({}, Tone::Muted)), body_(new QSplitter(Qt::Vertical)),
      table_(new QTableView), box_(new TranslationBox(workspace.document, translation_)) {
    setUpTable();
    notice_->setAlignment(Qt::AlignCenter);
    notice_->setMargin(24);
    body_->addWidget(table_);
    body_->addWidget(box_);
    body_->setChildrenCollapsible(false);
    body_->setSizes({500, 200});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(makeBar());
    column->addWidget(rule());
    column->addWidget(notice_, 1);
    column->addWidget(body_, 1);
    setFocusProxy(table_);

    connect(&translation_, &OpenTranslation::relisted, this, &TranslatePage::showRows);
    connect(&translation_, &OpenTranslation::changed, this, [this] {
        showCurrentRow();
        showProgress();
    });
    connect(&workspace.document, &Document::changed, this, [this](const Change& change) {
        if (change.touchesSidecars) {
            listLanguages();
        }
    });
    connect(&workspace.document, &Document::replaced, this, &TranslatePage::listLanguages);
    connect(box_, &TranslationBox::nextRequested, this,
            [this] { table_->selectRow(table_->currentIndex().row() + 1); });
    showRows();
}

TranslatePage::~TranslatePage() {
    // Both refer to the translation, which as a member would go before them.
    translation_.disconnect(this);
    table_->selectionModel()->disconnect(this);
    delete body_;
}

QLayout* TranslatePage::makeBar() {
    const auto command = [this](const QString& words, void (TranslatePage::*run)()) {
        auto* action = new QAction(words, this);
        connect(action, &QAction::triggered, this, [this, run] {
            box_->commit();
            (this->*run)();
        });
        return action;
    };
    languages_->setAccessibleName(tr("Translate into"));
    languages_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(languages_, &QComboBox::activated, this, [this] { openLanguage(languages_->currentData().toString()); });
    filter_->setAccessibleName(tr("Show texts"));
    filter_->addItems({tr("All texts"), tr("To do"), tr("Stale"), tr("With problems")});
    connect(filter_, &QComboBox::activated, this,
            [this](int index) { translation_.setFilter(static_cast<TranslationRows::Filter>(index)); });
    progress_->setAccessibleName(tr("Progress"));
    play_ = command(tr("Play in This Language"), &TranslatePage::play);
    send_ = command(tr("Send to a Translator…"), &TranslatePage::send);
    remove_ = command(tr("Remove"), &TranslatePage::removeLanguage);

    auto* choices = new QHBoxLayout;
    choices->setSpacing(8);
    choices->addWidget(languages_);
    choices->addWidget(filter_);
    choices->addWidget(progress_, 1);
    auto* commands = new FlowLayout;
    commands->addWidget(actionLink(command(tr("Add a Language…"), &TranslatePage::addLanguage)));
    commands->addWidget(actionLink(remove_));
    commands->addWidget(actionLink(play_));
    commands->addStretch();
    commands->addWidget(actionLink(send_));
    commands->addWidget(actionLink(command(tr("Take a Translation Back…"), &TranslatePage::takeBack)));
    auto* bar = new QVBoxLayout;
    bar->setContentsMargins(14, 6, 10, 6);
    bar->setSpacing(4);
    bar->addLayout(commands);
    bar->addLayout(choices);
    return bar;
}

void TranslatePage::setUpTable() {
    table_->setAccessibleName(tr("Texts to translate"));
    table_->setModel(&translation_.rows());
    table_->setFrameShape(QFrame::NoFrame);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setTabKeyNavigation(false);
    table_->setShowGrid(false);
    table_->setProperty("ruled", true);
    table_->verticalHeader()->hide();
    // Rows of one height scroll alike however many there are.
    table_->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    QHeaderView& header = *table_->horizontalHeader();
    header.setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header.setHighlightSections(false);
    header.setSectionResizeMode(TranslationRows::Source, QHeaderView::Stretch);
    header.setSectionResizeMode(TranslationRows::Translation, QHeaderView::Stretch);
    followFontSize(*this, [this, &header] {
        const QFontMetrics metrics(uiFont());
        table_->verticalHeader()->setDefaultSectionSize(2 * metrics.lineSpacing() + 10);
        header.resizeSection(TranslationRows::Place, std::min(metrics.averageCharWidth() * 26, 200));
        header.resizeSection(TranslationRows::State, metrics.averageCharWidth() * 11);
    });
    table_->installEventFilter(this);
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] {
        box_->commit();
        showCurrentRow();
    });
    connect(table_, &QTableView::activated, this, [this] { box_->setFocus(); });
}

void TranslatePage::listLanguages() {
    const QStringList tags = translatedLanguages(*workspace_.project().sidecars());
    languages_->clear();
    for (const QString& tag : tags) {
        languages_->addItem(tagWithName(tag), tag);
    }
    if (!tags.contains(translation_.language())) {
        translation_.setLanguage(tags.value(0));
    }
    languages_->setCurrentIndex(languages_->findData(translation_.language()));
}

void TranslatePage::openLanguage(const QString& tag) {
    box_->commit();
    languages_->setCurrentIndex(languages_->findData(tag, Qt::UserRole, Qt::MatchFixedString));
    translation_.setLanguage(languages_->currentData().toString());
}

void TranslatePage::showRows() {
    const bool hasLanguage = !translation_.language().isEmpty();
    const bool isUsable = hasLanguage && translation_.damage().isEmpty();
    notice_->setText(hasLanguage
                         ? tr("This translation cannot be read, so it is left as it is. %1").arg(translation_.damage())
                         : tr("Add a language, and translate here or send the texts to a translator. Readers can "
                              "then choose it, and play the very same game."));
    notice_->setVisible(!isUsable);
    body_->setVisible(isUsable);
    languages_->setVisible(hasLanguage);
    filter_->setVisible(isUsable);
    progress_->setVisible(isUsable);
    play_->setEnabled(isUsable);
    send_->setEnabled(isUsable);
    remove_->setEnabled(hasLanguage);
    {
        // The box keeps what is being typed, if its text is still listed.
        const QSignalBlocker quiet(table_->selectionModel());
        table_->selectRow(std::max(0, translation_.rows().rowOf(box_->key())));
    }
    table_->scrollTo(table_->currentIndex());
    showCurrentRow();
    showProgress();
}

void TranslatePage::showCurrentRow() {
    const QModelIndex current = table_->currentIndex();
    box_->showRow(current.isValid() ? &translation_.rows().at(current.row()) : nullptr);
}

void TranslatePage::showProgress() {
    progress_->setText(translation_.sheet().rows.empty() ? tr("Reading…") : translation_.sheet().progress().words());
}

void TranslatePage::addLanguage() {
    QStringList known;
    for (const char* tag : {"de", "en", "es", "fr", "ja", "pt"}) {
        if (translation::objectionToLanguage(workspace_.project().header(), tag).isEmpty() &&
            languages_->findData(tag) < 0) {
            known << tagWithName(tag);
        }
    }
    bool isGiven = false;
    const QString answer = QInputDialog::getItem(
        window(), tr("Add a Language"), tr("Choose one, or type any language’s name or tag, such as Italian or pt-BR:"),
        known, 0, true, &isGiven);
    const QString tag = tagOfTyped(answer.trimmed());
    if (!isGiven) {
        return;
    }
    if (const QString objection = translation::objectionToLanguage(workspace_.project().header(), toStd(tag));
        !objection.isEmpty()) {
        showMessage(window(), tr("That language cannot be added."), objection);
        return;
    }
    if (!translatedLanguages(*workspace_.project().sidecars()).contains(tag, Qt::CaseInsensitive)) {
        workspace_.document.edit(tr("Add a language"),
                                 [&](Edit& edit) { storeTranslation(edit, {toStd(tag), {}, {}}); });
    }
    openLanguage(tag);
}

void TranslatePage::removeLanguage() {
    const QString name = translationNameFor(*workspace_.project().sidecars(), translation_.language());
    workspace_.document.edit(tr("Remove a language"), [&](Edit& edit) { edit.setSidecar(translationKind, name, {}); });
    Q_EMIT workspace_.requests.notice(tr("Removed “%1”. Undo brings it back.").arg(name));
}

void TranslatePage::play() {
    Q_EMIT workspace_.requests.playIn(translation_.language());
}

QString TranslatePage::usualFolder() const {
    return workspace_.document.path().isEmpty() ? QDir::homePath() : workspace_.document.folder();
}

void TranslatePage::send() {
    translation_.catchUp();
    QFileDialog chooser(window(), tr("Send to a Translator"), usualFolder(),
                        tr("gettext files (*.po);;Spreadsheets (*.csv)"));
    chooser.setAcceptMode(QFileDialog::AcceptSave);
    chooser.setDefaultSuffix("po");
    connect(&chooser, &QFileDialog::filterSelected, &chooser,
            [&chooser](const QString& filter) { chooser.setDefaultSuffix(filter.contains("*.csv") ? "csv" : "po"); });
    chooser.selectFile(files::fitName(workspace_.document.title()) + '-' + translation_.language() + ".po");
    if (chooser.exec() != QDialog::Accepted) {
        return;
    }
    const QString path = chooser.selectedFiles().value(0);
    try {
        translation::writeForTranslator(translation_.sheet(), workspace_.project().header(), path);
        Q_EMIT workspace_.requests.notice(tr("Wrote %1").arg(QFileInfo(path).fileName()));
    } catch (const InputError& error) {
        showMessage(window(), tr("The file could not be written."), toQt(error.what()));
    }
}

void TranslatePage::takeBack() {
    const QString path = QFileDialog::getOpenFileName(window(), tr("Take a Translation Back"), usualFolder(),
                                                      tr("Translations (*.po *.csv);;All files (*)"));
    if (path.isEmpty()) {
        return;
    }
    try {
        auto* dialog = new ReturnedDialog(workspace_.document, path, translation_.language(), window());
        connect(dialog, &ReturnedDialog::taken, this, &TranslatePage::openLanguage);
        dialog->open();
    } catch (const InputError& error) {
        showMessage(window(), tr("The translation could not be read."), toQt(error.what()));
    }
}

bool TranslatePage::event(QEvent* event) {
    // Anywhere else these keys open the Write page, where the next translation would be typed into the source.
    if (event->type() == QEvent::ShortcutOverride && TranslationBox::asksForNext(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

bool TranslatePage::eventFilter(QObject* /*watched*/, QEvent* event) {
    // Typing on a row begins its translation, as in a spreadsheet.
    const QString typed = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->text() : QString();
    if (typed.trimmed().isEmpty() || !typed.front().isPrint() || box_->key().empty()) {
        return false;
    }
    box_->beginWith(typed);
    return true;
}

void TranslatePage::showEvent(QShowEvent* /*event*/) {
    translation_.setFollowing(true);
}

void TranslatePage::hideEvent(QHideEvent* /*event*/) {
    translation_.setFollowing(false);
}

} // namespace wend
