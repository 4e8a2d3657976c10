// The editor for an object of named values: an entity's values, its bonuses, or the game's wording.
#include "editor/document/authoring/authoring.h"
#include "editor/widgets/forms/field_editor.h"
#include "editor/widgets/forms/keyboard.h"
#include "editor/widgets/picks/stat_picks.h"
#include "editor/widgets/sentences/field_text.h"
#include "editor/widgets/sentences/sentence.h"
#include "editor/widgets/sentences/typed_values.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/widgets.h"
#include "runtime/program/wording.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>

namespace wend {
namespace {

Json::Object membersIn(const Json& value) {
    return value.object() ? *value.object() : Json::Object();
}

class MembersEditor : public FieldEditor {
public:
    MembersEditor(Workspace& workspace, const Address& address, const model::Field& field)
        : FieldEditor(workspace, address, field), grid_(new QGridLayout(this)) {
        grid_->setContentsMargins(0, 0, 0, 0);
        grid_->setVerticalSpacing(4);
        grid_->setColumnStretch(1, 1);
    }

    void refresh() override {
        const Json::Object own = membersIn(value());

        const Json::Object inherited =
            element() ? project().lineage(*element()).inheritedMembers(field_) : Json::Object();
        const Json::Object members = element() ? project().lineage(*element()).members(field_) : Json::Object();
        const auto sameName = [](const Json::Member& a, const Json::Member& b) { return a.first == b.first; };
        if (grid_->isEmpty() || !std::equal(members.begin(), members.end(), shown_.begin(), shown_.end(), sameName)) {
            rebuild(members);
        }
        for (std::size_t i = 0; i < members.size(); ++i) {
            labels_[i]->setText(labelOf(members[i].first));
            showOrigin(i, toQt(members[i].first), findMember(own, members[i].first) != nullptr,
                       findMember(inherited, members[i].first) != nullptr);
            if (!lines_[i]->hasFocus() || parse(lines_[i]->text()).value_or(members[i].second) != members[i].second) {
                lines_[i]->setText(fieldText(members[i].second, memberType()));
                lines_[i]->setCursorPosition(0);
            }
        }
        shown_ = members;
    }

private:
    /// A bonus is kept under its variable's id, and shown under its name.
    QString labelOf(const std::string& name) const {
        return field_.type == model::FieldType::Bonuses ? wordFor(project(), name).text : toQt(name);
    }

    void showOrigin(std::size_t row, const QString& name, bool isOwn, bool isInherited) {
        if (const QString style = isOwn ? QString() : "color: " + theme().muted.name();
            style != lines_[row]->styleSheet()) {
            lines_[row]->setStyleSheet(style);
        }
        removers_[row]->setVisible(isOwn);
        removers_[row]->setWords(isInherited ? tr("Reset") : "×", Tone::Muted);
        removers_[row]->setAccessibleName((isInherited ? tr("Reset %1") : tr("Remove %1")).arg(name));
    }

    model::FieldType memberType() const {
        using enum model::FieldType;
        switch (field_.type) {
        case Values: return Literal;
        case Bonuses: return Number;
        default: return Line;
        }
    }

    std::optional<Json> parse(const QString& text) const {
        if (field_.type == model::FieldType::Messages) {
            return toStd(text);
        }
        return text.isEmpty() && field_.type == model::FieldType::Bonuses ? std::nullopt
                                                                          : parseFieldText(text, memberType());
    }

