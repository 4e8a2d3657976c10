#include "runtime/saves/fingerprint.h"

#include "runtime/base/hash.h"
#include "runtime/base/strings.h"
#include "runtime/base/unicode.h"
#include "runtime/model/effect_keys.h"

#include <algorithm>

namespace wend {
namespace {

constexpr std::size_t sampleSize = 24;
constexpr int sampleDigits = 5;
constexpr std::size_t fingerprintParts = 6;

std::string hashOf(std::string_view text, int digits = 8) {
    return StableHash().add(text).hex(digits);
}

/// In a script with no spaces, each character counts as a word.
void addWords(std::vector<std::string>& hashes, std::string_view text) {
    std::string word;
    const auto finish = [&] {
        if (!word.empty()) {
            hashes.push_back(hashOf(word, sampleDigits));
        }
        word.clear();
    };
    for (const char32_t character : toUtf32(inSmallLetters(text))) {
        const bool joins = !word.empty() && (character == U'-' || character == U'_');
        if (isLetter(character) || digitValue(character) || joins) {
            appendCodePoint(word, character);
        } else {
            finish();
        }
        if (isUnspaced(character)) {
            finish();
        }
    }
    finish();
}

void keepSample(std::vector<std::string>& hashes) {
    std::sort(hashes.begin(), hashes.end());
    hashes.erase(std::unique(hashes.begin(), hashes.end()), hashes.end());
    hashes.resize(std::min(hashes.size(), sampleSize));
}

Fingerprint fingerprintOfEffect(const model::Effect& effect, EffectKind kind) {
    Fingerprint print{hashOf(model::keyOf(effect)), model::contentKey(effect)};
    if (kind == EffectKind::Talk || kind == EffectKind::Fight) {
        print.partner = StableHash().add(effect.subject).add(effect.dialogue).hex();
    }
    StableHash logic;
    model::forEachEffect(effect, [&](const model::Effect& each) {
        addWords(print.words, each.text);
        if (each.verb == nameIn(effectNames, EffectKind::Say)) {
            return;
        }
        StableHash step;
        step.add(each.verb)
            .add(each.target)
            .add(each.subject)
            .add(each.to)
            .add(each.dialogue)
            .add(each.expression.text);
        logic.add(step.hex());
        if (&each != &effect) {
            print.steps.push_back(step.hex(sampleDigits));
        }
    });
    print.logic = logic.hex();
    return print;
}

/// The share that two sets have in common, from 0 to 1. The lowest hashes of their union are a fair sample of it.
double similarity(const std::vector<std::string>& a, const std::vector<std::string>& b) {
    std::vector<std::string> sample = a;
    sample.insert(sample.end(), b.begin(), b.end());
    keepSample(sample);
    const auto shared = std::count_if(sample.begin(), sample.end(), [&](const std::string& hash) {
        return std::binary_search(a.begin(), a.end(), hash) && std::binary_search(b.begin(), b.end(), hash);
    });
    return sample.empty() ? 0 : static_cast<double>(shared) / static_cast<double>(sample.size());
}

/// How likely it is that one is an edit of the other; nothing if both its words and its logic would have had to change.
std::optional<double> likeness(const Fingerprint& earlier, const Fingerprint& today) {
    const double words = similarity(earlier.words, today.words);
    const double steps = similarity(earlier.steps, today.steps);
    const bool hasSameKey = earlier.key == today.key;
    const bool isReworded = earlier.logic == today.logic;
    const bool hasSamePartner = !earlier.partner.empty() && earlier.partner == today.partner;
    const bool isMostlySame = earlier.words.empty() && today.words.empty() ? steps >= 0.5 : words >= 0.6;
    if (!hasSameKey && !isReworded && !hasSamePartner && !isMostlySame) {
        return std::nullopt;
    }
    return (hasSameKey ? 4 : 0) + (hasSamePartner ? 1 : 0) + words + (isReworded ? 0.5 : steps / 4);
}

class Matcher {
public:
    Matcher(const std::vector<Fingerprint>& earlier, const std::vector<Fingerprint>& today)
        : earlier_(earlier), today_(today), matches_(earlier.size(), none), isTaken_(today.size()) {}

    std::vector<Index> run() {
        pairInOrder(
            [](const Fingerprint& a, const Fingerprint& b) { return a.key == b.key && a.contents == b.contents; });
        // The keys come before the contents, for an author who has made one effect say what another did.
        pairClearest(4);
        pairInOrder([](const Fingerprint& a, const Fingerprint& b) { return a.contents == b.contents; });
        pairClearest(0);
        return std::move(matches_);
    }

private:
    /// By how much a match must beat every rival. Unrelated sentences share about a fifth of their words.
    static constexpr double clearLead = 0.25;
    /// Past this many pairs, comparing each with each would hold up loading, and none would stand out.
    static constexpr std::size_t mostPairs = 10'000;

