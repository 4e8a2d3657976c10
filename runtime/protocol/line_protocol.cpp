#include "runtime/protocol/line_protocol.h"

#include "runtime/base/strings.h"
#include "runtime/base/unicode.h"
#include "runtime/play/step_lines.h"
#include "runtime/protocol/screen_json.h"
#include "runtime/translation/languages.h"

namespace wend {
namespace {

Json menuJson(const std::vector<MenuItem>& menu) {
    Json::Array items;
    for (const MenuItem& item : menu) {
        items.emplace_back(Json::Object{
            {"kind", nameIn(MenuItem::kindNames, item.kind)},
            {"label", item.label},
            {item.command.empty() ? "reason" : "command", item.command.empty() ? item.reason : item.command}});
    }
    return Json::Object{{"menu", std::move(items)}};
}

Json languagesJson(const Program& game) {
    Json::Array languages;
    for (const translation::Language& language : translation::languagesOf(game)) {
        languages.emplace_back(Json::Object{{"tag", language.tag}, {"name", language.name}});
    }
    return Json::Object{{"language", translation::languageOf(game)}, {"languages", std::move(languages)}};
}

} // namespace

void LineProtocol::greet(std::string& out, std::vector<std::string> notices) const {
    if (!session_.openingError().empty()) {
        notices.push_back(session_.openingError());
    }
    appendScreenJson(out, session_, notices);
    out += '\n';
}

void LineProtocol::answer(std::string_view line, std::string& out) {
    try {
        if (!isValidUtf8(line)) {
            throw InputError("The line is not UTF-8 text.");
        }
        obey(trimmed(line.starts_with("\xEF\xBB\xBF") ? line.substr(3) : line), out);
    } catch (const InputError& error) {
        appendJson(out, Json::Object{{"error", error.what()}});
    }
    out += '\n';
}

void LineProtocol::obey(std::string_view line, std::string& out) {
    const auto [word, rest] = splitFirstWord(line);
    const auto acknowledge = [&out] { out += R"({"ok":true})"; };
    if (word == "eval") {
        appendJson(out, Json::Object{{"value", session_.evaluate(rest).toJson()}});
    } else if (word == "dice") {
        session_.forceDice(parseDice(rest));
        acknowledge();
    } else if (word == "save" || word == "load") {
        if (rest.empty()) {
            throw InputError("Name the file, as in \"" + std::string(word) + " game.save\".");
        }
        if (word == "save") {
            files_.write(std::string(rest), session_.save());
            acknowledge();
        } else {
            const std::vector<std::string> notices = session_.load(files_.read(std::string(rest)));
            appendScreenJson(out, session_, notices);
        }
    } else if (word == "page") {
        const Page page = session_.page(rest);
        appendJson(out, Json::Object{{"title", page.title}, {"text", page.text()}});
    } else if (line == "language") {
        appendJson(out, languagesJson(session_.program()));
    } else if (line == "menu") {
        appendJson(out, menuJson(session_.menu()));
    } else {
        if (line == "undo") {
            session_.undo();
        } else if (line == "redo") {
            session_.redo();
        } else if (word == "language") {
            session_.switchTo(translation::inLanguage(session_.game(), rest));
        } else {
            session_.perform(line);
        }
        appendScreenJson(out, session_);
    }
}

} // namespace wend
