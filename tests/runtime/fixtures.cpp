#include "tests/runtime/fixtures.h"

#include "runtime/protocol/screen_json.h"

#include <QDir>

namespace wend::test {

std::string projectWith(std::string_view members, std::string_view hall) {
    const auto more = [](std::string_view text) { return text.empty() ? std::string() : ", " + std::string(text); };
    return R"({"wend": 1, "start": "hall", "locations": [{"id": "hall")" + more(hall) + R"(}, {"id": "yard"}])" +
           more(members) + '}';
}

Session sessionWith(std::string_view members, std::string_view hall) {
    return Session(loadGame(projectWith(members, hall)));
}

QStringList gameFolders() {
    QStringList folders;
    for (const char* parent : {WEND_SOURCE_DIR "/tests/games", WEND_SOURCE_DIR "/templates"}) {
        for (const QFileInfo& folder : QDir(parent).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            folders.append(folder.filePath());
        }
    }
    return folders;
}

void addGameRows() {
    QTest::addColumn<QString>("folder");
    for (const QString& folder : gameFolders()) {
        QTest::newRow(qPrintable(QFileInfo(folder).fileName())) << folder;
    }
}

std::string projectBytes(const QString& game) {
    return files::read(files::findProject(QDir(WEND_SOURCE_DIR "/tests/games").filePath(game)));
}

Session sessionOf(const QString& game, std::initializer_list<std::string_view> moves) {
    Session session(loadGame(projectBytes(game)));
    for (const std::string_view move : moves) {
        session.perform(move);
    }
    return session;
}

std::string refusalOf(const std::function<void()>& attempt) {
    try {
        attempt();
        return {};
    } catch (const InputError& error) {
        return error.what();
    }
}

std::string screenJson(const Session& session) {
    std::string json;
    appendScreenJson(json, session);
    return json;
}

std::string replaced(std::string text, std::string_view old, std::string_view with) {
    if (text.find(old) == std::string::npos) {
        throw std::logic_error("the text has no " + std::string(old));
    }
    for (auto at = text.find(old); at != std::string::npos; at = text.find(old, at + with.size())) {
        text.replace(at, old.size(), with);
    }
    return text;
}

std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    for (std::size_t i = 0; i < times; ++i) {
        all += text;
    }
    return all;
}

} // namespace wend::test
