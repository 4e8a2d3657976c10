// Editors for fields that hold several references or options.

#include "editor/document/authoring/authoring.h"
#include "editor/document/edits/features.h"
#include "editor/widgets/forms/field_editor.h"
#include "editor/widgets/forms/keyboard.h"
#include "editor/widgets/picks/picks.h"
#include "editor/widgets/picks/stat_picks.h"
#include "editor/widgets/sentences/field_text.h"
#include "editor/widgets/sentences/option_words.h"
#include "editor/widgets/sentences/sentence.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/flow_layout.h"
#include "player/support/style/widgets.h"

#include <QApplication>
#include <QCheckBox>
#include <QVBoxLayout>

namespace wend {
namespace {

Json::Array itemsIn(const Json& value) {
    return value.array() ? *value.array() : Json::Array();
}

class OptionsEditor : public FieldEditor {
public:
    OptionsEditor(Workspace& workspace, const Address& address, const model::Field& field)
        : FieldEditor(workspace, address, field) {
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(0, 0, 0, 0);
        for (const std::string_view option : field.options) {
            QCheckBox* box = boxes_.emplace_back(new QCheckBox(optionWords(field, std::string(option))));
            connect(box, &QCheckBox::clicked, this, [this] { store(); });
            column->addWidget(box);
        }
        setFocusProxy(boxes_.front());
    }

    void refresh() override {
        const Json::Array chosen = itemsIn(value());
        for (std::size_t i = 0; i < boxes_.size(); ++i) {
            const bool isInUse = switchesFeatures() && usesFeature(project(), static_cast<Feature>(i));
            // Unset, a fight has all of its moves.
            const bool isDefault = !switchesFeatures() && value().isNull();
            boxes_[i]->setChecked(isInUse || isDefault ||
                                  std::find(chosen.begin(), chosen.end(), Json(field_.options[i])) != chosen.end());
            boxes_[i]->setEnabled(!isInUse);
            const QString words = optionWords(field_, std::string(field_.options[i]));
            boxes_[i]->setText(isInUse ? tr("%1 (in use)").arg(words) : words);
        }
    }

private:
    bool switchesFeatures() const { return field_.options.data() == featureNames.data(); }

    void store() {
        Json::Array chosen;
        for (std::size_t i = 0; i < boxes_.size(); ++i) {
            if (boxes_[i]->isChecked()) {
                chosen.emplace_back(field_.options[i]);
            }
        }
        setValue(chosen);
    }

    std::vector<QCheckBox*> boxes_;
};

class ReferencesEditor : public FieldEditor {
public:
    ReferencesEditor(Workspace& workspace, const Address& address, const model::Field& field)
        : FieldEditor(workspace, address, field), pills_(new FlowLayout(this)) {}

    void refresh() override {
        Sentence words;
        for (const Json& id : items()) {
            words.push_back(wordFor(project(), toStd(fieldText(id, field_.type))));
            words.back().tone = value().isNull() ? Tone::Muted : words.back().tone;
        }
        if (std::exchange(words_, words) == words && pills_->count() > 0) {
            return;
        }
        const bool hadKeyboard = isAncestorOf(QApplication::focusWidget());
        clearLayout(*pills_);
        for (std::size_t i = 0; i < words.size(); ++i) {
            auto* pill = new Chip(words[i].text + " ×", words[i].tone);
            pill->setAccessibleName(tr("Remove %1").arg(words[i].text));
            connect(pill, &Chip::clicked, this, [this, i] {
                Json::Array rest = items();
                rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(i));
                setValue(rest.empty() ? Json() : rest);
            });
            pills_->addWidget(pill);
        }
        auto* add = new Chip(tr("+ Add"), Tone::Accent, Chip::Shape::Flat);
        add->setAccessibleName(tr("Add to %1").arg(label()));
        connect(add, &Chip::clicked, this, [this, add] {
            add->setFocus();
            Picker::open(add, additions());
        });
        pills_->addWidget(add);
        openOnTyping(*add);
        setFocusProxy(add);
        if (hadKeyboard) {
            giveKeyboard(*add);
        }
    }

private:
    Picks additions() {
        const StorePick append = [this](Edit& edit, const std::string& id) {
            Json::Array more = items();
            more.emplace_back(id);
            edit.set(address_, field_, more);
        };
        if (field_.targets != model::target::variable) {
            return referencePicks(workspace_, address_, field_.targets, append);
        }
        return statPicks(workspace_, address_, false,
                         [append](Edit& edit, const std::string& id, double /*amount*/) { append(edit, id); });
    }

    Json::Array items() const {
        return itemsIn(element() ? project().lineage(*element()).value(field_).value : Json());
    }

    FlowLayout* pills_;
    Sentence words_;
};

} // namespace

FieldEditor* makeSetEditor(Workspace& workspace, const Address& address, const model::Field& field) {
    if (field.type == model::FieldType::Options) {
        return new OptionsEditor(workspace, address, field);
    }
    return new ReferencesEditor(workspace, address, field);
}

} // namespace wend
