#include "editor/panels/map/map_picture.h"

#include "editor/widgets/canvas/picture_export.h"
#include "player/support/files/files.h"
#include "player/support/style/widgets.h"

#include <QFileDialog>
#include <QScopeGuard>

namespace wend {

void askToExportMap(MapGraph& graph) {
    canvas::Canvas& canvas = graph.canvas();
    Workspace& workspace = graph.workspace();
    const Document& document = workspace.document;
    QFileDialog dialog(canvas.window(), MapPresenter::tr("Export the Map"),
                       (document.path().isEmpty() ? QDir::homePath() : document.folder()) + "/map",
                       "PNG (*.png);;SVG (*.svg);;PDF (*.pdf)");
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    // The dialog adds the suffix, so that it asks before it replaces a file.
    dialog.setDefaultSuffix("png");
    QObject::connect(&dialog, &QFileDialog::filterSelected,
                     [&](const QString& filter) { dialog.setDefaultSuffix(filter.left(3).toLower()); });
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const QFileInfo file(dialog.selectedFiles().front());
    const std::map<QString, canvas::PictureFormat> formats{
        {"png", canvas::PictureFormat::Png}, {"svg", canvas::PictureFormat::Svg}, {"pdf", canvas::PictureFormat::Pdf}};
    const QString suffix = file.suffix().toLower();
    const auto filterAgain =
        qScopeGuard([&, filter = graph.presenter().filter()] { graph.presenter().setFilter(filter); });
    graph.presenter().setFilter({});
    try {
        const canvas::PictureFormat format = formats.at(formats.contains(suffix) ? suffix : dialog.defaultSuffix());
        files::write(file.filePath(), canvas::pictureOf(canvas, format, document.title()).toStdString());
        Q_EMIT workspace.requests.notice(MapPresenter::tr("The map is in %1.").arg(file.fileName()));
    } catch (const InputError& error) {
        showMessage(canvas.window(), MapPresenter::tr("The map was not exported."), toQt(error.what()));
    }
}

} // namespace wend
