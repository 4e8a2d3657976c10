#include "editor/import/twine/self_includes.h"

namespace wend::importing::twine {
namespace {

/// The one part of a block that does anything, or null.
const Part* onlyPartOf(const Block& block) {
    const auto acts = [](const Part& part) { return !part.isBlank(); };
    return std::ranges::count_if(block, acts) == 1 ? &*std::ranges::find_if(block, acts) : nullptr;
}

} // namespace

void lowerTailRecursion(Fragment& fragment) {
    Block& body = fragment.body;
    const auto last = std::find_if_not(body.rbegin(), body.rend(), std::mem_fn(&Part::isBlank));
    if (last == body.rend() || last->kind != Part::Kind::If || last->terms.size() != 1) {
        return;
    }
    const Part* only = onlyPartOf(last->blocks[0]);
    const bool waits = only && only->kind == Part::Kind::Link && only->manner != Part::Manner::Repeated;
    const Part* call = waits ? onlyPartOf(only->blocks[1]) : only;
    if (!call || call->kind != Part::Kind::Include || call->text != fragment.name || !call->terms.empty()) {
        return;
    }
    Block ending =
        waits ? blockOf(Part::unconverted(
                    "This waited for a click before each next part. Wend shows all the parts at once.", call->source))
              : Block();
    Block round;
    std::ranges::copy_if(last->blocks[0], std::back_inserter(round), &Part::isBlank);
    if (waits) {
        std::ranges::copy_if(only->blocks[1], std::back_inserter(round), &Part::isBlank);
    }
    append(round, Block(body.begin(), last.base() - 1));
    append(ending, last->blocks.size() > 1 ? std::move(last->blocks[1]) : Block());
    *last = Part::loop({}, last->terms[0], {}, std::move(round), last->source);
    body.insert(last.base(), ending.begin(), ending.end());
}

} // namespace wend::importing::twine
