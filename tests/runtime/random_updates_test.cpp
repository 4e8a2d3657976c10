#include "tests/runtime/fixtures.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <random>
#include <set>

namespace wend::test {
namespace {

/// A timer, a question, a fight or a variation. Whenever it takes effect, the player reads its number between "<" and
/// ">".
struct Part {
    enum class Kind : std::uint8_t { Timer, Question, Fight, Once };
    Kind kind = Kind::Timer;
    int number = 0;
    std::vector<std::string> words;
    int turns = 1;
    bool isNested = false;

    std::string mark() const { return '<' + std::to_string(number) + '>'; }
};

/// A game as a writer who uses a text editor would keep it: no effect has a key.
class Draft {
public:
    explicit Draft(std::uint32_t seed) : random_(seed) {
        for (int count = 3 + below(5); count > 0; --count) {
            insert();
        }
    }

    int below(std::size_t limit) { return static_cast<int>(random_() % limit); }
    const std::vector<Part>& parts() const { return parts_; }

    void edit() {
        const int at = below(parts_.size());
        switch (below(7)) {
        case 0: insert(); break;
        case 1: std::swap(parts_[at], parts_[below(parts_.size())]); break;
        case 2: parts_[at].words[below(parts_[at].words.size())] = newWord(); break;
        case 3: parts_[at].isNested = !parts_[at].isNested; break;
        case 4: isInKind_ = !isInKind_; break;
        case 5: parts_[at].turns = 2 + below(6); break;
        default:
            // One variation that goes as another comes is a rewording, by any test.
            if (parts_.size() > 1 && parts_[at].kind != Part::Kind::Once) {
                parts_.erase(parts_.begin() + at);
            }
        }
    }

    std::string project() const {
        Json::Array effects;
        Json::Array entities;
        std::string description = "A box.";
        for (const Part& part : parts_) {
            if (part.kind == Part::Kind::Once) {
                const std::string once = "{once " + wordsOf(part) + '}';
                description += part.isNested ? "{if true}" + once + "{end}" : once;
            } else if (part.isNested) {
                effects.emplace_back(Json::Object{{"do", "if"}, {"if", true}, {"then", Json::Array{effectOf(part)}}});
            } else {
                effects.push_back(effectOf(part));
            }
        }
        for (int foe = 0; foe < made_; ++foe) {
            entities.emplace_back(Json::Object{{"id", foeId(foe)}, {"in", "hall"}, {"listed", false}});
        }
        Json::Object box{{"id", "box"}, {"in", "hall"}, {"kind", "crate"}};
        Json::Object crate{{"id", "crate"}};
        Json::Object& owner = isInKind_ ? crate : box;
        owner.emplace_back("description", description);
        owner.emplace_back("actions", Json::Array{Json::Object{{"id", "open"}, {"effects", effects}}});
        entities.emplace_back(box);
        return projectWith(R"("combat": {"preset": "blows"}, "variables": [{"id": "n"}, {"id": "last"}], "kinds": [)" +
                               compactJson(crate) + R"(], "entities": )" + compactJson(entities),
                           R"("actions": [{"id": "wait"}])");
    }

private:
    static std::string foeId(int number) { return "foe" + std::to_string(number); }

    static std::string wordsOf(const Part& part) {
        std::string text = "The";
        for (const std::string& word : part.words) {
            text += ' ' + word;
        }
        return text + ' ' + part.mark();
    }

    static Json effectOf(const Part& part) {
        const Json::Array result{Json::Object{{"do", "say"}, {"text", wordsOf(part)}},
                                 Json::Object{{"do", "set"}, {"target", "last"}, {"value", part.number}}};
        if (part.kind == Part::Kind::Timer) {
            return Json::Object{{"do", "after"}, {"turns", part.turns}, {"effects", result}};
        }
        if (part.kind == Part::Kind::Question) {
            return Json::Object{{"do", "ask"}, {"target", "n"}, {"text", "How many?"}, {"then", result}};
        }
        return Json::Object{{"do", "fight"}, {"entity", foeId(part.number)}, {"then", result}};
    }

    std::string newWord() { return "word" + std::to_string(random_()); }

    void insert() {
        Part part{static_cast<Part::Kind>(below(4)), made_++, {}, 2 + below(6)};
        part.words.resize(12);
        std::generate(part.words.begin(), part.words.end(), [this] { return newWord(); });
        parts_.insert(parts_.begin() + below(parts_.size() + 1), part);
    }

    std::minstd_rand random_;
    std::vector<Part> parts_;
    int made_ = 0;
    bool isInKind_ = false;
};

/// Answers, fights and waits, and gives all that was shown.
std::string playOn(Session& session, int moves) {
    std::string shown;
    for (; moves > 0; --moves) {
        const Mode mode = session.screen().mode;
        const char* inFight = mode == Mode::Combat ? "attack" : "do hall wait";
        session.perform(mode == Mode::Question ? "answer 1" : inFight);
        shown += session.screen().passage.text;
    }
    return shown;
}

} // namespace

class RandomUpdatesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whatWasWaitingHappensAndNothingElseDoes() {
        int kept = 0;
        int dropped = 0;
        for (std::uint32_t seed = 1; seed <= 300; ++seed) {
            Draft draft(seed);
            Session before(loadGame(draft.project()));
            before.perform("inspect box");
            before.perform("do box open");
            playOn(before, draft.below(4));
            const std::string save = before.save();
            const std::string due = playOn(before, 20);
            const std::vector<Part> earlier = draft.parts();

            for (int edits = 1 + draft.below(4); edits > 0; --edits) {
                draft.edit();
            }
            Session after(loadGame(draft.project()));
            const std::vector<std::string> notices = after.load(save);
            std::string shown = playOn(after, 20);
            after.perform("inspect box");
            shown += after.screen().passage.text;

            std::set<int> present;
            for (const Part& part : draft.parts()) {
                present.insert(part.number);
                const bool wasDue = due.find(part.mark()) != std::string::npos;
                const bool isNewProse = part.kind == Part::Kind::Once && part.number >= std::ssize(earlier);
                const bool isShown = shown.find(part.mark()) != std::string::npos;
                QVERIFY2(isShown == (wasDue || isNewProse),
                         qPrintable(QString("seed %1, part %2").arg(seed).arg(part.number)));
                kept += wasDue ? 1 : 0;
            }
            for (const Part& part : earlier) {
                if (!present.contains(part.number) && due.find(part.mark()) != std::string::npos) {
                    VERIFY_CONTAINS(compactJson(Json::Array(notices.begin(), notices.end())), "no longer in the game");
                    ++dropped;
                }
            }
        }
        QVERIFY(kept > 400 && dropped > 20);
    }
};

WEND_SUITE(RandomUpdatesTest)

} // namespace wend::test

#include "random_updates_test.moc"
