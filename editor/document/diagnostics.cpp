#include "editor/document/diagnostics.h"

#include "editor/analysis/lint/check.h"
#include "editor/document/story_words.h"
#include "player/support/files/qt_strings.h"

#include <utility>

namespace wend {
namespace {

/// Longer than the pause between two keystrokes, so that a half-typed name is not called a mistake.
constexpr int checkDelay = 300;

} // namespace

Marks::Marks(Document& document) : document_(document) {
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &Marks::start);
    connect(&document, &Document::changed, this, [this] { schedule(checkDelay); });
    connect(&document, &Document::pathChanged, this, [this] { schedule(0); });
    connect(&document, &Document::replaced, this, [this] { adopt({}); });
}

void Marks::schedule(int delay) {
    job_.abandon();
    isUpToDate_ = false;
    delay_.start(delay);
}

Marks::Findings Marks::examine(const model::Game& game, const QString& folder) {
    const std::shared_ptr<const Program> program = Program::compile(game);
    const GameIndex index(*program);
    return {program, checkProject(index, folder), findJourneys(index)};
}

void Marks::start() {
    const auto check = [game = document_.project().game(), folder = document_.folder()] {
        return examine(game, folder);
    };
    job_.start(BackgroundJob::computing(check, [this](Findings findings) { adopt(std::move(findings)); }));
}

void Marks::checkNow() {
    if (!isUpToDate_) {
        adopt(examine(document_.project().game(), document_.folder()));
    }
}

void Marks::adopt(Findings findings) {
    delay_.stop();
    job_.abandon();
    isUpToDate_ = true;
    releaseOffThread(std::exchange(findings_, std::move(findings)));
    problems_.clear();
    severities_.clear();
    for (const Problem& problem : findings_.problems) {
        problems_.push_back({problem, document_.project().resolve(problem.place)});
        if (model::isStory(document_.project().header())) {
            problems_.back().problem.message = toStd(inStoryWords(toQt(problem.message)));
        }
        // Errors come first, so the first for a record is its worst.
        severities_.emplace(problems_.back().field.element.record, problem.severity);
    }
    Q_EMIT checked();
}

std::optional<Severity> Marks::severityOf(RecordKey key) const {
    const auto found = severities_.find(key);
    return found == severities_.end() ? std::nullopt : std::optional(found->second);
}

} // namespace wend
