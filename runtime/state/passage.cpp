#include "runtime/state/passage.h"

#include "runtime/base/letter_case.h"
#include "runtime/base/strings.h"

#include <algorithm>
#include <utility>

namespace wend {

const Passage::Mark* Passage::findLink(std::string_view command) const {
    const auto found = std::find_if(marks.begin(), marks.end(), [&](const Mark& mark) {
        return mark.style == Style::Link && mark.command == command;
    });
    return found == marks.end() ? nullptr : &*found;
}

std::vector<Run> Passage::runsOf(const Paragraph& paragraph) const {
    std::vector<const Mark*> overlapping;
    std::vector<std::uint32_t> cuts{paragraph.begin, paragraph.end};
    for (const Mark& mark : marks) {
        if (mark.begin < paragraph.end && mark.end > paragraph.begin) {
            overlapping.push_back(&mark);
            cuts.push_back(std::max(mark.begin, paragraph.begin));
            cuts.push_back(std::min(mark.end, paragraph.end));
        }
    }
    std::sort(cuts.begin(), cuts.end());
    cuts.erase(std::unique(cuts.begin(), cuts.end()), cuts.end());
    std::vector<Run> runs(cuts.size() - 1);
    for (std::size_t i = 0; i < runs.size(); ++i) {
        runs[i].text = std::string_view(text).substr(cuts[i], cuts[i + 1] - cuts[i]);
    }
    for (const Mark* mark : overlapping) {
        auto i = static_cast<std::size_t>(std::lower_bound(cuts.begin(), cuts.end(), mark->begin) - cuts.begin());
        for (; i < runs.size() && cuts[i] < mark->end; ++i) {
            switch (mark->style) {
            case Style::Emphasis: runs[i].emphasis = true; break;
            case Style::Strong: runs[i].strong = true; break;
            case Style::Speaker: runs[i].speaker = true; break;
            case Style::Link: runs[i].command = mark->command; break;
            case Style::WebLink: runs[i].address = mark->command; break;
            }
        }
    }
    return runs;
}

void Passage::capitaliseAt(std::uint32_t at, std::string_view language) {
    const std::size_t size = text.size();
    capitalise(text, at, language);
    if (text.size() == size) {
        return;
    }
    const auto shift = [&](std::uint32_t& offset) {
        if (offset > at) {
            offset = static_cast<std::uint32_t>(offset + text.size() - size);
        }
    };
    for (Paragraph& paragraph : paragraphs) {
        shift(paragraph.begin);
        shift(paragraph.end);
    }
    for (Mark& mark : marks) {
        shift(mark.begin);
        shift(mark.end);
    }
}

void Passage::clear() {
    text.clear();
    paragraphs.clear();
    marks.clear();
    cues.clear();
    isCheckpoint = false;
}

void PassageWriter::start(Role role, std::string_view source, std::string speaker) {
    endParagraph();
    next_ = {role, 0, 0, source};
    speaker_ = std::move(speaker);
}

void PassageWriter::setBlock(script::Block block, int number) {
    endParagraph();
    next_.block = block;
    next_.number = number;
}

void PassageWriter::addWholeBlock(script::Block block, std::string_view words, std::string_view picture,
                                  std::string_view alternative) {
    endParagraph();
    words = trimmed(words);
    if (!words.empty() && !passage_.text.empty()) {
        passage_.text += "\n\n";
    }
    const std::uint32_t begin = position();
    passage_.text += words;
    passage_.paragraphs.push_back({next_.role, begin, position(), next_.source, block, 0, picture, alternative});
}

void PassageWriter::write(std::string_view words) {
    std::string& text = passage_.text;
    if (!isOpen_) {
        while (!words.empty() && isSpace(words.front())) {
            words.remove_prefix(1);
        }
        if (words.empty()) {
            return;
        }
        if (!text.empty()) {
            text += "\n\n";
        }
        isOpen_ = true;
        next_.begin = position();
        if (!speaker_.empty()) {
            text += std::exchange(speaker_, {});
            mark(Passage::Style::Speaker, next_.begin);
            text += ' ';
            speakerEnd_ = position();
        }
    }
    text += words;
}

void PassageWriter::endParagraph() {
    if (!std::exchange(isOpen_, false)) {
        return;
    }
    while (isSpace(passage_.text.back())) {
        passage_.text.pop_back();
    }
    next_.end = position();
    passage_.paragraphs.push_back(next_);
}

PassageWriter::Bookmark PassageWriter::bookmark() const {
    return {
        passage_.text.size(), passage_.paragraphs.size(), passage_.marks.size(), next_, speaker_, speakerEnd_, isOpen_};
}

void PassageWriter::rewind(Bookmark bookmark) {
    // Ending a paragraph may have taken spaces from before the bookmark.
    passage_.text.resize(bookmark.bytes, ' ');
    passage_.paragraphs.resize(bookmark.paragraphs);
    passage_.marks.resize(bookmark.marks);
    next_ = bookmark.next;
    speaker_ = std::move(bookmark.speaker);
    speakerEnd_ = bookmark.speakerEnd;
    isOpen_ = bookmark.isOpen;
}

void PassageWriter::mark(Passage::Style style, std::uint32_t begin, std::string command) {
    begin = std::max(begin, speakerEnd_);
    if (begin < position()) {
        passage_.marks.push_back({style, begin, position(), std::move(command)});
    }
}

} // namespace wend
