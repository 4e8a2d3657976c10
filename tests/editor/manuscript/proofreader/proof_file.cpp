#include "tests/editor/manuscript/proofreader/proof_file.h"

#include "editor/manuscript/docx_package.h"
#include "player/support/files/files.h"

#include <stdexcept>

namespace wend::test {
namespace {

constexpr const char* openText = R"(<w:r><w:t xml:space="preserve">)";

qsizetype positionOf(const QString& document, const QString& words) {
    const qsizetype at = document.indexOf(words);
    return at >= 0 ? at : throw std::runtime_error("The document does not have " + toStd(words));
}

} // namespace

ProofFile::ProofFile(const QString& path) : path_(path) {
    const manuscript::Package package(path);
    document = QString::fromUtf8(package.part("word/document.xml").value_or(""));
    for (const char* name : {"[Content_Types].xml", "_rels/.rels", "word/_rels/document.xml.rels", "word/styles.xml",
                             "word/numbering.xml", "word/settings.xml", "word/footer.xml"}) {
        otherParts_[name] = package.part(name).value_or("");
    }
}

ProofFile& ProofFile::replace(const QString& words, const QString& xml) {
    document.replace(positionOf(document, words), words.size(), xml);
    return *this;
}

QString ProofFile::cutParagraph(const QString& words) {
    const qsizetype begin = document.lastIndexOf("<w:p>", positionOf(document, words));
    QString paragraph = document.mid(begin, document.indexOf("</w:p>", begin) + 6 - begin);
    document.remove(begin, paragraph.size());
    return paragraph;
}

QString ProofFile::addComment(const QString& author, const QString& words) {
    const QString id = QString::number(comments_.count("<w:comment "));
    comments_ +=
        QString(R"(<w:comment w:id="%1" w:author="%2"><w:p>%3</w:p></w:comment>)").arg(id, author, runOf(words));
    return betweenRuns(QString(R"(<w:commentRangeStart w:id="%1"/><w:commentRangeEnd w:id="%1"/>)"
                               R"(<w:r><w:commentReference w:id="%1"/></w:r>)")
                           .arg(id));
}

void ProofFile::save() const {
    std::map<QString, QByteArray> parts = otherParts_;
    parts["word/document.xml"] = document.toUtf8();
    if (!comments_.isEmpty()) {
        parts["word/comments.xml"] =
            R"(<w:comments xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">)" +
            comments_.toUtf8() + "</w:comments>";
        parts["word/_rels/document.xml.rels"].replace(
            "</Relationships>", R"(<Relationship Id="comments" Target="comments.xml" Type="http://schemas.)"
                                R"(openxmlformats.org/officeDocument/2006/relationships/comments"/></Relationships>)");
        parts["[Content_Types].xml"].replace(
            "</Types>", R"(<Override PartName="/word/comments.xml" ContentType="application/vnd.openxmlformats-)"
                        R"(officedocument.wordprocessingml.comments+xml"/></Types>)");
    }
    files::write(path_, manuscript::zipped({parts.begin(), parts.end()}));
}

QString betweenRuns(const QString& elements) {
    return "</w:t></w:r>" + elements + openText;
}

QString runOf(const QString& words, const QString& properties) {
    return QString(R"(<w:r><w:rPr>%1</w:rPr><w:t xml:space="preserve">%2</w:t></w:r>)")
        .arg(properties, words.toHtmlEscaped());
}

QString trackedChange(const QString& removed, const QString& added) {
    return betweenRuns(
        QString(R"(<w:del w:id="9001" w:author="Pat"><w:r><w:delText xml:space="preserve">%1</w:delText></w:r></w:del>)"
                R"(<w:ins w:id="9002" w:author="Pat">%2</w:ins>)")
            .arg(removed.toHtmlEscaped(), runOf(added)));
}

QString newParagraph(const QString& style) {
    return betweenRuns(QString(R"(</w:p><w:p><w:pPr><w:pStyle w:val="%1"/></w:pPr>)").arg(style));
}

} // namespace wend::test
