#include "editor/widgets/forms/prose_box.h"
#include "tests/benchmarks/editor/measures.h"

#include <QRandomGenerator>
#include <QTest>

namespace wend::benchmark {
namespace {

/// Paragraphs of 80 words, of which every fifth has emphasis, conditional text and a link.
QString longScene(int words) {
    const QStringList vocabulary = QString("the letter came on a Tuesday and she gave postman whole of her attention "
                                           "until he drove away piano had been sold in winter floods")
                                       .split(' ');
    QRandomGenerator random(1);
    QString text;
    for (int word = 1; word <= words; ++word) {
        text += vocabulary[random.bounded(vocabulary.size())];
        text += word % 400 == 0 ? " *again*{if turn > 1}, later{end}, by [[the way->Onward]]" : "";
        text += word % 80 == 0 ? ".\n\n" : " ";
    }
    return text;
}

} // namespace

void measureWriting(test::Author& author, const QString& words) {
    const RecordKey scene = author.project().keys(model::Collection::Locations).front();
    author.workspace().document.edit({}, [&](Edit& edit) {
        model::Location onward;
        onward.id = "onward";
        onward.name = "Onward";
        edit.add(model::Collection::Locations, onward);
        edit.set(scene, "description", toStd(longScene(words.toInt())));
    });
    author.workspace().selection().select(scene);
    author.check();
    print("open_scene_ms", timeOf([&] { author.keys("F4"); }));
    auto& prose = author.widget<ProseBox>("Prose");
    const qsizetype middle = prose.text().indexOf(" *again*", prose.text().size() / 2);
    prose.select(middle, middle);
    QTest::qWait(1000);
    const QString typed = " and then she read it a third time, standing up, in case that made a difference";
    print("keystroke_ms", medianTime(static_cast<int>(typed.size()), [&](int at) { author.type(typed[at]); }));
    require(toQt(author.project().get<model::Location>(scene)->description).contains(typed), "type");
    print("undo_ms", medianTime(9, [&](int) { author.keys("Ctrl+Z"); }));
    require(!prose.text().contains(typed), "undo");
}

} // namespace wend::benchmark
