#include "tests/benchmarks/manuscript/long_novel.h"

#include "editor/manuscript/corrections.h"
#include "editor/manuscript/docx_writer.h"
#include "editor/panels/manuscript/manuscript_view.h"
#include "tests/benchmarks/editor/measures.h"
#include "tests/editor/manuscript/proofreader/proof_file.h"

#include <QScrollBar>

#include <algorithm>
#include <random>

namespace wend::benchmark {
namespace {

constexpr int wordsInParagraph = 100;
constexpr int scenesInRegion = 25;

QString proseOf(int words, std::minstd_rand& random) {
    static const QStringList vocabulary =
        QString("the letter came on a Tuesday and she gave postman whole of her attention until he drove away piano "
                "had been sold in winter *herself* chapel for ninety pounds, cost carriage.")
            .split(' ');
    QStringList paragraphs;
    for (; words > 0; words -= wordsInParagraph) {
        QString paragraph = "Teh {if told}sister{end}";
        for (int word = 2; word < std::min(words, wordsInParagraph); ++word) {
            paragraph += ' ' + vocabulary[static_cast<qsizetype>(random() % vocabulary.size())];
        }
        paragraphs << paragraph;
    }
    return paragraphs.join("\\n\\n");
}

QByteArray novelOf(int words, int scenes) {
    std::minstd_rand random(1);
    QStringList locations;
    for (int scene = 0; scene < scenes; ++scene) {
        const int region = scene / scenesInRegion;
        if (scene % scenesInRegion == 0) {
            locations << QString(R"({"id": "part%1", "name": "Part %1"})").arg(region);
        }
        locations << QString(R"({"id": "s%1", "name": "Scene %1", "parent": "part%2", "exits": [)"
                             R"({"id": "on", "label": "Go on", "to": "s%3"}], "description": "%4"})")
                         .arg(scene)
                         .arg(region)
                         .arg((scene + 1) % scenes)
                         .arg(proseOf(words / scenes, random));
    }
    return R"({"wend": 2, "title": "Novel", "start": "s0", "variables": [{"id": "told", "value": true}], "locations": [)" +
           locations.join(',').toUtf8() + "]}";
}

void measureProofreading(test::Author& author, int scenes) {
    const QString file = author.path("novel.docx");
    print("send_ms", timeOf([&] { manuscript::writeManuscript(author.project().game(), file); }));
    test::ProofFile proof(file);
    proof.document.replace("Teh ", "The ");
    proof.save();
    manuscript::Review review;
    print("take_back_ms", timeOf([&] { review = manuscript::reviewCorrections(author.project().game(), file); }));
    require(std::ssize(review.corrections) == scenes, "take the corrections back");
}

} // namespace

void measureManuscript(int words, int scenes) {
    test::Author author;
    author.workspace().document.open(author.write("novel.wend.json", novelOf(words, scenes)));
    author.check();
    print("open_page_ms", timeOf([&] { author.choose({"View", "Manuscript"}); }));
    const auto& view = author.widget<ManuscriptView>("Manuscript text");
    print("words", view.rows().words());
    require(view.rows().words() >= words / scenes * scenes, "count the words");

    const QString middle = QString::number(scenes / 2);
    print("jump_ms", timeOf([&] { author.clickRow("Contents", "Scene " + middle); }));
    author.keys("Return, Down, Down, Down");
    const QString typed = QString("so she said nothing ").repeated(5);
    std::vector<double> times;
    for (const QChar letter : typed) {
        // A quick typist's pace, with a pause after each word in which the check of the whole game starts.
        QTest::qWait(letter == 's' ? 320 : 40);
        times.push_back(timeOf([&] { author.type(letter); }));
    }
    require(author.at(toStd("locations/s" + middle + "/description")).contains(typed), "type");
    print("keystroke_ms", median(times));
    print("keystroke_worst_ms", *std::max_element(times.begin(), times.end()));

    const int before = view.verticalScrollBar()->value();
    print("scroll_ms", medianTime(41, [&](int) { test::Author::wheel(*view.viewport(), {5, 200}, {0, -120}); }));
    require(view.verticalScrollBar()->value() > before, "scroll");
    measureProofreading(author, scenes);
}

} // namespace wend::benchmark
