#include "editor/app/safekeeping/warning_bar.h"

#include "player/support/files/qt_strings.h"
#include "player/support/style/widgets.h"
#include "runtime/base/input_error.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace wend {

WarningBar::WarningBar() : column_(new QVBoxLayout(this)) {
    column_->setContentsMargins(16, 6, 14, 6);
    hide();
}

void WarningBar::warn(int topic, const QString& words, const std::vector<Answer>& answers) {
    showRow(topic, words, {}, answers.empty() ? std::vector<Answer>{{tr("Dismiss"), [] {}}} : answers);
}

void WarningBar::showRow(int topic, const QString& words, const QString& failure, const std::vector<Answer>& answers) {
    withdraw(topic);
    QWidget* row = rows_[topic] = new QWidget;
    row->setAccessibleName(words);
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(plainLabel(failure.isEmpty() ? words : words + '\n' + failure), 1);
    for (const Answer& answer : answers) {
        auto* button = new QPushButton(answer.words);
        // So that Return answers too, once the button has the keyboard.
        button->setAutoDefault(true);
        connect(button, &QPushButton::clicked, this, [=, this] {
            withdraw(topic);
            try {
                answer.act();
            } catch (const InputError& error) {
                showRow(topic, words, toQt(error.what()), answers);
            }
        });
        layout->addWidget(button);
    }
    column_->addWidget(row);
    setStyleSheet(QString("wend--WarningBar { background: %1; }").arg(theme().wash(Tone::Warning).name()));
    show();
    QAccessibleEvent alert(row, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

QPushButton* WarningBar::firstAnswer(int topic) const {
    return rows_.at(topic)->findChild<QPushButton*>();
}

void WarningBar::withdraw(int topic) {
    if (const auto row = rows_.extract(topic)) {
        row.mapped()->hide();
        row.mapped()->deleteLater();
    }
    setVisible(!rows_.empty());
}

} // namespace wend