    void rebuild(const Json::Object& members) {
        clearLayout(*grid_);
        labels_.clear();
        lines_.clear();
        removers_.clear();
        for (const Json::Member& member : members) {
            const int row = static_cast<int>(lines_.size());
            const std::string name = member.first;
            auto* line = lines_.emplace_back(new QLineEdit);
            line->setAccessibleName(toQt(name));
            line->setProperty("compact", true);
            shareUndo(*line);
            connect(line, &QLineEdit::textEdited, this, [this, name](const QString& text) {
                if (const std::optional<Json> parsed = parse(text)) {
                    setValue(withMember(value(), name, *parsed), true);
                }
            });
            connect(line, &QLineEdit::editingFinished, this, [this] { finishTyping(); });
            connect(line, &QLineEdit::returnPressed, this, [this] { setFocus(); }, Qt::QueuedConnection);
            Chip* remove = linkButton("×", [this, name] { setValue(withMember(value(), name, {})); }, Tone::Muted);
            removers_.push_back(remove);
            grid_->addWidget(labels_.emplace_back(plainLabel(labelOf(name))), row, 0);
            grid_->addWidget(line, row, 1);
            grid_->addWidget(remove, row, 2);
        }
        auto* add = new Chip(tr("+ Add"), Tone::Accent, Chip::Shape::Flat);
        add->setAccessibleName(tr("Add to %1").arg(label()));
        openOnTyping(*add);
        connect(add, &Chip::clicked, this, [this, add] {
            Picks picks = additions();
            picks.afterwards = [this, before = shown_] { fillInNewRow(before); };
            Picker::open(add, std::move(picks));
        });
        grid_->addWidget(add, static_cast<int>(lines_.size()), 0, 1, 3, Qt::AlignLeft);
        setFocusProxy(add);
    }

    void fillInNewRow(const Json::Object& before) {
        for (std::size_t i = 0; i < shown_.size(); ++i) {
            if (!findMember(before, shown_[i].first)) {
                giveKeyboard(*lines_[i]);
            }
        }
    }

    /// A value of this name, of each type. After a colon, or as a number at the end, the words give its start as well.
    std::vector<Pick> valuesCalled(const QString& typed) {
        static const QRegularExpression withStart(R"(^(.+?)(?:\s*[:=]\s*(.+)|\s+(-?[\d.]+))$)");
        const QRegularExpressionMatch match = withStart.match(typed);
        const std::string name = idFrom(match.hasMatch() ? match.captured(1) : typed, "value",
                                        [this](const std::string& id) { return findMember(shown_, id) != nullptr; });
        if (match.hasMatch()) {
            const QString words = match.captured(2) + match.captured(3);
            const Json start = parse(words).value_or(0);
            return {addition(toQt(name) + ' ' + words, fieldWords(valueTypeOf(start).words), name, start)};
        }
        std::vector<Pick> picks;
        for (const ValueType& type : likelyTypes(project(), typed)) {
            picks.push_back(addition(toQt(name), fieldWords(type.words), name, type.start));
        }
        return picks;
    }

    Pick addition(const QString& label, const QString& detail, const std::string& name, const Json& start) {
        return {label, detail, Tone::Logic, [=, this] { setValue(withMember(value(), name, start)); }};
    }

    Picks additions() {
        if (field_.type == model::FieldType::Bonuses) {
            return statPicks(workspace_, address_, true, [this](Edit& edit, const std::string& id, double amount) {
                edit.set(address_, field_, withMember(value(), id, amount));
            });
        }
        Picks picks;
        if (field_.type == model::FieldType::Messages) {
            const Wording wording(project().game());
            const auto offer = [&](std::string_view key, std::string_view detail) {
                if (!findMember(shown_, key)) {
                    picks.fixed.push_back(addition(toQt(key), toQt(detail), std::string(key), wording.usual(key)));
                }
            };
            for (const MessageInfo& message : messages()) {
                offer(message.key, wording.usual(message.key, message.text));
            }
            for (const LanguageTerm& term : languageTerms()) {
                offer(term.key, term.help);
            }
            return picks;
        }
        picks.prompt = tr("Name the value: open, health 8…");
        picks.forTyped = [this](const QString& typed) { return valuesCalled(typed); };
        return picks;
    }

    QGridLayout* grid_;
    std::vector<QLabel*> labels_;
    std::vector<QLineEdit*> lines_;
    std::vector<Chip*> removers_;
    Json::Object shown_;
};

} // namespace

FieldEditor* makeMembersEditor(Workspace& workspace, const Address& address, const model::Field& field) {
    return new MembersEditor(workspace, address, field);
}

} // namespace wend
