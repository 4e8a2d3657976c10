#include "player/desktop/view/story_length.h"

#include <algorithm>

namespace wend {
namespace {

constexpr std::size_t mostExchangesShown = 25;
/// About 5,000 words.
constexpr std::size_t mostEarlierBytes = 30'000;
constexpr std::size_t weightOfItem = 20;

} // namespace

std::size_t weightOf(const Screen& screen) {
    const std::size_t items = screen.moves.size() + screen.locked.size() + screen.stats.size();
    return screen.passage.text.size() + items * weightOfItem;
}

std::size_t exchangesToShow(const Screen& screen) {
    return std::clamp<std::size_t>(mostEarlierBytes / (weightOf(screen) + 1), 2, mostExchangesShown);
}

void dropOldest(std::vector<Exchange>& story) {
    std::size_t room = mostEarlierBytes;
    for (auto at = std::ssize(story) - 2; at >= 0; --at) {
        Exchange& exchange = story[at];
        const std::size_t size = exchange.passage.text.size();
        if (size > room) {
            std::erase_if(exchange.passage.paragraphs, [&](const Paragraph& each) { return each.begin < size - room; });
            exchange.chosen.clear();
            story.erase(story.begin(), story.begin() + at);
            return;
        }
        room -= size;
    }
}

} // namespace wend
