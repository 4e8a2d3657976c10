#pragma once

#include "runtime/model/elements.h"

#include <QFont>
#include <QRectF>

namespace wend {

/// The measures of a dialogue line's card: a speaker, its text, and a row for each way on.
struct NodeCard {
    static constexpr double width = 250;
    static constexpr double padding = 12;
    static constexpr double speakerHeight = 26;

    explicit NodeCard(const model::Node& node);

    QString text;
    double textHeight = 0;
    /// Its choices, its steps, and last the row that adds a choice.
    int rows = 0;

    double rowsTop() const { return speakerHeight + textHeight + 9; }
    double height() const;
};

QFont nodeTextFont();

/// The line that a dialogue opens with, or -1.
int startOf(const model::Dialogue& dialogue);
/// Each line's top left: lines that go straight on run downwards, and a choice leads to the next column. With
/// `keepWritten` a line that has a position keeps it, and the rest go below.
std::vector<QPointF> layOutDialogue(const model::Dialogue& dialogue, bool keepWritten);

} // namespace wend
