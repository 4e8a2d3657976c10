#include "editor/app/save_progress.h"

#include "player/support/files/qt_strings.h"
#include "runtime/base/input_error.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProgressDialog>

#include <memory>

namespace wend {
namespace {

class SaveProgress {
    Q_DECLARE_TR_FUNCTIONS(SaveProgress)

public:
    SaveProgress(Document& document, QWidget* window) : document_(document), window_(window) {}

    bool isCancelled() const { return dialog_ && dialog_->wasCanceled(); }

    void report(double share) {
        if (!copying_.isValid()) {
            copying_.start();
        }
        if (copying_.elapsed() < silentMilliseconds) {
            return;
        }
        if (!dialog_) {
            showDialog();
        }
        dialog_->setValue(qRound(share * steps));
        QCoreApplication::processEvents();
        if (isCancelled() || hasProjectChanged_) {
            throw InputError(toStd(tr("The project changed while it was being saved; save again.")));
        }
    }

private:
    static constexpr int silentMilliseconds = 50;
    static constexpr int steps = 1000;

    void showDialog() {
        dialog_ =
            std::make_unique<QProgressDialog>(tr("Copying the pictures and sounds…"), tr("Cancel"), 0, steps, window_);
        dialog_->setWindowTitle(tr("Save"));
        dialog_->setWindowModality(Qt::ApplicationModal);
        dialog_->setAutoReset(false);
        dialog_->show();
        // The dialog keeps the author from the project, but not another program from its files.
        QObject::connect(&document_, &Document::changed, dialog_.get(), [this] { hasProjectChanged_ = true; });
        QObject::connect(&document_, &Document::replaced, dialog_.get(), [this] { hasProjectChanged_ = true; });
    }

    Document& document_;
    QWidget* window_;
    QElapsedTimer copying_;
    std::unique_ptr<QProgressDialog> dialog_;
    bool hasProjectChanged_ = false;
};

} // namespace

bool saveWithProgress(Document& document, const QString& path, IfChanged ifChanged, QWidget* window) {
    SaveProgress progress(document, window);
    try {
        document.saveAs(path, ifChanged, [&](double share) { progress.report(share); });
        return true;
    } catch (const InputError&) {
        if (progress.isCancelled()) {
            return false;
        }
        throw;
    }
}

} // namespace wend
