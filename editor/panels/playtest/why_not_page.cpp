#include "editor/panels/playtest/why_not_page.h"

#include "editor/panels/playtest/place_words.h"
#include "editor/widgets/sentences/picker.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/flow_layout.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>

namespace wend::playtest {
namespace {

constexpr std::size_t mostCards = 40;
constexpr std::size_t mostLinks = 4;

QLabel* leadIn(const QString& words) {
    QLabel* label = plainLabel(words, Tone::Muted);
    label->setWordWrap(false);
    label->setContentsMargins(5, 3, 0, 3);
    return label;
}

QLabel* cardLine(const QString& words, Tone tone) {
    QLabel* label = plainLabel(words, tone);
    label->setContentsMargins(5, 0, 0, 0);
    return label;
}

} // namespace

WhyNotPage::WhyNotPage(Workspace& workspace, Playtest& playtest)
    : PlayPage(workspace, playtest), cards_(new QVBoxLayout) {
    setAccessibleName(tr("Hidden and locked moves"));
    auto* sheet = new QWidget;
    sheet->setLayout(cards_);
    cards_->setContentsMargins(12, 8, 2, 8);
    auto* area = new QScrollArea;
    area->setWidget(sheet);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    keepRoomForScrollBar(*area);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(rule());
    column->addWidget(area);
}

void WhyNotPage::fill() {
    clearLayout(*cards_);
    const Session* session = playtest().session();
    if (!session) {
        return;
    }
    std::vector<Withheld> all = withheldIn(*session);
    if (const std::optional<Stop>& stop = playtest().stop()) {
        // The move that the replay could not make comes first, even if what it acts on is far away.
        const Route::Step& step = playtest().route().steps[stop->step];
        const auto isIt = [&](const Withheld& each) { return each.id == step.line; };
        if (const auto listed = std::find_if(all.begin(), all.end(), isIt); listed != all.end()) {
            std::rotate(all.begin(), listed, listed + 1);
        } else if (const std::vector<Reason> reasons = reasonsAgainstMove(*session, step.line); !reasons.empty()) {
            all.insert(all.begin(),
                       {step.line, wordsForStep(session->program(), step), false, reasons.front().place, reasons});
        }
    }
    if (all.empty()) {
        cards_->addWidget(plainLabel(tr("No move is hidden or locked here."), Tone::Muted));
    } else {
        const GameIndex index(session->program());
        for (std::size_t i = 0; i < std::min(all.size(), mostCards); ++i) {
            cards_->addWidget(cardFor(all[i], index));
        }
    }
    if (all.size() > mostCards) {
        cards_->addWidget(plainLabel(tr("And %1 more.").arg(all.size() - mostCards), Tone::Muted));
    }
    cards_->addStretch();
}

Chip* WhyNotPage::linkTo(const QString& words, const GamePlace& place, Tone tone, Chip::Shape shape) {
    auto* chip = new Chip(words, tone, shape);
    chip->setToolTip(plainToolTip(words));
    connect(chip, &Chip::clicked, this, [this, place] { reveal(workspace(), place); });
    return chip;
}

QWidget* WhyNotPage::cardFor(const Withheld& withheld, const GameIndex& index) {
    auto* card = new QFrame;
    card->setProperty("card", true);
    Chip* title = linkTo(withheld.label, withheld.place, Tone::Plain);
    title->setFont(uiFont(1, QFont::DemiBold));
    auto* heading = new QHBoxLayout;
    heading->addWidget(title);
    heading->addStretch();
    heading->addWidget(leadIn(withheld.isLocked ? tr("locked") : tr("hidden")));
    auto* lines = new QVBoxLayout(card);
    lines->setContentsMargins(6, 5, 10, 7);
    lines->setSpacing(3);
    lines->addLayout(heading);
    for (const Reason& reason : withheld.reasons) {
        std::vector<WriterLink> found;
        for (const Writer& writer : index.playedWritersOf(reason.resources)) {
            found.push_back({writer.place(index.program()), writer.verb});
        }
        const auto isTheMoveItself = [&](const WriterLink& writer) {
            return withheld.isMove && writer.place.isWithin(withheld.place);
        };
        const bool isCircular = std::erase_if(found, isTheMoveItself) > 0;
        // What the author wrote comes first. Taking or buying is listed whether or not the thing is anywhere yet.
        std::ranges::stable_partition(found, [](const WriterLink& writer) { return !writer.verb; });
        addReason(*lines, reason, found, isCircular);
    }
    return card;
}

void WhyNotPage::addReason(QVBoxLayout& card, const Reason& reason, const std::vector<WriterLink>& found,
                           bool isCircular) {
    if (!reason.need.isEmpty()) {
        auto* clause = new QHBoxLayout;
        clause->setSpacing(6);
        clause->addWidget(leadIn(tr("Needs")));
        clause->addWidget(linkTo(reason.need, reason.place, Tone::Logic, Chip::Shape::Pill));
        clause->addStretch();
        card.addLayout(clause);
    }
    if (const QString findings = reason.findings.join(", "); !findings.isEmpty()) {
        card.addWidget(
            cardLine((reason.need.isEmpty() ? tr("Not now: %1.") : tr("But %1.")).arg(findings), Tone::Plain));
    }
    if (found.empty()) {
        if (!reason.resources.empty()) {
            card.addWidget(cardLine(isCircular ? tr("Only this move itself changes this.")
                                               : tr("No effect in the game changes this."),
                                    Tone::Warning));
        }
        return;
    }
    auto* links = new FlowLayout;
    links->addWidget(leadIn(tr("Changed by")));
    for (std::size_t i = 0; i < std::min(found.size(), mostLinks); ++i) {
        links->addWidget(linkTo(wordsForWriter(found[i]), found[i].place, Tone::Accent));
    }
    if (found.size() > mostLinks) {
        auto* more = new Chip(tr("all %1…").arg(found.size()), Tone::Muted, Chip::Shape::Flat);
        connect(more, &Chip::clicked, this, [this, more, found] {
            Picks picks;
            for (const WriterLink& writer : found) {
                picks.fixed.push_back(
                    {wordsForWriter(writer), {}, Tone::Logic, [this, writer] { reveal(workspace(), writer.place); }});
            }
            Picker::open(more, std::move(picks));
        });
        links->addWidget(more);
    }
    card.addLayout(links);
}

QString WhyNotPage::wordsForWriter(const WriterLink& writer) const {
    QString place = wordsForPlace(workspace().project(), writer.place);
    switch (writer.verb.value_or(Verb::Do)) {
    case Verb::Take: return tr("taking %1").arg(place);
    case Verb::Buy: return tr("buying %1").arg(place);
    case Verb::Use: return tr("using %1").arg(place);
    case Verb::Destroy: return tr("destroying %1").arg(place);
    case Verb::Fight: return tr("fighting %1").arg(place);
    default: return place;
    }
}

} // namespace wend::playtest
