#include "editor/panels/translate/open_translation.h"

#include "editor/project/translation_files.h"
#include "player/support/files/qt_strings.h"
#include "runtime/base/input_error.h"
#include "runtime/translation/languages.h"

#include <QScopedValueRollback>

#include <algorithm>
#include <utility>

namespace wend {
namespace {

translation::Match matchWith(const translation::Row& row, const std::string& text) {
    const std::string words(translation::withoutOuterBreaks(text));
    const auto status = words.empty() ? translation::Match::Status::Missing : translation::Match::Status::Current;
    return {status, words, row.source.words, row.match.remarks};
}

} // namespace

void storeTranslation(Edit& edit, const translation::Worksheet& sheet) {
    const QString name = translationNameFor(*edit.project().sidecars(), toQt(sheet.language));
    edit.setSidecar(translationKind, name, sheet.catalogue(edit.project().header()));
}

translation::Worksheet worksheetIn(const Snapshot& project, const QString& language) {
    const QString path =
        sidecarPath(*project.sidecars, translationKind, translationNameFor(*project.sidecars, language));
    try {
        return translation::worksheetOf(project.game, toStd(language),
                                        sidecarText(*project.sidecars, path).value_or(""));
    } catch (const InputError& error) {
        files::fail(path, toQt(error.what()));
    }
}

OpenTranslation::OpenTranslation(Document& document) : document_(document) {
    connect(&document, &Document::changed, this, [this] {
        if (!isWriting_) {
            invalidate();
        }
    });
    connect(&document, &Document::replaced, this, [this] { setLanguage({}); });
}

void OpenTranslation::setLanguage(const QString& tag) {
    language_ = tag;
    job_.abandon();
    rows_.list(filter_, [this] { releaseOffThread(std::exchange(sheet_, {})); });
    damage_.clear();
    invalidate();
    Q_EMIT relisted();
}

void OpenTranslation::setFilter(TranslationRows::Filter filter) {
    filter_ = filter;
    rows_.list(filter);
    Q_EMIT relisted();
}

void OpenTranslation::setFollowing(bool follows) {
    isFollowing_ = follows;
    if (!isUpToDate_) {
        invalidate();
    }
}

OpenTranslation::Reading OpenTranslation::read(const Snapshot& project, const QString& language) {
    try {
        return {worksheetIn(project, language), {}};
    } catch (const InputError& error) {
        return {{}, toQt(error.what())};
    }
}

void OpenTranslation::invalidate() {
    isUpToDate_ = language_.isEmpty();
    job_.abandon();
    if (isFollowing_ && !isUpToDate_) {
        const auto compute = [project = snapshot(), language = language_] {
            return std::make_shared<Reading>(read(project, language));
        };
        job_.start(BackgroundJob::computing(
            compute, [this](const std::shared_ptr<Reading>& reading) { adopt(std::move(*reading)); }));
    }
}

void OpenTranslation::catchUp() {
    if (!isUpToDate_) {
        adopt(read(snapshot(), language_));
    }
}

void OpenTranslation::adopt(Reading reading) {
    isUpToDate_ = true;
    damage_ = reading.damage;
    rows_.list(filter_, [&] { releaseOffThread(std::exchange(sheet_, std::move(reading.sheet))); });
    findProblems();
    Q_EMIT relisted();
}

void OpenTranslation::findProblems() {
    const auto compute = [project = snapshot(), language = language_] {
        auto reading = std::make_shared<Reading>(read(project, language));
        if (const auto program = Program::compile(project.game); !program->hasErrors() && reading->damage.isEmpty()) {
            translation::findProblems(reading->sheet, program);
        }
        return reading;
    };
    // Any change abandons the job, so its rows are the worksheet's.
    const auto take = [this](std::shared_ptr<Reading> reading) {
        for (std::size_t i = 0; i < std::min(sheet_.rows.size(), reading->sheet.rows.size()); ++i) {
            sheet_.rows[i].problems = std::move(reading->sheet.rows[i].problems);
        }
        releaseOffThread(std::move(reading));
        rows_.refresh();
        Q_EMIT changed();
        if (filter_ == TranslationRows::Filter::Faulty && rows_.rowCount({}) == 0) {
            setFilter(filter_);
        }
    };
    job_.start(BackgroundJob::computing(compute, take));
}

translation::Row* OpenTranslation::rowOf(std::string_view key) {
    const auto found =
        std::ranges::find_if(sheet_.rows, [&](const translation::Row& row) { return row.source.key == key; });
    return found == sheet_.rows.end() ? nullptr : &*found;
}

void OpenTranslation::translate(const std::string& key, const std::string& text) {
    catchUp();
    translation::Row* row = rowOf(key);
    if (!row) {
        return;
    }
    row->match = matchWith(*row, text);
    row->problems.clear();
    {
        const QScopedValueRollback writing(isWriting_, true);
        document_.edit(tr("Translate"), [this](Edit& edit) { storeTranslation(edit, sheet_); });
    }
    findProblems();
    rows_.refresh();
    Q_EMIT changed();
}

void OpenTranslation::draft(Edit& edit, const std::string& key, const std::string& text) {
    catchUp();
    if (translation::Row* row = rowOf(key)) {
        const QScopedValueRollback drafting(row->match, matchWith(*row, text));
        storeTranslation(edit, sheet_);
    }
}

} // namespace wend
