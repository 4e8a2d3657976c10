#include "editor/panels/problems/conflict_dialog.h"

#include "editor/project/conflict_notes.h"
#include "editor/widgets/differences/difference_view.h"
#include "editor/widgets/sentences/field_text.h"
#include "editor/widgets/sentences/sentence.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/widgets.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

#include <utility>

namespace wend {
namespace {

/// The field that a note is about, if its value can simply be put there; else null.
const model::Field* disputedField(const model::Element& element, const Json::Member& note) {
    const model::Field* field = element.table().find(note.first);
    if (!field || field->children || note.second == Json(nothingNote)) {
        return nullptr;
    }
    return model::assign(*element.table().copy(element), *field, note.second) ? field : nullptr;
}

bool isProse(const model::Field* field) {
    return field && field->type == model::FieldType::Prose;
}

} // namespace

ConflictDialog::ConflictDialog(Document& document, Address element, QWidget* parent)
    : QDialog(parent), document_(document), element_(std::move(element)) {
    setWindowTitle(tr("Two Versions of %1").arg(whereabouts(document.project(), {element_, {}})));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* details = new DifferenceView;
    details->setAccessibleName(tr("What the other version has"));
    const model::Element& disputed = *document.project().element(element_);
    bool canTake = false;
    bool canAppend = false;
    for (const Json::Member& note : conflictNotesOf(disputed.strays)) {
        const model::Field* field = disputedField(disputed, note);
        const QString theirs = toQt(note.second.string() ? *note.second.string() : compactJson(note.second));
        details->addHeading(whereabouts(document.project(), {element_, field ? field->key : ""}));
        if (field) {
            details->addDifference(fieldText(field->get(disputed), field->type), fieldText(note.second, field->type));
        }
        details->addHeading(field ? tr("The other version, whole")
                                  : tr("The other version of %1").arg(toQt(note.first)));
        details->addRemark(theirs, Tone::Plain);
        canTake = canTake || field;
        canAppend = canAppend || isProse(field);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    const auto addAnswer = [&](const QString& words, Answer answer) {
        connect(buttons->addButton(words, QDialogButtonBox::ActionRole), &QPushButton::clicked, this,
                [this, answer] { settle(answer); });
    };
    if (canAppend) {
        addAnswer(tr("Keep both texts"), Answer::Append);
    }
    if (canTake) {
        addAnswer(tr("Take the other"), Answer::Take);
    }
    addAnswer(tr("Keep it as it stands"), Answer::Keep);
    buttons->button(QDialogButtonBox::Cancel)->setDefault(true);
    auto* column = new QVBoxLayout(this);
    column->addWidget(
        plainLabel(tr("What only this version has is struck through, and what only the other has is underlined.")));
    column->addWidget(details, 1);
    column->addWidget(buttons);
    resize(760, 500);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    // The project can be reloaded from disk meanwhile.
    connect(&document, &Document::changed, this, &QDialog::close);
    connect(&document, &Document::replaced, this, &QDialog::close);
}

void ConflictDialog::settle(Answer answer) {
    document_.edit(tr("Choose between two versions"), [&](Edit& edit) {
        const model::Record record = edit.project().record(element_.record);
        const model::Element& disputed = *descend(record.get(), element_.path);
        ConflictNotes unsettled;
        for (const Json::Member& note : conflictNotesOf(disputed.strays)) {
            const model::Field* field = disputedField(disputed, note);
            if (answer == Answer::Take && field) {
                edit.set(element_, *field, note.second);
            } else if (answer == Answer::Append && isProse(field)) {
                const QString ours = fieldText(field->get(disputed), field->type);
                edit.set(element_, *field, toStd(ours + "\n\n" + fieldText(note.second, field->type)));
            } else if (answer != Answer::Keep) {
                unsettled.push_back(note);
            }
        }
        edit.change(element_, [&](model::Element& element) {
            std::erase_if(element.strays, [](const Json::Member& member) { return member.first == conflictKey; });
            if (!unsettled.empty()) {
                element.strays.emplace_back(conflictKey, unsettled);
            }
        });
    });
    close();
}

} // namespace wend
