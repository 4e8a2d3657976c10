#include "editor/panels/inspector/assets_list.h"

#include "editor/analysis/lint/assets.h"
#include "editor/analysis/lint/check.h"
#include "editor/widgets/forms/place_list.h"
#include "editor/widgets/sentences/sentence.h"
#include "player/support/files/files.h"
#include "player/support/files/qt_strings.h"
#include "player/support/pictures/pictures.h"
#include "player/support/style/widgets.h"

#include <QDesktopServices>
#include <QLabel>
#include <QUrl>
#include <QVBoxLayout>

namespace wend {

AssetsList::AssetsList(Workspace& workspace)
    : workspace_(workspace), summary_(plainLabel({}, Tone::Muted)), list_(makePlaceList(tr("Asset files"), 3)),
      picture_(new QLabel) {
    picture_->setAccessibleName(tr("Preview of the picture"));
    auto* top = new QHBoxLayout;
    top->addWidget(summary_, 1);
    top->addWidget(linkButton(tr("Show the folder"), [this] {
        QDesktopServices::openUrl(QUrl::fromLocalFile(workspace_.document.folder()));
    }));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addLayout(top);
    column->addWidget(list_, 1);
    column->addWidget(picture_);
    list_->setMinimumHeight(220);
    connect(list_, &QTreeWidget::currentItemChanged, this, &AssetsList::showCurrent);
    connect(list_, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* item) {
        if (const QString place = item->data(0, Qt::UserRole).toString(); !place.isEmpty()) {
            workspace_.selection().reveal(workspace_.project().resolve(GamePlace(toStd(place))));
        }
    });
    connect(&workspace.diagnostics, &Diagnostics::checked, this, &AssetsList::refresh);
    refresh();
}

void AssetsList::refresh() {
    const Project& project = workspace_.project();
    const QString folder = workspace_.document.folder();
    QStringList unused = assetFilesIn(folder, picturePatterns() + soundPatterns());
    list_->clear();
    int missing = 0;
    for (const AssetUse& use : assetsOf(project.game())) {
        const bool isMissing = files::findAsset(folder, use.path).isEmpty();
        auto* item = new QTreeWidgetItem({toQt(use.path), isMissing ? tr("Missing") : tr("In use"),
                                          whereabouts(project, project.resolve(GamePlace(use.place)))});
        item->setData(0, Qt::UserRole, toQt(use.place));
        item->setForeground(1, theme().ink(isMissing ? Tone::Error : Tone::Muted));
        list_->insertTopLevelItem(isMissing ? missing++ : list_->topLevelItemCount(), item);
        unused.removeAll(files::matchPath(toQt(use.path), folder));
    }
    for (int i = 0; i < unused.size(); ++i) {
        auto* item = new QTreeWidgetItem({unused[i], tr("Unused"), tr("Left out of an export")});
        item->setForeground(1, theme().ink(Tone::Warning));
        list_->insertTopLevelItem(missing + i, item);
    }
    list_->resizeColumnToContents(0);
    summary_->setText(list_->topLevelItemCount() == 0
                          ? tr("No pictures or sounds yet. Choose one under “Picture” or “Music” of a location, and it "
                               "is copied into the project.")
                          : tr("Missing: %1. Unused: %2. Double-click one to go to where it is used.")
                                .arg(missing)
                                .arg(unused.size()));
}

void AssetsList::showCurrent() {
    const QString file = list_->currentItem()
                             ? files::findAsset(workspace_.document.folder(), toStd(list_->currentItem()->text(0)))
                             : QString();
    picture_->setPixmap(pictures::thumbnail(file, {420, 220}, devicePixelRatioF()));
}

} // namespace wend
