#pragma once

#include <QWidget>

#include <algorithm>
#include <vector>

namespace wend {

class Chip;

/// Stands above a list that has a widget for each item, and keeps it to one page of them: "‹ 41–80 / 1,000 ›".
/// It is hidden while the list fits on one. It has no words, so it serves in any game's language.
class Pager : public QWidget {
    Q_OBJECT

public:
    Pager(std::size_t pageSize, QWidget* parent);

    /// The length of the whole list. A page that it no longer has gives way to the last.
    void setCount(std::size_t count);
    /// Goes to the page with this item, and gives whether that is another.
    bool turnTo(std::size_t item);

    std::size_t first() const { return first_; }
    std::size_t end() const { return std::min(first_ + pageSize_, count_); }

    /// Leaves only what is on the page, of items that stand in the list from `position` on. Gives the position after
    /// them.
    template <class Item>
    std::size_t keepPage(std::vector<Item>& items, std::size_t position = 0) const {
        const std::size_t after = position + items.size();
        const auto at = [&](std::size_t item) {
            return items.begin() + static_cast<std::ptrdiff_t>(std::clamp(item, position, after) - position);
        };
        items.erase(at(end()), items.end());
        items.erase(items.begin(), at(first_));
        return after;
    }

Q_SIGNALS:
    /// By the user.
    void turned();

private:
    std::size_t pageCount() const { return (count_ + pageSize_ - 1) / pageSize_; }
    /// The first item of the page so many on. The last page is followed by the first.
    std::size_t firstAhead(std::size_t pages) const;
    QString rangeFrom(std::size_t item) const;
    void makeControls();
    void showPlace();
    void offerPages();
    void choose(std::size_t item);

    std::size_t pageSize_;
    std::size_t count_ = 0;
    std::size_t first_ = 0;
    /// Made when there is first a second page, which few lists ever have.
    Chip* back_ = nullptr;
    Chip* place_ = nullptr;
    Chip* forward_ = nullptr;
};

} // namespace wend
