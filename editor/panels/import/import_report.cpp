#include "editor/panels/import/import_report.h"

#include "player/support/files/qt_strings.h"
#include "player/support/style/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTreeWidget>

#include <span>

namespace wend {

ImportReport::ImportReport(Workspace& workspace, const importing::Imported& imported, const QString& title)
    : workspace_(workspace) {
    setWindowTitle(tr("Import report"));
    setObjectName("import report");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 6, 10, 6);
    column->setSpacing(4);
    column->addWidget(plainLabel(tr("Imported “%1”. %2").arg(title, imported.verdict())));
    for (const std::string& warning :
         std::span(imported.warnings).first(std::min<std::size_t>(imported.warnings.size(), 3))) {
        QLabel* label = plainLabel(toQt(warning));
        label->setFont(uiFont(1, QFont::DemiBold));
        column->addWidget(label);
    }
    column->addWidget(plainLabel(summaryOf(imported), Tone::Muted));
    if (imported.cases.empty()) {
        column->addWidget(plainLabel(tr("Everything was converted.")));
        column->addStretch();
    } else {
        listCases(imported, *column);
    }
}

QString ImportReport::summaryOf(const importing::Imported& imported) {
    QStringList parts{toQt(imported.format)};
    const std::map<std::string_view, QString> wordings{{"passages", tr("Passages: %1")},
                                                       {"links", tr("Links: %1")},
                                                       {"rooms", tr("Rooms: %1")},
                                                       {"regions", tr("Regions: %1")},
                                                       {"connections", tr("Connections: %1")},
                                                       {"objects", tr("Objects: %1")},
                                                       {"nodes", tr("Nodes: %1")},
                                                       {"lines", tr("Lines: %1")},
                                                       {"options", tr("Options: %1")},
                                                       {"need_javascript", tr("Passages that need JavaScript: %1")}};
    for (const importing::Count& count : imported.counts) {
        if (const auto wording = wordings.find(count.what); wording != wordings.end() && count.number > 0) {
            parts.append(wording->second.arg(count.number));
        }
    }
    return parts.join("  ·  ");
}

void ImportReport::listCases(const importing::Imported& imported, QBoxLayout& column) {
    constexpr int longestShown = 20'000;
    auto* list = new QTreeWidget;
    list->setAccessibleName(tr("Not converted"));
    list->setHeaderHidden(true);
    list->setColumnCount(2);
    list->setUniformRowHeights(true);
    list->setColumnWidth(0, 200);
    auto* detail = new QPlainTextEdit;
    detail->setAccessibleName(tr("Original"));
    detail->setPlaceholderText(tr("Choose a row to see the original and go to its place."));
    detail->setReadOnly(true);
    detail->setTabChangesFocus(true);
    auto* beside = new QHBoxLayout;
    beside->addWidget(list, 2);
    beside->addWidget(detail, 1);
    column.addLayout(beside, 1);
    setFocusProxy(list);

    const std::array headings{tr("Code that does not run"), tr("Links and passages"), tr("Pictures and sounds"),
                              tr("Smaller differences"), tr("Needs JavaScript")};
    std::array<QTreeWidgetItem*, headings.size()> groups{};
    // Found now, since the author may go on to change ids.
    std::vector<Address> addresses;
    for (const importing::Cause& cause : imported.causes()) {
        const auto kind = static_cast<std::size_t>(cause.kind);
        if (!groups[kind]) {
            groups[kind] = new QTreeWidgetItem(list, {headings[kind]});
            groups[kind]->setFont(0, uiFont(1, QFont::DemiBold));
            groups[kind]->setExpanded(true);
        }
        auto* group = new QTreeWidgetItem(
            groups[kind], {tr("%1 × %2").arg(QString::number(cause.cases.size()), toQt(cause.message))});
        group->setFirstColumnSpanned(true);
        group->setData(1, Qt::UserRole, toQt(cause.message));
        for (const std::size_t position : cause.cases) {
            const importing::Case& found = imported.cases[position];
            auto* row = new QTreeWidgetItem(group, {toQt(found.origin), toQt(found.source).left(200).simplified()});
            row->setData(0, Qt::UserRole, static_cast<int>(addresses.size()));
            row->setData(1, Qt::UserRole,
                         (toQt(found.message) + "\n\n" + toQt(found.source).left(longestShown)).trimmed());
            addresses.push_back(found.place.empty() ? Address(headerKey)
                                                    : workspace_.project().resolve(GamePlace(found.place)).element);
        }
        group->setExpanded(cause.cases.size() == 1);
    }
    const auto goTo = [this, detail, addresses = std::move(addresses)](const QTreeWidgetItem* row) {
        detail->setPlainText(row ? row->data(1, Qt::UserRole).toString() : QString());
        if (row && row->data(0, Qt::UserRole).isValid()) {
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
