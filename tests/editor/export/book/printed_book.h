#pragma once

#include "runtime/play/session.h"

#include <QStringList>

#include <map>
#include <set>

/// Reads a book back from its bytes, with none of the code that wrote it. The book must be in English.
namespace wend::test {

struct PrintedBook {
    /// The words before the first section.
    QString front;
    QStringList sections;
    /// For each link to a section, in order: the words that it covers, and the number printed where it leads.
    std::vector<std::pair<QString, QString>> links;
    /// Of a PDF, for each page that has sections.
    struct Page {
        QString head;
        QString foot;
        int firstSection = 0;
        int lastSection = 0;
        bool endsWithNumber = false;
    };
    std::map<int, Page> pages;
};

/// Runs one of Poppler's tools, such as pdftotext, on a PDF. `after` follows the file's name.
QString popplerOn(const QByteArray& pdf, const QString& tool, const QStringList& before = {},
                  const QStringList& after = {});
bool hasPoppler();
/// By libarchive.
std::map<QString, QByteArray> unzipped(const QByteArray& zip);

PrintedBook readPdf(const QByteArray& pdf);
PrintedBook readEpub(const QByteArray& epub);

/// Empty if each "turn to" is a link that leads where it says, and there is no other; or else what is wrong.
QString faultInLinks(const PrintedBook& book);

/// Reads along with a session. Since it does not see the dice, it keeps a finger in every place that fits.
class BookReader {
public:
    explicit BookReader(const PrintedBook& book);

    /// Takes the move that led to the session's screen, unless that is the opening, and reads what follows. Gives
    /// whether the book has that choice, with the same words after it, and ends there if the game does.
    bool follow(const Session& session, const std::string& move);

private:
    struct Text {
        QString words;
        /// The links in its prose, which `words` leaves out: where each stood, and its section.
        std::vector<std::pair<qsizetype, int>> links;
    };
    /// A section and an offset in its words.
    using Finger = std::pair<int, qsizetype>;

    void turnTo(int section, std::set<Finger>& fingers) const;
    void turnToEach(const QString& directions, std::set<Finger>& fingers) const;
    void choose(const QString& label, const QString& linkWords);
    void read(Finger finger, const QString& words, bool isEnding, std::set<Finger>& after) const;

    std::vector<Text> sections_;
    std::set<Finger> fingers_;
    Passage last_;
};

} // namespace wend::test
