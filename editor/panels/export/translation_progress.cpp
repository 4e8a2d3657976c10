#include "editor/panels/export/translation_progress.h"

#include "editor/manuscript/translation/worksheet.h"
#include "editor/project/translation_files.h"
#include "player/support/files/qt_strings.h"
#include "runtime/base/input_error.h"

#include <QCoreApplication>
#include <QStringList>

namespace wend {
namespace {

struct ProgressWords {
    Q_DECLARE_TR_FUNCTIONS(TranslationProgress)
};

} // namespace

TranslationProgress translationProgressOf(const std::shared_ptr<const Program>& program, const Sidecars& sidecars) {
    QStringList lines;
    bool isComplete = true;
    bool lacksTexts = false;
    for (const QString& tag : translatedLanguages(sidecars)) {
        const QString path = sidecarPath(sidecars, translationKind, translationNameFor(sidecars, tag));
        try {
            translation::Worksheet sheet =
                translation::worksheetOf(program->source, toStd(tag), sidecarText(sidecars, path).value_or(""));
            if (!program->hasErrors()) {
                translation::findProblems(sheet, program);
            }
            const translation::Progress progress = sheet.progress();
            lines << ProgressWords::tr("%1: %2").arg(tagWithName(tag), progress.words());
            isComplete = isComplete && progress.current == progress.total && progress.faulty == 0;
            lacksTexts = lacksTexts || progress.current + progress.stale < progress.total;
        } catch (const InputError& error) {
            lines << ProgressWords::tr("%1 cannot be read: %2").arg(path, toQt(error.what()));
            isComplete = false;
        }
    }
    if (lacksTexts) {
        lines << ProgressWords::tr("Where a translation is missing, readers see what you wrote.");
    }
    return {lines.join('\n'), isComplete};
}

} // namespace wend
