#pragma once

#include <QFrame>

#include <functional>
#include <map>
#include <vector>

class QPushButton;
class QVBoxLayout;

namespace wend {

/// Warnings across the window, one above another, each with its answers. It is hidden while there are none. A bar
/// rather than a dialog, since these things come unasked, and a key meant for a text must not answer them.
class WarningBar : public QFrame {
    Q_OBJECT

public:
    WarningBar();

    struct Answer {
        QString words;
        /// The warning has gone by then. If it throws InputError, the warning comes back with the reason.
        std::function<void()> act;
    };

    /// Takes the place only of an earlier warning on the same topic. With no answers, it can be dismissed.
    void warn(int topic, const QString& words, const std::vector<Answer>& answers = {});
    void withdraw(int topic);
    /// Of a warning that is showing.
    QPushButton* firstAnswer(int topic) const;

private:
    void showRow(int topic, const QString& words, const QString& failure, const std::vector<Answer>& answers);

    QVBoxLayout* column_;
    std::map<int, QWidget*> rows_;
};

} // namespace wend
