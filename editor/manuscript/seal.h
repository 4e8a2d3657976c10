#pragma once

#include "editor/manuscript/galley.h"

#include <QByteArray>

namespace wend::manuscript {

/// What a passage of the document says of itself: which text it is, and how that read when it was sent. It is all in
/// the name of a hidden bookmark, the one thing that word processors keep and do not show. So the project need not
/// remember what was sent. Documents stay out for months, so neither the name nor its digests may change.
struct Seal {
    enum class Kind : char {
        /// A text with markup, and one without, in which emphasis means nothing.
        Marked = 'm',
        Plain = 'p',
        /// Words of Wend's own, such as a caption. The document's last passage is such a note, of the kind Last.
        Note = 'n',
        Last = 'z',
    };

    static constexpr int mostPassages = 1 << 20;

    Kind kind = Kind::Note;
    /// From 0. A gap tells that a passage is gone.
    int number = 0;
    /// The first digits of three digests.
    QByteArray identity;
    QByteArray words;
    QByteArray logic;

    static Seal on(const Galley& galley, Kind kind, int number, const QByteArray& identity);
    /// Nothing for any other bookmark.
    static std::optional<Seal> fromName(QStringView name);
    /// Word allows 40 letters and digits, and hides a name that starts with "_".
    QString name() const;
    /// That of a second bookmark, at the end of the passage.
    QString nameOfEnd() const { return QString("_wend%1").arg(number); }

    bool isText() const { return kind == Kind::Marked || kind == Kind::Plain; }
    bool hasWordsOf(const Galley& galley) const { return galley.wordsDigest().startsWith(words); }
    bool hasLogicOf(const Galley& galley) const { return galley.logicDigest().startsWith(logic); }
};

/// Of a text's key in the game with this IFID.
QByteArray identityOf(std::string_view ifid, std::string_view key);

} // namespace wend::manuscript
