#pragma once

#include "runtime/wend.h"

#include <QWidget>

class QLabel;
class QScrollArea;
class QVBoxLayout;

namespace wend {

class StatusView;
class StoryView;

/// Draws a session's screen and sends back what the player picks. It knows no rule of play.
/// The desktop player and the editor's play panel are both this widget.
class PlayView : public QWidget {
    Q_OBJECT

public:
    explicit PlayView(QWidget* parent = nullptr);

    /// Pictures are looked for in `assetFolder`, and nowhere else.
    void setSession(Session session, const QString& assetFolder);
    const Session* session() const { return session_ ? &*session_ : nullptr; }

    /// Runs a change on the session and redraws. If the session refuses it, shows why.
    void act(const std::function<void(Session&)>& change);
    void showNotice(const QString& notice);
    /// For the editor: a double click on a paragraph, or its context menu, then emits sourceChosen.
    void setShowsSources(bool shows);
    /// With these, an ending is a page of its own that offers them.
    void setEndingActions(const QList<QAction*>& actions) { endingActions_ = actions; }

Q_SIGNALS:
    void screenChanged();
    /// The player made a move, as against looking at a thing or undoing. It follows screenChanged.
    void moved();
    /// The place of the field that wrote a paragraph, such as `locations/hall/description`.
    void sourceChosen(const QString& place);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void perform(const QString& command);
    void redraw();
    void showMenu();
    void showQuestion();
    void showEnding();
    bool isEndingPage() const;
    /// Puts the status beside the story in a wide window, and under it in a narrow one.
    void arrange();
    void showStatus();
    /// How much higher the last exchange and its choices are than the page.
    int overflow() const;
    void scrollToLatest();
    void followStory();

    std::optional<Session> session_;
    QString assetFolder_;
    QScrollArea* page_;
    StoryView* story_;
    QLabel* notice_;
    QVBoxLayout* menu_;
    QWidget* statusRule_;
    QScrollArea* statusPage_;
    StatusView* status_;
    /// Of the status; 0 where it stands beside the story.
    int statusColumns_ = 1;
    int followedTo_ = 0;
    QList<QAction*> endingActions_;
    /// The command behind each number key.
    QStringList numbered_;
};

} // namespace wend
