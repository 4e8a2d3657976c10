#pragma once

#include "editor/export/export_target.h"

#include <QCoreApplication>

namespace wend {

/// A gamebook in the format that its id names. It is made by the program `wend-typesetter`, since setting type takes
/// a QGuiApplication, and `wend` would start more slowly with that.
class BookTarget : public ExportTarget {
public:
    /// Finds the sections and sets no type. Throws as making the book would: RefusedBook, if none can hold the game.
    static void checkFit(const model::Game& game, const StepProgress& progress);

    bool hasSaves() const override { return false; }
    QString entryPoint() const override { return "book." + id(); }
    Bundle makeBundle(const model::Game& game, const QString& projectFolder,
                      const StepProgress& progress) const override {
        return makeBundleIn({}, game, projectFolder, progress);
    }
    Bundle makeBundleIn(const std::string& language, const model::Game& game, const QString& projectFolder,
                        const StepProgress& progress) const override;
};

class PdfTarget : public BookTarget {
    Q_DECLARE_TR_FUNCTIONS(PdfTarget)

public:
    QString id() const override { return "pdf"; }
    QString displayName() const override { return tr("Printed book"); }
    QString description() const override { return tr("A PDF of numbered sections, to print or to read on a screen."); }
    bool recognises(const QString& path, const QByteArray& start) const override;
};

class EpubTarget : public BookTarget {
    Q_DECLARE_TR_FUNCTIONS(EpubTarget)

public:
    QString id() const override { return "epub"; }
    QString displayName() const override { return tr("E-book"); }
    QString description() const override { return tr("The same book as an EPUB, for e-readers and phones."); }
    bool recognises(const QString& path, const QByteArray& start) const override;
};

} // namespace wend
