#include "editor/import/source_file.h"

#include "editor/import/trizbort/map_file.h"
#include "editor/import/twine/story.h"
#include "editor/import/yarn/script.h"
#include "player/support/files/files.h"
#include "runtime/base/input_error.h"
#include "runtime/base/strings.h"
#include "runtime/base/unicode.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSet>
#include <QUuid>

namespace wend::importing {
namespace {

constexpr qint64 mostSourceBytes = qint64{64} << 20U;
constexpr std::ptrdiff_t mostSourceLines = 5'000'000;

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

constexpr auto notImportable = "this is not a Twine story (Twee, HTML or JSON), a Trizbort map or a Yarn script";

std::string textOf(const QString& path) {
    std::string bytes = files::read(path);
    try {
        return withPlainLines(decodeTextFile(std::move(bytes)));
    } catch (const InputError& error) {
        files::fail(path, QString(notImportable) + ", or it is damaged or cut short: " + toQt(error.what()));
    }
}

} // namespace

/// What the files have given so far.
struct SourceFile::Contents {
    std::vector<twine::Story> stories;
    yarn::Script script;
    std::optional<trizbort::Map> map;
};

SourceFile::SourceFile(const QStringList& paths) : path_(paths.join(", ")), files_(gatherFiles(paths)) {
    qint64 bytes = 0;
    for (const QString& path : files_.sources + files_.scripts) {
        bytes += QFileInfo(path).size();
        if (bytes > mostSourceBytes) {
            files::fail(path, QString("what is imported may be at most %1 MiB of text").arg(mostSourceBytes >> 20U));
        }
    }
    Contents contents;
    QCryptographicHash hash(QCryptographicHash::Sha1);
    QSet<QString> seen;
    std::ptrdiff_t lines = 0;
    for (const QString& path : std::as_const(files_.sources)) {
        const QString file = QFileInfo(path).canonicalFilePath();
        if (seen.contains(file)) {
            continue;
        }
        const bool hadMap = contents.map.has_value();
        const std::string text = textOf(path);
        lines += std::ranges::count(text, '\n');
        if (lines > mostSourceLines) {
            files::fail(path, QString("what is imported may have at most %1 lines").arg(mostSourceLines));
        }
        hash.addData(QByteArray::fromStdString(text).trimmed());
        try {
            read(text, toStd(QDir(files_.folder).relativeFilePath(*seen.insert(file))), contents);
        } catch (const InputError& error) {
            files::fail(path, toQt(error.what()));
        }
        if (hadMap ||
            std::ranges::count(std::array{!contents.map, contents.stories.empty(), contents.script.nodes.empty()},
                               false) > 1) {
            files::fail(path, "this cannot be one game with " + files_.sources.front() + "; import each by itself");
        }
    }
    fingerprint_ = hash.result().toStdString();
    const QFileInfo given(paths.front());
    const QString name = paths.size() > 1 || given.isDir() ? QDir(files_.folder).dirName() : given.completeBaseName();
    isPart_ = contents.stories.empty();
    if (contents.map) {
        works_.push_back({name, std::bind_front(trizbort::convertMap, std::move(*contents.map))});
    } else if (isPart_ && contents.script.nodes.empty()) {
        files::fail(files_.sources.join(", "), "these files are empty");
    } else if (isPart_) {
        works_.push_back({name, std::bind_front(yarn::convertScript, std::move(contents.script))});
    }
    for (twine::Story& story : contents.stories) {
        for (const QString& script : std::as_const(files_.scripts)) {
            story.scripts.push_back(toStd(toQt(files::read(script))));
        }
        const QString title = story.title.empty() ? name : toQt(story.title);
        works_.push_back({title, std::bind_front(twine::convertStory, std::move(story))});
    }
}

void SourceFile::read(const std::string& text, const std::string& file, Contents& contents) const {
    const bool isMarkup = trimmed(text).starts_with('<');
    const Json json = trimmed(text).starts_with('{') && !twine::looksLikeTwee(text) ? parseJson(text) : Json();
    std::vector<twine::Story> stories;
    if (json.find("passages")) {
        stories.push_back(twine::readTwineJson(json));
    } else if (json.find("elements")) {
        contents.map = trizbort::readJsonMap(json);
    } else if (isMarkup && text.substr(0, 2000).find("<trizbort") != std::string::npos) {
        contents.map = trizbort::readMap(text);
    } else if (isMarkup && text.find("<tw-storydata") != std::string::npos) {
        stories = twine::readTwineHtml(text);
    } else if (isMarkup && text.find("tiddler=") != std::string::npos) {
        throw InputError("this story was published by Twine 1; export it from there as Twee source, and import that");
    } else if (yarn::looksLikeYarn(text)) {
        yarn::Script script = yarn::readScript(text);
        std::ranges::for_each(script.nodes, [&](yarn::Node& node) { node.file = file; });
        append(contents.script.nodes, std::move(script.nodes));
        append(contents.script.constants, std::move(script.constants));
    } else if (twine::looksLikeTwee(text)) {
        stories.push_back(twine::readTwee(text));
    } else if (!trimmed(text).empty()) {
        throw InputError(notImportable + std::string(isMarkup ? ", or it is cut short before its story begins" : ""));
    } else if (files_.sources.size() == 1) {
        throw InputError("this file is empty");
    }
    // The stories of one archive stay apart, and those of several files are one.
    for (twine::Story& story : stories) {
        const bool joins = files_.sources.size() > 1 && !contents.stories.empty();
        twine::mergeStory(std::move(story), file, joins ? contents.stories.back() : contents.stories.emplace_back());
    }
}

QStringList SourceFile::suffixes() {
    return {"twee", "tw", "twee3", "tw3", "html", "htm", "json", "trizbort", "yarn", "yarnproject"};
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
    // What joins another project brings no files with it.
    draft.media().folder = host ? QString() : files_.folder;
    draft.media().files = host ? QStringList() : files_.media;
    for (const QString& link : files_.skipped) {
        draft.report(Case::Kind::Detail,
                     "This is a link that leads out of the folder or in a circle, so it was not followed.",
                     toStd(link));
    }
    try {
        works_[story].convert(draft);
        return draft.finish();
    } catch (const InputError& error) {
        files::fail(path_, toQt(error.what()));
    }
}

} // namespace wend::importing