    struct Pair {
        std::size_t earlier;
        std::size_t today;
        double likeness;
    };

    void pair(std::size_t earlier, std::size_t today) {
        matches_[earlier] = static_cast<Index>(today);
        isTaken_[today] = true;
    }

    /// Twins do the same, so it does not matter which is taken for which.
    template <class AreTwins>
    void pairInOrder(const AreTwins& areTwins) {
        for (std::size_t i = 0; i < earlier_.size(); ++i) {
            for (std::size_t k = 0; k < today_.size() && matches_[i] == none; ++k) {
                if (!isTaken_[k] && areTwins(earlier_[i], today_[k])) {
                    pair(i, k);
                }
            }
        }
    }

    std::vector<Pair> possiblePairs(double leastLikeness) const {
        std::vector<Pair> pairs;
        const auto left = static_cast<std::size_t>(std::count(matches_.begin(), matches_.end(), none) *
                                                   std::count(isTaken_.begin(), isTaken_.end(), false));
        for (std::size_t i = 0; i < earlier_.size() && left <= mostPairs; ++i) {
            for (std::size_t k = 0; k < today_.size() && matches_[i] == none; ++k) {
                const std::optional<double> score = isTaken_[k] ? std::nullopt : likeness(earlier_[i], today_[k]);
                if (score && *score >= leastLikeness) {
                    pairs.push_back({i, k, *score});
                }
            }
        }
        return pairs;
    }

    /// Takes the pairs that no rival for either side comes near. Each one taken may leave another without a rival.
    void pairClearest(double leastLikeness) {
        std::vector<Pair> pairs = possiblePairs(leastLikeness);
        const auto areRivals = [](const Pair& a, const Pair& b) {
            return (a.earlier == b.earlier) != (a.today == b.today);
        };
        const auto isClear = [&](const Pair& one) {
            return std::none_of(pairs.begin(), pairs.end(), [&](const Pair& other) {
                return areRivals(one, other) && other.likeness > one.likeness - clearLead;
            });
        };
        for (auto clear = std::find_if(pairs.begin(), pairs.end(), isClear); clear != pairs.end();
             clear = std::find_if(pairs.begin(), pairs.end(), isClear)) {
            const Pair taken = *clear;
            pair(taken.earlier, taken.today);
            std::erase_if(pairs,
                          [&](const Pair& each) { return each.earlier == taken.earlier || each.today == taken.today; });
        }
    }

    const std::vector<Fingerprint>& earlier_;
    const std::vector<Fingerprint>& today_;
    std::vector<Index> matches_;
    std::vector<bool> isTaken_;
};

std::string joined(const std::vector<std::string>& hashes) {
    std::string text;
    for (const std::string& hash : hashes) {
        text += hash;
    }
    return text;
}

std::vector<std::string> sampleIn(std::string_view text) {
    std::vector<std::string> hashes;
    for (std::size_t at = 0; at < text.size(); at += sampleDigits) {
        hashes.emplace_back(text.substr(at, sampleDigits));
    }
    keepSample(hashes);
    return hashes;
}

} // namespace

Fingerprint Fingerprint::of(const compiled::Anchor& anchor) {
    Fingerprint print;
    if (anchor.effect) {
        print = fingerprintOfEffect(*anchor.writtenEffect, anchor.effect->kind);
    } else {
        print.key = print.contents = hashOf(anchor.writtenVariation);
        const std::string_view tag = anchor.writtenVariation;
        const std::string_view kind = variationName(anchor.variation);
        addWords(print.words, tag.substr(tag.find(kind) + kind.size()));
    }
    keepSample(print.words);
    keepSample(print.steps);
    return print;
}

Fingerprint Fingerprint::read(const SaveReader& saved) {
    const std::vector<std::string_view> parts = split(saved.text(), '/');
    if (parts.size() != fingerprintParts) {
        saved.damaged("a fingerprint");
    }
    return {std::string(parts[0]), std::string(parts[1]), std::string(parts[2]),
            std::string(parts[3]), sampleIn(parts[4]),    sampleIn(parts[5])};
}

Json Fingerprint::toJson() const {
    return key + '/' + contents + '/' + logic + '/' + partner + '/' + joined(words) + '/' + joined(steps);
}

std::vector<Index> matchFingerprints(const std::vector<Fingerprint>& earlier, const std::vector<Fingerprint>& today) {
    return Matcher(earlier, today).run();
}

std::vector<std::string> alternativesOf(const compiled::Anchor& anchor) {
    std::vector<std::string> hashes;
    script::forEachPiece(anchor.writtenVariation, [&](const script::Piece& variation) {
        for (std::size_t i = 0; variation.span.begin == 0 && i < variation.branches.size(); ++i) {
            StableHash hash;
            for (const script::Piece& piece : variation.branches[i]) {
                hash.add(piece.span.in(anchor.writtenVariation));
            }
            hashes.push_back(hash.hex());
        }
    });
    return hashes;
}

} // namespace wend
