// Editors whose value is picked rather than typed.
#include "editor/document/authoring/authoring.h"
#include "editor/widgets/forms/field_editor.h"
#include "editor/widgets/forms/keyboard.h"
#include "editor/widgets/forms/needed_fields.h"
#include "editor/widgets/picks/field_picks.h"
#include "editor/widgets/picks/map_colours.h"
#include "editor/widgets/sentences/field_text.h"
#include "editor/widgets/sentences/option_words.h"
#include "editor/widgets/sentences/sentence.h"
#include "player/support/files/files.h"
#include "player/support/pictures/pictures.h"
#include "player/support/sound/audio_output.h"
#include "player/support/style/widgets.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QPointer>

namespace wend {
namespace {

using model::FieldType;

class FlagEditor : public FieldEditor {
public:
    FlagEditor(Workspace& workspace, const Address& address, const model::Field& field)
        : FieldEditor(workspace, address, field), box_(new QCheckBox(label())) {
        hold(box_);
        connect(box_, &QCheckBox::clicked, this, [this](bool on) {
            workspace_.document.edit(label(), [&](Edit& edit) { commitField(edit, address_, field_, on); });
        });
    }

    void refresh() override {
        box_->setChecked(element() && project().lineage(*element()).value(field_).value == Json(true));
        if (field_.key == "fights" && element()) {
            // It is fought in its encounter, whatever this says.
            box_->setText(isFoeInEncounter(project(), *element()) ? tr("Can also be fought alone") : label());
        }
    }

private:
    QCheckBox* box_;
};

class PickedEditor : public FieldEditor {
public:
    PickedEditor(Workspace& workspace, const Address& address, const model::Field& field, EditorStyle editorStyle)
        : FieldEditor(workspace, address, field), chip_(new Chip({})),
          open_(linkButton(tr("Open"), [this] { openTarget(); }, Tone::Muted)) {
        hold(chip_);
        auto& row = static_cast<QHBoxLayout&>(*layout());
        if (field.type == FieldType::Image) {
            picture_ = new QLabel;
            picture_->setAccessibleName(tr("Preview of the picture"));
            row.setDirection(QBoxLayout::TopToBottom);
            row.addWidget(picture_);
            picture_->hide();
        }
        if (field.type == FieldType::Sound) {
            listen_ = linkButton(tr("Listen"), [this] { setListening(!speaker_); });
            row.addWidget(listen_);
            listen_->hide();
        }
        row.addWidget(open_);
        open_->hide();
        if (editorStyle == EditorStyle::Form) {
            row.addStretch();
        }
        canOpen_ = editorStyle == EditorStyle::Form;
        openOnTyping(*chip_);
        connect(chip_, &Chip::clicked, this, [this] {
            Picks picks = fieldPicks(workspace_, {address_}, field_);
            picks.afterwards = [editor = QPointer(this)] {
                if (editor) {
                    Q_EMIT editor->filled();
                }
            };
            Picker::open(chip_, std::move(picks));
        });
    }

    void refresh() override {
        if (!element()) {
            return;
        }
        const model::EffectiveValue effective = project().lineage(*element()).value(field_);
        const Word word = wordOf(toStd(fieldText(effective.value, field_.type)));
        chip_->setWords(word.text + " ▾", effective.isOwn ? word.tone : Tone::Muted);
        open_->setVisible(canOpen_ && target() != noRecord);
        if (const std::string path = toStd(fieldText(effective.value, field_.type));
            listen_ && std::exchange(shownPath_, path) != path) {
            setListening(false);
            listen_->setVisible(!shownFile().isEmpty());
        }
        if (picture_) {
            showPicture(toStd(fieldText(effective.value, field_.type)));
        }
    }

private:
    RecordKey target() const {
        const bool namesRecord =
            field_.type == FieldType::Reference && field_.targets != model::target::node && element();
        return namesRecord
                   ? project().find(toStd(fieldText(project().lineage(*element()).value(field_).value, field_.type)))
                   : noRecord;
    }

    void openTarget() { workspace_.selection().reveal({target(), {}}); }

    /// For an empty half of "start a dialogue with someone".
    Word missingFromTalk(const model::Effect& talk) const {
        if (field_.key != "dialogue") {
            return {tr("nobody in particular"), Tone::Muted};
        }
        return talk.subject.empty() ? Word{tr("choose a dialogue"), Tone::Warning}
                                    : Word{tr("the usual dialogue"), Tone::Muted};
    }

    Word wordOf(const std::string& id) const {
        if (const auto* effect = project().get<model::Effect>(address_);
            effect && effect->verb == "talk" && id.empty()) {
            return missingFromTalk(*effect);
        }
        if (id.empty() && field_.key == "preset") {
            const bool isOfGame = address_.record == headerKey;
            return {isOfGame ? optionWords(field_, std::string(field_.options.front())) : tr("The usual rules"),
                    Tone::Muted};
        }
        if (id.empty()) {
            return field_.is(model::trait::required)
                       ? Word{tr("choose"), Tone::Warning}
                       : Word{field_.key == "start" ? tr("The first line") : tr("None"), Tone::Muted};
        }
        if (field_.type == FieldType::Colour) {
            const auto named = std::find_if(mapColours().begin(), mapColours().end(),
                                            [&](const auto& colour) { return id == colour.second; });
            return {named == mapColours().end() ? toQt(id) : fieldWords(named->first)};
        }
        if (field_.type != FieldType::Reference && field_.type != FieldType::Target) {
            return {optionWords(field_, id)};
        }
        const bool isFreeText =
            (field_.targets & model::target::freeText) != 0 && id != "self" && project().find(id) == noRecord;
        return field_.targets == model::target::node || isFreeText
                   ? Word{toQt(id), isFreeText ? Tone::Agent : Tone::Logic}
                   : wordFor(project(), id);
    }

    QString shownFile() const { return files::findAsset(workspace_.document.folder(), shownPath_); }

    void setListening(bool on) {
        speaker_ = on ? std::make_unique<AudioOutput>() : nullptr;
        if (on) {
            speaker_->playMusic(shownFile());
        }
        listen_->setWords(on ? tr("Stop") : tr("Listen"), Tone::Accent);
    }

    void showPicture(const std::string& path) {
        if (std::exchange(shownPath_, path) == path) {
            return;
        }
        const QPixmap picture = pictures::thumbnail(shownFile(), {190, 110}, devicePixelRatioF());
        picture_->setPixmap(picture);
        picture_->setVisible(!picture.isNull());
    }

    Chip* chip_;
    Chip* open_;
    bool canOpen_ = false;
    QLabel* picture_ = nullptr;
    Chip* listen_ = nullptr;
    std::unique_ptr<AudioOutput> speaker_;
    std::string shownPath_;
};

} // namespace

FieldEditor* makeChoiceEditor(Workspace& workspace, const Address& address, const model::Field& field,
                              EditorStyle editorStyle) {
    if (field.type == FieldType::Flag) {
        return new FlagEditor(workspace, address, field);
    }
    return new PickedEditor(workspace, address, field, editorStyle);
}

} // namespace wend
