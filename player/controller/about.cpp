#include "player/controller/about.h"

#include "player/controller/status.h"
#include "runtime/base/strings.h"
#include "runtime/program/program.h"

#include <algorithm>
#include <vector>

namespace wend::controller {
namespace {

/// A blank line parts them. The other line breaks stay.
std::vector<std::string> plainParagraphsOf(std::string_view text) {
    std::vector<std::string> paragraphs;
    bool isOpen = false;
    for (const std::string_view raw : split(text, '\n')) {
        const std::string_view line = trimmed(raw);
        if (isOpen && !line.empty()) {
            paragraphs.back().append("\n").append(line);
        } else if (!line.empty()) {
            paragraphs.emplace_back(line);
        }
        isOpen = !line.empty();
    }
    return paragraphs;
}

std::string labelledIfAny(const Session& wording, Message label, std::string_view value) {
    return trimmed(value).empty() ? "" : labelled(wording, wording.wording(label), std::string(trimmed(value)));
}

/// Takes a text that starts with one. The punctuation after it belongs to the sentence.
std::string_view webAddressAt(std::string_view text) {
    std::string_view address = text.substr(0, text.find_first_of(" \t\n<>\""));
    const bool opensBracket = address.find('(') != std::string_view::npos;
    return address.substr(0, address.find_last_not_of(opensBracket ? ".,;:!?'" : ".,;:!?')]") + 1);
}

void writeWithLinks(PassageWriter& writer, std::string_view text) {
    for (std::size_t at = 0; (at = std::min(text.find("https://"), text.find("http://"))) != std::string_view::npos;) {
        writer.write(text.substr(0, at));
        const std::string_view address = webAddressAt(text.substr(at));
        writer.write(address);
        const auto begin = static_cast<std::uint32_t>(writer.position() - address.size());
        writer.mark(Passage::Style::WebLink, begin, std::string(address));
        text.remove_prefix(at + address.size());
    }
    writer.write(text);
}

void addPlainText(PassageWriter& writer, std::string_view text, script::Block block = script::Block::Plain) {
    for (const std::string& paragraph : plainParagraphsOf(text)) {
        writer.setBlock(block);
        writeWithLinks(writer, paragraph);
    }
    writer.endParagraph();
}

} // namespace

TitleWords titleWordsOf(const model::Header& game, const Session& wording) {
    const std::vector<std::string> blurb = plainParagraphsOf(game.blurb);
    return {blurb.empty() ? "" : blurb.front(), labelledIfAny(wording, Message::ContentWarning, game.contentWarning),
            labelledIfAny(wording, Message::Version, game.version)};
}

bool hasAboutPage(const model::Header& game) {
    const std::string all = game.blurb + game.contentWarning + game.version + game.credits;
    return !trimmed(all).empty();
}

Page aboutPageOf(const std::shared_ptr<const Program>& game, const Session& wording) {
    const model::Header& header = *game->source.header;
    Passage passage;
    PassageWriter writer(passage);
    writer.start(Role::Story, {});
    addPlainText(writer, header.title, script::Block::Heading);
    const std::string version = labelledIfAny(wording, Message::Version, header.version);
    addPlainText(writer, header.author + '\n' + version);
    addPlainText(writer, header.blurb);
    const auto addSection = [&](Message heading, const std::string& text) {
        if (!trimmed(text).empty()) {
            addPlainText(writer, wording.wording(heading), script::Block::Subheading);
            addPlainText(writer, text);
        }
    };
    addSection(Message::ContentWarning, header.contentWarning);
    addSection(Message::Credits, header.credits);
    if (!header.cover.empty()) {
        writer.addWholeBlock(script::Block::Picture, {}, header.cover);
    }
    return {wording.wording(Message::About), {{std::move(passage), {}}}, game};
}

} // namespace wend::controller
