#include "editor/panels/import/import_report.h"

#include "editor/widgets/help/manual_window.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace wend {

ImportReport::ImportReport(Workspace& workspace, const importing::Imported& imported, const QString& title,
                           QWidget* parent)
    : QDialog(parent), workspace_(workspace) {
    setWindowTitle(tr("Import report"));
    offerManual(*this, "importing.md#the-report");
    setObjectName("import report");
    setMinimumWidth(460);
    QLabel* heading = plainLabel(tr("Imported “%1”").arg(title));
    heading->setFont(uiFont(1.2, QFont::DemiBold));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 18, 20, 16);
    column->setSpacing(10);
    column->addWidget(heading);
    column->addWidget(plainLabel(summaryOf(imported), Tone::Muted));
    if (imported.cases.empty()) {
        column->addWidget(plainLabel(tr("Everything was converted.")));
    } else {
        column->addWidget(plainLabel(tr("You can play the game now, but it lacks what is listed here. Choose a row to "
                                        "see the original and go to its place.")));
        listCases(imported.cases, *column);
        // In a corner, clear of the inspector that its rows lead to.
        resize(860, 480);
        QRect corner = rect();
        corner.moveBottomLeft(parent->geometry().bottomLeft() + QPoint(12, -12));
        setGeometry(corner);
    }
    auto* close = new QPushButton(tr("Close"));
    close->setAutoDefault(imported.cases.empty());
    column->addWidget(close, 0, Qt::AlignRight);
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
}

QString ImportReport::summaryOf(const importing::Imported& imported) {
    QStringList parts{toQt(imported.format)};
    std::size_t passages = 0;
    const std::map<std::string_view, QString> wordings{{"passages", tr("Passages: %1")},
                                                       {"links", tr("Links: %1")},
                                                       {"rooms", tr("Rooms: %1")},
                                                       {"regions", tr("Regions: %1")},
                                                       {"connections", tr("Connections: %1")},
                                                       {"objects", tr("Objects: %1")},
                                                       {"nodes", tr("Nodes: %1")},
                                                       {"lines", tr("Lines: %1")},
                                                       {"options", tr("Options: %1")}};
    for (const importing::Count& count : imported.counts) {
        if (count.what == "passages") {
            passages = count.number;
        }
        if (const auto wording = wordings.find(count.what); wording != wordings.end()) {
            parts.append(wording->second.arg(count.number));
        } else if (count.what == "converted" && count.number < passages) {
            parts.append(tr("Passages that play differently: %1").arg(passages - count.number));
        }
    }
    return parts.join("  ·  ");
}

void ImportReport::listCases(const std::vector<importing::Case>& cases, QBoxLayout& column) {
    constexpr int longestShown = 20'000;
    auto* list = new QTreeWidget;
    list->setAccessibleName(tr("Not converted"));
    list->setHeaderLabels({tr("Where"), tr("Original"), tr("What happens")});
    list->setUniformRowHeights(true);
    list->setColumnWidth(0, 170);
    list->setColumnWidth(1, 190);
    list->setColumnHidden(1, std::ranges::all_of(cases, &std::string::empty, &importing::Case::source));
    auto* detail = new QPlainTextEdit;
    detail->setAccessibleName(tr("Original"));
    detail->setPlaceholderText(tr("The original shows here."));
    detail->setReadOnly(true);
    detail->setTabChangesFocus(true);
    detail->setFixedHeight(6 * fontMetrics().lineSpacing());
    column.addWidget(list, 1);
    column.addWidget(detail);

    const std::array headings{tr("Code that does not run (%1)"), tr("Links that lead nowhere (%1)"),
                              tr("Missing pictures and sounds (%1)"), tr("Smaller differences (%1)")};
    std::array<QList<QTreeWidgetItem*>, headings.size()> rows;
    // Found now, since the author may go on to change ids.
    std::vector<Address> addresses;
    for (const importing::Case& found : cases) {
        auto* row =
            new QTreeWidgetItem({toQt(found.origin), toQt(found.source).left(200).simplified(), toQt(found.message)});
        row->setData(0, Qt::UserRole, static_cast<int>(addresses.size()));
        row->setData(1, Qt::UserRole, (toQt(found.message) + "\n\n" + toQt(found.source).left(longestShown)).trimmed());
        rows[static_cast<std::size_t>(found.kind)].append(row);
        addresses.push_back(found.place.empty() ? Address(headerKey)
                                                : workspace_.project().resolve(found.place).element);
    }
    for (std::size_t kind = 0; kind < rows.size(); ++kind) {
        if (!rows[kind].isEmpty()) {
            auto* group = new QTreeWidgetItem(list, {headings[kind].arg(rows[kind].size())});
            group->setFont(0, uiFont(1, QFont::DemiBold));
            group->setFirstColumnSpanned(true);
            group->addChildren(rows[kind]);
            group->setExpanded(true);
        }
    }
    const auto goTo = [this, detail, addresses = std::move(addresses)](const QTreeWidgetItem* row) {
        detail->setPlainText(row ? row->data(1, Qt::UserRole).toString() : QString());
        if (row && row->parent()) {
            if (const Address& address = addresses[row->data(0, Qt::UserRole).toInt()];
                workspace_.project().element(address)) {
                workspace_.selection().reveal({address, "notes"});
            }
        }
    };
    connect(list, &QTreeWidget::currentItemChanged, this, goTo);
    connect(list, &QTreeWidget::itemClicked, this, goTo);
}

} // namespace wend
