#include "editor/export/book/edition/artwork.h"
#include "editor/export/book/edition/edition.h"
#include "tests/editor/export/book/book_games.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QPainter>
#include <QTemporaryDir>
#include <QTest>

namespace wend::test {

class CoverTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPictureOfAnyShapeSpansThePage_data() {
        QTest::addColumn<QSize>("size");
        QTest::newRow("wide") << QSize(160, 90);
        QTest::newRow("square") << QSize(100, 100);
        QTest::newRow("as a host of games asks") << QSize(126, 100);
        QTest::newRow("squat") << QSize(100, 125);
        QTest::newRow("a paperback's") << QSize(100, 160);
    }
    void aPictureOfAnyShapeSpansThePage() {
        QFETCH(const QSize, size);
        const QTemporaryDir folder;
        QImage picture(size, QImage::Format_RGB32);
        picture.fill(Qt::magenta);
        QVERIFY(picture.save(folder.filePath("cover.png")));
        const Game game = gameOf(R"("cover": "cover.png", "locations": [{"id": "start"}])");
        const book::Edition edition = book::editionOf(*game, book::sectionsOf(*game), folder.path());
        QImage page(420, 595, QImage::Format_RGB32);
        QPainter painter(&page);
        book::Artwork(edition).paintCover(painter, page.size());
        painter.end();
        for (const int x : {0, page.width() - 1}) {
            QCOMPARE(page.pixelColor(x, page.height() - 1), QColor(Qt::magenta));
        }
    }
};

WEND_SUITE(CoverTest)

} // namespace wend::test

#include "cover_test.moc"
