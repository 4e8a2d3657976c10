#pragma once

#include <QString>

#include <map>

namespace wend::test {

/// A manuscript in a proofreader's hands. It edits the XML as a word processor would.
class ProofFile {
public:
    explicit ProofFile(const QString& path);

    /// The first `words` in the document become `xml`, which stands inside a run's text. Throws if there are none.
    ProofFile& replace(const QString& words, const QString& xml);
    /// Takes out the paragraph that has these words, and gives it.
    QString cutParagraph(const QString& words);
    /// Gives the XML that anchors it.
    QString addComment(const QString& author, const QString& words);
    void save() const;

    QString document;

private:
    QString path_;
    std::map<QString, QByteArray> otherParts_;
    QString comments_;
};

/// Each gives XML for ProofFile::replace. This one ends the run, puts `elements` after it, and starts a plain one.
QString betweenRuns(const QString& elements);
QString runOf(const QString& words, const QString& properties = {});
QString trackedChange(const QString& removed, const QString& added);
QString newParagraph(const QString& style = "WendText");

} // namespace wend::test
