#include "editor/analysis/prover/abstraction/answers.h"

#include "runtime/base/normalisation.h"
#include "runtime/base/numbers.h"
#include "runtime/base/strings.h"

#include <algorithm>
#include <cmath>

namespace wend::prover {
namespace {

void addAnswer(std::vector<std::string>& answers, const std::string& answer) {
    if (std::find(answers.begin(), answers.end(), answer) == answers.end()) {
        answers.push_back(answer);
    }
}

/// A line of a walkthrough can hold it.
bool isTypable(std::string_view text) {
    return trimmed(text) == text && text.find_first_of("\r\n") == std::string_view::npos;
}

void addNumbers(Answers& answers, std::span<const Reading> readings) {
    std::set<double> marks;
    for (const Reading& reading : readings) {
        if (reading.kind == Reading::Kind::Compared && reading.constant.is(Value::Kind::Number)) {
            marks.insert(reading.constant.number());
            answers.areComplete = answers.areComplete && std::abs(reading.constant.number()) < 1e9;
        } else {
            answers.areComplete = false;
        }
    }
    if (marks.empty() || !answers.areComplete) {
        marks.insert(1);
    }
    addAnswer(answers.fixed, typedForm(std::ceil(*marks.begin()) - 1));
    for (auto mark = marks.begin(); mark != marks.end(); ++mark) {
        const double whole = std::floor(*mark) + 1;
        const auto next = std::next(mark);
        addAnswer(answers.fixed, typedForm(*mark));
        addAnswer(answers.fixed, typedForm(next == marks.end() || whole < *next ? whole : (*mark + *next) / 2));
    }
}

void addTexts(Answers& answers, std::span<const Reading> readings) {
    std::set<std::string> equal;
    std::set<std::string> sought;
    for (const Reading& reading : readings) {
        const bool isText = reading.constant.is(Value::Kind::Text);
        answers.areComplete = answers.areComplete && isText && isTypable(reading.constant.text());
        if (isText && isTypable(reading.constant.text())) {
            (reading.kind == Reading::Kind::Searched ? sought : equal).insert(composed(reading.constant.text()));
        }
    }
    const auto isPlain = [&](const std::string& text) {
        return !equal.contains(text) && std::none_of(sought.begin(), sought.end(), [&](const std::string& words) {
            return text.find(words) != std::string::npos;
        });
    };
    const std::array<std::string, 4> fillers{"something", "xyzzy", "0", "?"};
    const auto* const filler = std::find_if(fillers.begin(), fillers.end(), isPlain);
    answers.areComplete = answers.areComplete && filler != fillers.end() && sought.size() <= 1;
    answers.fixed.push_back(filler == fillers.end() ? fillers.front() : *filler);
    std::string all = answers.fixed.front();
    for (const std::string& words : sought) {
        addAnswer(answers.fixed, words);
        all += ' ' + words;
    }
    answers.areComplete = answers.areComplete && (sought.empty() || !equal.contains(all));
    addAnswer(answers.fixed, std::string(trimmed(all)));
    for (const std::string& text : equal) {
        addAnswer(answers.fixed, text);
    }
    if (!answers.areComplete) {
        addAnswer(answers.fixed, "");
    }
}

} // namespace

void addAnswersAround(const Value& value, Value::Kind wanted, std::vector<std::string>& answers) {
    if (value.is(Value::Kind::List)) {
        for (const Value& item : value.items()) {
            addAnswersAround(item, wanted, answers);
        }
    } else if (value.is(Value::Kind::Number) && wanted == Value::Kind::Number) {
        for (const double side : {0.0, -1.0, 1.0}) {
            addAnswer(answers, typedForm(decimalSum(value.number(), side)));
        }
    } else if (value.is(Value::Kind::Text) && wanted == Value::Kind::Text && isTypable(value.text())) {
        addAnswer(answers, value.text());
    }
}

std::map<Index, Answers> answersFor(const Program& program, const Relevance& relevance) {
    std::map<Index, Answers> all;
    const std::vector<bool> boosted = boostedValues(program);
    for (const auto& [fact, writings] : relevance.writings) {
        const auto asks = [](const Writing& writing) {
            return writing.effect && traitsOf(writing.effect->kind).sequel == EffectTraits::Sequel::Answer;
        };
        if (std::none_of(writings.begin(), writings.end(), asks)) {
            continue;
        }
        Answers& answers = all[fact.index];
        const Value& initial = program.initialValues[fact.index];
        if (initial.is(Value::Kind::Boolean)) {
            answers.fixed = {"true", "false"};
            continue;
        }
        const auto readings = relevance.readingsOf(fact);
        const bool isAddedTo = std::any_of(writings.begin(), writings.end(), [&](const Writing& writing) {
            return writing.effect && (!traitsOf(writing.effect->kind).overwrites || stepOf(*writing.effect));
        });
        answers.areComplete =
            readings.empty() || (!isAddedTo && !boosted[fact.index] && hasConstantBounds(program, fact.index));
        if (initial.is(Value::Kind::Number)) {
            addNumbers(answers, readings);
        } else {
            addTexts(answers, readings);
        }
        for (const Reading& reading : readings) {
            if (reading.rival && !rollsDice(*reading.rival)) {
                answers.rivals.emplace_back(reading.rival, reading.scope);
            }
        }
    }
    return all;
}

} // namespace wend::prover
