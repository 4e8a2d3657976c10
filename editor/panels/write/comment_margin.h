#pragma once

#include "editor/panels/write/comments.h"

#include <QWidget>

#include <optional>
#include <vector>

namespace wend {

class ProseBox;

/// The comments of a text, as cards beside the lines that they are on.
class CommentMargin : public QWidget {
    Q_OBJECT

public:
    explicit CommentMargin(ProseBox& prose);

    /// Reads the text again.
    void refresh();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeCard(std::size_t index);
    /// The comment as the text has it now, which may be a few keys on from its card.
    std::optional<TextComment> current(std::size_t index) const;
    void placeCards();

    ProseBox& prose_;
    std::vector<TextComment> comments_;
    QWidgetList cards_;
};

} // namespace wend
