#include "editor/panels/translate/returned_dialog.h"

#include "editor/panels/translate/open_translation.h"
#include "editor/widgets/differences/difference_view.h"
#include "player/support/files/files.h"
#include "player/support/style/widgets.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QPushButton>

#include <ranges>
#include <utility>

namespace wend {

translation::Review ReturnedDialog::reviewOf(const Document& document, const QString& path, const QString& language) {
    const Project& project = document.project();
    translation::ReturnedFile returned = translation::readReturnedFile(path, project.header());
    const QString tag = returned.catalogue.language.empty() ? language : toQt(returned.catalogue.language);
    if (tag.isEmpty()) {
        files::fail(path, tr("this file does not say its language. Add the language first."));
    }
    if (const QString objection = translation::objectionToLanguage(project.header(), toStd(tag));
        !objection.isEmpty()) {
        files::fail(path, objection);
    }
    const std::shared_ptr<const Program> program = Program::compile(project.game());
    if (program->hasErrors()) {
        throw InputError(toStd(tr("A translation cannot be checked while the game has errors. Problems lists them.")));
    }
    return translation::review(worksheetIn({project.game(), project.sidecars()}, tag), std::move(returned), program);
}

ReturnedDialog::ReturnedDialog(Document& document, const QString& path, const QString& language, QWidget* parent)
    : QDialog(parent), review_(reviewOf(document, path, language)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Take a Translation Back"));
    resize(760, 560);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    const std::size_t count = review_.changes.size();
    QPushButton* take = primaryButton(count == 1 ? tr("Take 1 Text") : tr("Take %L1 Texts").arg(count));
    take->setEnabled(count > 0);
    buttons->addButton(take, QDialogButtonBox::AcceptRole);

    auto* column = new QVBoxLayout(this);
    column->addWidget(plainLabel(tr("%1, for “%2”. New or changed: %L3. Not taken: %L4.")
                                     .arg(QFileInfo(path).fileName(), toQt(review_.sheet.language))
                                     .arg(count)
                                     .arg(review_.refusals.size())));
    column->addWidget(makeList(), 1);
    column->addWidget(buttons);

    // What it shows would no longer be true.
    connect(&document, &Document::changed, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, &document] {
        document.disconnect(this);
        document.edit(tr("Take a translation"), [this](Edit& edit) { storeTranslation(edit, review_.sheet); });
        accept();
        Q_EMIT taken(toQt(review_.sheet.language));
    });
}

QWidget* ReturnedDialog::makeList() const {
    constexpr std::ptrdiff_t mostListed = 500;
    auto* list = new DifferenceView;
    list->setAccessibleName(tr("Changes"));
    const auto addRemarks = [&](const std::vector<translation::Review::Remark>& remarks, const QString& heading,
                                Tone tone) {
        if (!remarks.empty()) {
            list->addHeading(heading);
        }
        for (const translation::Review::Remark& remark : remarks | std::views::take(mostListed)) {
            list->addRemark(tr("Line %1, %2: %3").arg(QString::number(remark.line), toQt(remark.key), remark.message),
                            tone);
        }
    };
    addRemarks(review_.refusals, tr("Not taken"), Tone::Error);
    addRemarks(review_.warnings, tr("Taken, but worth a look"), Tone::Warning);
    QString section;
    for (const translation::Review::Change& change : review_.changes | std::views::take(mostListed)) {
        const translation::Row& row = review_.sheet.rows[change.row];
        if (std::exchange(section, row.section) != row.section) {
            list->addHeading(section);
        }
        list->addRemark(toQt(row.source.words));
        list->addDifference(toQt(change.before), toQt(row.match.text));
    }
    if (std::ssize(review_.changes) > mostListed) {
        list->addHeading(tr("And %L1 more").arg(std::ssize(review_.changes) - mostListed));
    }
    list->showFrom(0);
    return list;
}

} // namespace wend
