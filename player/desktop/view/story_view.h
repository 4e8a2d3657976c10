#pragma once

#include "runtime/play/session.h"

#include <QHash>
#include <QTextBrowser>

namespace wend {

/// The story so far, as tall as its text. It is built from runs, never from markup, so a game's words stay words.
class StoryView : public QTextBrowser {
    Q_OBJECT

public:
    explicit StoryView(QWidget* parent = nullptr);

    /// Only the last exchange is in full ink, and only its links work. What is new in it starts at its paragraph
    /// `firstNew`.
    void tell(std::vector<Exchange> story, std::size_t firstNew, const Screen& screen, const QString& assetFolder);
    /// Gives a number to each link to a move that `numbered` lacks, while there are digits, and adds its command there.
    void numberLinks(QStringList& numbered);
    /// Takes its name and its menu from the game's messages.
    void setWording(const Session& session);
    void setShowsSources(bool shows) { showsSources_ = shows; }
    /// How much lower the last exchange could be, at the cost of its picture.
    int spareHeight() const;
    void giveWay(int pixels);
    /// How far down what is new starts.
    int latestTop() const;
    int topOfLine(int position) const;

Q_SIGNALS:
    void commandChosen(const QString& command);
    void sourceChosen(const QString& place);

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    /// Empty unless sources are shown and a field wrote the paragraph there.
    QString sourceAt(QPoint point) const;
    void typeset();
    void addParagraph(QTextCursor& cursor, const Passage& passage, const Paragraph& paragraph, bool isLatest);
    /// Gives false if there is no such picture to show.
    bool addPicture(QTextCursor& cursor, std::string_view path, std::string_view alternative = {});
    /// For the picture at a position, which is the document's resource `name`.
    void animate(const QString& file, const QPixmap& still, const QString& name, int position);
    void addFigure(QTextCursor& cursor, const Passage& passage, const Paragraph& paragraph);
    void followLink(const QUrl& url);

    std::vector<Exchange> story_;
    QString assetFolder_;
    QString copyLabel_ = tr("Copy");
    QString pictureFailure_;
    /// The location's picture, and the paragraph of `story_` that it follows.
    std::string picture_;
    const Paragraph* pictured_ = nullptr;
    const Paragraph* endingTitle_ = nullptr;
    bool hasPictures_ = false;
    int pictureHeight_ = 0;
    /// As drawn; 0 if the last exchange has none.
    int latestPictureHeight_ = 0;
    QStringList commands_;
    /// Where the last link to each command ends.
    QHash<QString, int> linkEnds_;
    /// By command.
    QHash<QString, int> linkNumbers_;
    std::size_t firstNew_ = 0;
    int latestPosition_ = 0;
    bool showsSources_ = false;
};

} // namespace wend
