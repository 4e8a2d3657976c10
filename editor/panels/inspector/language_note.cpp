#include "editor/panels/inspector/language_note.h"

#include "editor/widgets/text/dictionary.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/widgets.h"
#include "runtime/program/wording.h"

namespace wend {

LanguageNote::LanguageNote(Document& document) : document_(document) {
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setLabelTone(*this, Tone::Muted);
    connect(&document, &Document::changed, this, &LanguageNote::refresh);
    refresh();
}

void LanguageNote::refresh() {
    const model::Game& game = document_.project().game();
    const Wording wording(game);
    QStringList lines{wording.isShipped()
                          ? tr("Wend’s own sentences and buttons are in %1.").arg(toQt(wording.usual("language_name")))
                          : tr("Wend has no sentences in “%1”, so those that you do not replace below are in English.")
                                .arg(toQt(spokenLanguage(*game.header)))};
    const Dictionary& dictionary = Dictionary::of(toQt(game.header->language));
    connect(&dictionary, &Dictionary::loaded, this, &LanguageNote::refresh, Qt::UniqueConnection);
    if (!dictionary.lack().isEmpty()) {
        lines << dictionary.lack();
    }
    setText(lines.join(' '));
}

} // namespace wend
