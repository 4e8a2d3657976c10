#include "editor/import/source_file.h"

#include "editor/import/trizbort/map_converter.h"
#include "editor/import/twine/story_converter.h"
#include "editor/import/yarn/script_converter.h"
#include "player/support/files/files.h"
#include "runtime/base/input_error.h"
#include "runtime/base/strings.h"
#include "runtime/base/unicode.h"
#include "runtime/format/project_format.h"

#include <QCryptographicHash>
#include <QDir>
#include <QUuid>

namespace wend::importing {
namespace {

constexpr qint64 mostSourceBytes = qint64{64} << 20U;

/// With "\n" for every kind of line ending, and without the control characters that no text means to hold.
std::string withPlainLines(const std::string& text) {
    std::string plain;
    plain.reserve(text.size());
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '\r') {
            plain += text[i + 1] == '\n' ? "" : "\n";
        } else if (static_cast<unsigned char>(text[i]) >= ' ' || text[i] == '\n' || text[i] == '\t') {
            plain += text[i];
        }
    }
    return plain;
}

constexpr auto notImportable = "this is not a Twine story (Twee or HTML), a Trizbort map or a Yarn script";

} // namespace

SourceFile::SourceFile(const QString& path) : path_(path) {
    if (QFileInfo(path).size() > mostSourceBytes) {
        files::fail(path, QString("a file to import may be at most %1 MiB").arg(mostSourceBytes >> 20U));
    }
    std::string text = files::read(path);
    try {
        text = withPlainLines(decodeTextFile(std::move(text)));
    } catch (const InputError& error) {
        files::fail(path, QString(notImportable) + ", or it is damaged or cut short: " + toQt(error.what()));
    }
    try {
        read(text);
    } catch (const InputError& error) {
        files::fail(path, toQt(error.what()));
    }

    fingerprint_ =
        QCryptographicHash::hash(QByteArray::fromStdString(text).trimmed(), QCryptographicHash::Sha1).toStdString();
}

void SourceFile::read(const std::string& text) {
    const QString name = QFileInfo(path_).completeBaseName();
    const bool isMarkup = trimmed(text).starts_with('<');
    const auto addStory = [&](twine::Story story) {
        isPart_ = false;
        const QString title = story.title.empty() ? name : toQt(story.title);
        works_.push_back({title, [story = std::move(story), folder = QFileInfo(path_).absolutePath()](Draft& draft) {
                              convertStory(story, folder, draft);
                          }});
    };
    if (isMarkup && text.substr(0, 2000).find("<trizbort") != std::string::npos) {
        works_.push_back({name, [map = trizbort::readMap(text)](Draft& draft) { convertMap(map, draft); }});
    } else if (isMarkup && text.find("<tw-storydata") != std::string::npos) {
        for (twine::Story& story : twine::readTwineHtml(text)) {
            addStory(std::move(story));
        }
    } else if (isMarkup && text.find("tiddler=") != std::string::npos) {
        throw InputError("this story was published by Twine 1; export it from there as Twee source, and import that");
    } else if (yarn::looksLikeYarn(text)) {
        works_.push_back({name, [script = yarn::readScript(text)](Draft& draft) { convertScript(script, draft); }});
    } else if (twine::looksLikeTwee(text)) {
        addStory(twine::readTwee(text));
    } else if (trimmed(text).empty()) {
        throw InputError("this file is empty");
    } else {
        throw InputError(notImportable + std::string(isMarkup ? ", or it is cut short before its story begins" : ""));
    }
}

QStringList SourceFile::suffixes() {
    return {"twee", "tw", "twee3", "tw3", "html", "htm", "trizbort", "yarn"};
}

QStringList SourceFile::titles() const {
    QStringList all;
    for (const Work& work : works_) {
        all.append(work.title);
    }
    return all;
}

Imported SourceFile::convert(std::size_t story, const model::Game* host) const {
    Draft draft(host);
    draft.header().title = toStd(works_.at(story).title);
    // Made from the contents, so that importing a file twice gives one game, whose saves fit both.
    const QUuid ifid = QUuid::createUuidV5({}, QByteArray::fromStdString(fingerprint_ + std::to_string(story)));
    draft.header().ifid = toStd(ifid.toString(QUuid::WithoutBraces).toUpper());
    try {
        works_[story].convert(draft);
        return draft.finish();
    } catch (const InputError& error) {
        files::fail(path_, toQt(error.what()));
    }
}

} // namespace wend::importing
