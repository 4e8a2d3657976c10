#pragma once

#include "editor/analysis/index/game_index.h"
#include "editor/analysis/replay/reasons.h"
#include "editor/panels/playtest/play_page.h"
#include "player/support/style/widgets.h"

class QVBoxLayout;

namespace wend::playtest {

/// A card for each move that is hidden or locked: what it needs, how things stand, and what could change that.
class WhyNotPage : public PlayPage {
    Q_OBJECT

public:
    WhyNotPage(Workspace& workspace, Playtest& playtest);

private:
    /// A Writer as a link shows it, which may outlive the program.
    struct WriterLink {
        GamePlace place;
        std::optional<Verb> verb;
    };

    void fill() override;
    QWidget* cardFor(const Withheld& withheld, const GameIndex& index);
    /// `isCircular` says that the withheld move itself would change what it needs.
    void addReason(QVBoxLayout& card, const Reason& reason, const std::vector<WriterLink>& found, bool isCircular);
    QString wordsForWriter(const WriterLink& writer) const;
    Chip* linkTo(const QString& words, const GamePlace& place, Tone tone, Chip::Shape shape = Chip::Shape::Flat);

    QVBoxLayout* cards_;
};

} // namespace wend::playtest
