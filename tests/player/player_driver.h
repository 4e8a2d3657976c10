#pragma once

#include "player/desktop/player_window.h"
#include "player/support/style/theme.h"
#include "tests/player/lighthouse.h"
#include "tests/support/window/author.h"

#include <QAbstractButton>
#include <QApplication>
#include <QScrollArea>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

namespace wend::test {

/// Gives the player no saves and no settings, for as long as it lives.
class FreshReader {
public:
    FreshReader() {
        qputenv("XDG_DATA_HOME", data_.path().toUtf8());
        QSettings(QSettings::defaultFormat(), QSettings::UserScope, "Wend", "wend-player").clear();
    }
    FreshReader(const FreshReader&) = delete;
    FreshReader& operator=(const FreshReader&) = delete;
    ~FreshReader() {
        QApplication::setLayoutDirection(Qt::LeftToRight);
        applyTheme(false);
    }

    /// In the reader's data folder.
    QString path(const QString& name) const { return data_.filePath(name); }

private:
    QTemporaryDir data_;
};

/// Works the player with the mouse and the keyboard.
class PlayerDriver {
public:
    explicit PlayerDriver(const Lighthouse& game) : PlayerDriver(game.file()) {}
    explicit PlayerDriver(const QString& file) : window_(file) {
        window_.show();
        front();
    }
    PlayerDriver(const PlayerDriver&) = delete;
    PlayerDriver& operator=(const PlayerDriver&) = delete;
    ~PlayerDriver() { window_.close(); }

    PlayerWindow& window() { return window_; }

    QWidget* front() {
        QWidget* over = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &window_;
        if (!over->isActiveWindow()) {
            over->activateWindow();
        }
        Author::settle();
        return over;
    }

    QWidget* find(const QString& name) {
        QWidget* found = nullptr;
        for (QWidget* widget : front()->findChildren<QWidget*>()) {
            const auto* button = qobject_cast<QAbstractButton*>(widget);
            if (widget->isVisible() && (widget->accessibleName() == name || (button && button->text() == name))) {
                found = widget;
            }
        }
        return found;
    }

    void click(const QStringList& names) {
        for (const QString& name : names) {
            QWidget* target = find(name);
            QVERIFY2(target, qPrintable(name));
            for (QScrollArea* area : front()->findChildren<QScrollArea*>()) {
                area->ensureWidgetVisible(target);
            }
            Author::click(*target, target->rect().center());
        }
    }

    void press(const QString& keys) {
        for (const QString& chord : keys.split(' ')) {
            const QKeyCombination key = QKeySequence(chord)[0];
            QWidget* popup = QApplication::activePopupWidget();
            QTest::keyClick((popup ? popup : front())->windowHandle(), key.key(), key.keyboardModifiers());
            Author::settle();
        }
    }

    void type(const QString& text) {
        front();
        QTest::keyClicks(QApplication::focusWidget(), text);
        press("Return");
    }

    QString words() {
        QStringList all;
        for (QWidget* widget : front()->findChildren<QWidget*>()) {
            if (widget->isVisible()) {
                all << widget->property(widget->inherits("QLabel") ? "text" : "plainText").toString();
            }
        }
        all.removeAll({});
        return all.join('\n');
    }

private:
    PlayerWindow window_;
};

inline const QStringList toTheFight{"boathook", "Take", "boathook", "Use", "East", "crab", "Fight", "Attack"};

} // namespace wend::test
