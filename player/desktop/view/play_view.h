#pragma once

#include "runtime/wend.h"

#include <QWidget>

#include <optional>
#include <vector>

class QLabel;
class QScrollArea;
class QVBoxLayout;

namespace wend {

class Pager;
class StatusView;
class StoryView;

/// Draws a session's screen and says what the reader picks. It knows no rule of play, and changes no session.
/// The desktop player and the editor's play panel both show this widget.
class PlayView : public QWidget {
    Q_OBJECT

public:
    explicit PlayView(QWidget* parent = nullptr);

    /// Call it after every change to the session, which must stay alive while the view can draw. `story` ends with the
    /// present screen's passage. Pictures are looked for in `assetFolder`, and nowhere else.
    void present(const Session& session, std::vector<Exchange> story, const QString& assetFolder);
    /// Makes the next `present` leave the page where it is, for another telling of the same moment.
    void keepPlace();
    /// Call it before the size or the colours of the text change. If the reader has scrolled, the words at the top of
    /// the page then stay there.
    void keepLetterInSight();
    /// Null until something is presented.
    const Session* session() const { return session_; }
    /// Draws the same again, and scrolls to the latest move.
    void redraw();
    /// Gives the keyboard to the box for an answer, if there is one, or else to the view.
    void takeFocus();
    /// Has a screen reader speak the screen's passage.
    void announcePassage();
    void showNotice(const QString& notice);
    /// Puts a widget above the story and the status.
    void addHeader(QWidget* header);
    /// For the editor: a double click on a paragraph, or its context menu, then emits sourceChosen.
    void setShowsSources(bool shows);
    /// With these, an ending is a page of its own that offers them.
    void setEndingActions(const QList<QAction*>& actions) { endingActions_ = actions; }

Q_SIGNALS:
    /// What Session::perform takes. A receiver may present the outcome at once.
    void commandChosen(const QString& command);
    /// The place of the field that wrote a paragraph, such as `locations/hall/description`.
    void sourceChosen(const QString& place);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    /// As `redraw`, but a menu or a status that reads the same keeps its widgets.
    void draw();
    void choose(const QString& command);
    /// The story, without what a pause still holds back.
    std::vector<Exchange> storyShown() const;
    bool isPaused() const;
    void showPause();
    void readOn();
    /// The page of the menu that is turned to, with the way back if there is one.
    std::vector<MenuItem> menuPage();
    void showMenu();
    void fillMenu(const std::vector<MenuItem>& items);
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
    void turnPage(bool isForwards);
    bool isAtEndOfStory() const;

    const Session* session_ = nullptr;
    std::vector<Exchange> exchanges_;
    /// Where reading stops in the present passage, which of those the reader has reached, and the move that it is for.
    std::vector<std::size_t> stops_;
    std::size_t stop_ = 0;
    std::size_t historySize_ = 0;
    QString assetFolder_;
    QScrollArea* page_;
    StoryView* story_;
    QLabel* notice_;
    Pager* menuPager_;
    QVBoxLayout* menu_;
    /// What the menu was made from; empty if it holds a pause, a question or an ending.
    std::vector<std::string> shownMenu_;
    QWidget* statusRule_;
    QScrollArea* statusPage_;
    StatusView* status_;
    /// The story, and the status beside or under it.
    QVBoxLayout* spread_;
    /// Of the status; 0 where it stands beside the story.
    int statusColumns_ = 1;
    int followedTo_ = 0;
    /// Where the page stays, in place of following the story, and whether that outlasts the next `present`.
    std::optional<int> keptPlace_;
    bool keepsPlace_ = false;
    /// The position in the story's text that stays at the top until there is more to read.
    std::optional<int> keptLetter_;
    QList<QAction*> endingActions_;
    /// The command behind each number key.
    QStringList numbered_;
};

} // namespace wend
