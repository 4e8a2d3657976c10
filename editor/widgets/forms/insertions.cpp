#include "editor/widgets/forms/insertions.h"

#include "editor/document/authoring/links.h"
#include "editor/widgets/forms/prose_box.h"
#include "editor/widgets/picks/field_picks.h"
#include "editor/widgets/picks/picks.h"
#include "editor/widgets/sentences/clauses.h"
#include "player/support/files/qt_strings.h"
#include "runtime/script/links.h"
#include "runtime/script/writing.h"

#include <QPointer>
#include <QTimer>

namespace wend {
namespace {

using Answer = std::function<void(ProseBox& box, const QString& answer)>;

QString selectionIn(const ProseBox& box) {
    const QTextCursor cursor = box.textCursor();
    return box.text().mid(cursor.selectionStart(), cursor.selectionEnd() - cursor.selectionStart());
}

Splice inPlaceOfSelection(const ProseBox& box, const QString& text) {
    return {box.textCursor().selectionStart(), box.textCursor().selectionEnd(), text};
}

/// Leaves the caret after the words, ready for more.
void surround(ProseBox& box, const QString& opening, const QString& closing) {
    Splice splice = inPlaceOfSelection(box, opening + selectionIn(box) + closing);
    splice.anchor = splice.caret = splice.text.size() - closing.size();
    box.apply(splice);
}

/// A pick is stored in the middle of an edit, where the box cannot make one of its own.
StorePick afterPick(ProseBox& box, const Answer& answer) {
    return [box = QPointer(&box), answer](Edit& /*edit*/, const std::string& id) {
        if (box) {
            QTimer::singleShot(0, box, [box, answer, id] { answer(*box, toQt(id)); });
        }
    };
}

void openAtCaret(ProseBox& box, Picks picks) {
    Picker::open(&box, std::move(picks), box.caretBox());
}

/// Asks for a line of words. `words` gives the row that takes them, or nothing while they will not do.
void askAtCaret(ProseBox& box, const QString& prompt, const std::function<QString(const QString&)>& words,
                const Answer& answer) {
    Picks picks;
    picks.prompt = prompt;
    picks.forTyped = [box = QPointer(&box), words, answer](const QString& typed) {
        const auto choose = [box, answer, typed] {
            if (box) {
                answer(*box, typed);
            }
        };
        const QString row = words(typed);
        return row.isEmpty() ? std::vector<Pick>() : std::vector<Pick>{{row, {}, Tone::Accent, choose}};
    };
    openAtCaret(box, std::move(picks));
}

void pickCondition(ProseBox& target, const QString& word, const QString& closing) {
    const Answer insert = [word, closing](ProseBox& box, const QString& subject) {
        const Clause clause = usualClause(box.workspace().project(), subject);
        const QString tag = '{' + word + ' ' + clause.source() + '}';
        const qsizetype afterTag = box.textCursor().selectionStart() + tag.size();
        surround(box, tag, closing);
        if (clause.predicate && clause.predicate->compares()) {
            box.select(afterTag, afterTag);
            box.editCondition();
        }
    };
    openAtCaret(target, subjectPicks(target.workspace(), target.owner(), true, afterPick(target, insert)));
}

void pickValue(ProseBox& target) {
    const Answer insert = [](ProseBox& box, const QString& subject) {
        const Project& project = box.workspace().project();
        const bool isThing = holderIdOf(project.element(project.find(toStd(subject)))) != nullptr;
        box.apply(inPlaceOfSelection(box, QString(isThing ? "{name(%1)}" : "{%1}").arg(subject)));
    };
    openAtCaret(target, valuePicks(target.workspace(), target.owner(), afterPick(target, insert)));
}

void insertLink(ProseBox& box, const QString& target) {
    box.apply(inPlaceOfSelection(box, toQt(script::linkTo(toStd(selectionIn(box)), toStd(target)))));
    box.settleLink();
}

void pickLink(ProseBox& target) {
    const Answer insert = [](ProseBox& box, const QString& id) {
        const Project& project = box.workspace().project();
        insertLink(box, linkTargetFor(project, project.find(toStd(id))));
    };
    Picks picks = referencePicks(target.workspace(), noRecord, model::target::location | model::target::entity,
                                 afterPick(target, insert));
    picks.prompt = ProseBox::tr("Search, name a new location, or paste a web address");
    picks.forTyped = [box = QPointer(&target)](const QString& typed) {
        const bool isWeb = script::isWebAddress(toStd(typed));
        if (!box || (!isWeb && !isFreeLinkName(box->workspace().project(), typed))) {
            return std::vector<Pick>();
        }
        const QString row = isWeb ? ProseBox::tr("Link to the web") : ProseBox::tr("New location “%1”").arg(typed);
        return std::vector<Pick>{{row, {}, Tone::Accent, [box, typed] {
                                      if (box) {
                                          insertLink(*box, typed);
                                      }
                                  }}};
    };
    openAtCaret(target, std::move(picks));
}

void addParagraph(ProseBox& box, const QString& paragraph) {
    box.apply(insertParagraph(box.text(), box.textCursor().selectionEnd(), paragraph));
}

void askForCaption(ProseBox& target, const QString& path, const QString& alternative) {
    const auto row = [](const QString& typed) {
        return typed.isEmpty() ? ProseBox::tr("No caption") : ProseBox::tr("Insert the picture");
    };
    askAtCaret(target, ProseBox::tr("A caption to go under it"), row, [=](ProseBox& box, const QString& caption) {
        addParagraph(box, toQt(script::pictureMarkup(toStd(alternative), toStd(path), toStd(caption))));
    });
}

void pickPicture(ProseBox& target) {
    const Answer describe = [](ProseBox& box, const QString& path) {
        askAtCaret(
            box, ProseBox::tr("What it shows, for those who cannot see it"),
            [](const QString&) { return ProseBox::tr("Go on to the caption"); },
            [path](ProseBox& same, const QString& alternative) { askForCaption(same, path, alternative); });
    };
    openAtCaret(target, picturePicks(target.workspace(), afterPick(target, describe)));
}

void askForComment(ProseBox& target, bool isToDo) {
    const QString row = isToDo ? ProseBox::tr("Add the to-do") : ProseBox::tr("Add the comment");
    askAtCaret(
        target, isToDo ? ProseBox::tr("What is left to do?") : ProseBox::tr("A comment that no reader will see"),
        [row](const QString& typed) { return typed.isEmpty() ? QString() : row; },
        [isToDo](ProseBox& box, const QString& remark) {
            const std::string words = toStd((isToDo ? "To do: " : "") + remark);
            box.apply(inPlaceOfSelection(box, toQt(script::commentOn(toStd(selectionIn(box)), words))));
        });
}

std::function<void(ProseBox&)> openingLines(const QString& opening) {
    return [opening](ProseBox& box) {
        const QTextCursor cursor = box.textCursor();
        box.apply(toggleLineOpening(box.text(), cursor.selectionStart(), cursor.selectionEnd(), opening));
    };
}

std::function<void(ProseBox&)> surrounding(const QString& opening, const QString& closing) {
    return [=](ProseBox& box) { surround(box, opening, closing); };
}

/// The selection becomes the first alternative, and the caret goes to the first that is empty.
std::function<void(ProseBox&)> varying(const QString& opening) {
    return [=](ProseBox& box) {
        const QString first = selectionIn(box);
        Splice splice = inPlaceOfSelection(box, opening + first + "|}");
        splice.anchor = splice.caret = splice.text.size() - (first.isEmpty() ? 2 : 1);
        box.apply(splice);
    };
}

void putAfterSelection(ProseBox& box, const QString& tag) {
    box.apply(inPlaceOfSelection(box, selectionIn(box) + tag));
}

} // namespace

std::vector<Insertion> insertions() {
    return {
        {ProseBox::tr("Link…"), ProseBox::tr("to a location, a thing or the web"), pickLink},
        {ProseBox::tr("Conditional Text…"),
         ProseBox::tr("shown only if"),
         [](ProseBox& box) { pickCondition(box, "if", "{end}"); },
         {},
         true},
        {ProseBox::tr("Otherwise"), ProseBox::tr("inside conditional text"),
         [](ProseBox& box) { putAfterSelection(box, "{else}"); }},
        {ProseBox::tr("Or If…"), ProseBox::tr("inside conditional text"),
         [](ProseBox& box) { pickCondition(box, "elif", {}); }},
        {ProseBox::tr("Value…"), ProseBox::tr("a variable, or a name"), pickValue},
        {ProseBox::tr("Text Shown Once"), ProseBox::tr("a variation"), surrounding("{once ", "}"), {}, true},
        {ProseBox::tr("Texts in Turn"), ProseBox::tr("a variation"), varying("{cycle ")},
        {ProseBox::tr("Texts at Random"), ProseBox::tr("a variation"), varying("{shuffle ")},
        {ProseBox::tr("Heading"), {}, openingLines("# "), {}, true},
        {ProseBox::tr("Subheading"), {}, openingLines("## ")},
        {ProseBox::tr("Scene Break"), "* * *", [](ProseBox& box) { addParagraph(box, "* * *"); }},
        {ProseBox::tr("List"), {}, openingLines("- ")},
        {ProseBox::tr("Numbered List"), {}, openingLines("1. ")},
        {ProseBox::tr("Quotation"), ProseBox::tr("a letter, set in"), openingLines("> ")},
        {ProseBox::tr("Verse"), ProseBox::tr("keeps its lines"), openingLines("| ")},
        {ProseBox::tr("Picture…"), ProseBox::tr("with a caption"), pickPicture},
        {ProseBox::tr("Pause"), ProseBox::tr("waits for “Continue”"),
         [](ProseBox& box) { putAfterSelection(box, "{pause}"); }},
        {ProseBox::tr("Comment…"), ProseBox::tr("never seen by a reader"),
         [](ProseBox& box) { askForComment(box, false); }, QKeySequence(ProseBox::tr("Ctrl+Alt+M")), true},
        {ProseBox::tr("To-do…"), ProseBox::tr("listed until it is done"),
         [](ProseBox& box) { askForComment(box, true); }, QKeySequence(ProseBox::tr("Ctrl+T"))},
    };
}

void offerInsertions(ProseBox& box) {
    Picks picks;
    picks.prompt = ProseBox::tr("Insert");
    for (const Insertion& insertion : insertions()) {
        picks.fixed.push_back({insertion.label, insertion.hint, Tone::Logic, [box = QPointer(&box), insertion] {
                                   if (box) {
                                       insertion.insert(*box);
                                   }
                               }});
    }
    openAtCaret(box, std::move(picks));
}

} // namespace wend
