#pragma once

#include "runtime/state/state.h"

#include <cmath>
#include <cstring>

namespace wend::prover {

/// ByteWriter and ByteReader have the same members, so that one description of the agenda serves both.
class ByteWriter {
public:
    explicit ByteWriter(std::string& bytes) : bytes_(bytes) {}

    /// Seven bits a byte, with the sign in the lowest, so that small numbers take one.
    template <class Number>
    void number(Number value) {
        const auto whole = static_cast<std::int64_t>(value);
        auto bits = static_cast<std::uint64_t>(whole < 0 ? -2 * whole - 1 : 2 * whole);
        for (; bits >= 0x80; bits >>= 7U) {
            bytes_ += static_cast<char>(bits | 0x80U);
        }
        bytes_ += static_cast<char>(bits);
    }

    template <class Item, class Each>
    void list(const std::vector<Item>& items, const Each& each) {
        number(items.size());
        for (const Item& item : items) {
            each(item);
        }
    }

    template <class Each>
    void optional(const std::optional<Encounter>& item, const Each& each) {
        number(item.has_value());
        if (item) {
            each(*item);
        }
    }

    void relative(std::int32_t value, std::int32_t origin) { number(value - origin); }

    void value(const Value& value) {
        const double figure = value.number();
        const bool isSmallWhole = std::abs(figure) < 1e15 && figure == std::floor(figure);
        number(static_cast<int>(value.kind()) * 2 + (isSmallWhole ? 0 : 1));
        if (value.is(Value::Kind::Text)) {
            number(value.text().size());
            bytes_ += value.text();
        } else if (value.is(Value::Kind::List)) {
            list(value.items(), [this](const Value& item) { this->value(item); });
        } else if (isSmallWhole) {
            number(figure);
        } else {
            bytes_.append(sizeof figure, '\0');
            std::memcpy(&bytes_[bytes_.size() - sizeof figure], &figure, sizeof figure);
        }
    }

private:
    std::string& bytes_;
};

class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : bytes_(bytes) {}

    std::int64_t next() {
        std::uint64_t bits = 0;
        for (unsigned shift = 0;; shift += 7) {
            const auto byte = static_cast<unsigned char>(take(1).front());
            bits |= std::uint64_t{byte & 0x7FU} << shift;
            if (byte < 0x80) {
                const auto half = static_cast<std::int64_t>(bits >> 1U);
                return (bits & 1U) != 0 ? -half - 1 : half;
            }
        }
    }

    template <class Number>
    void number(Number& value) {
        value = static_cast<Number>(next());
    }

    template <class Item, class Each>
    void list(std::vector<Item>& items, const Each& each) {
        items.resize(next());
        for (Item& item : items) {
            each(item);
        }
    }

    template <class Each>
    void optional(std::optional<Encounter>& item, const Each& each) {
        if (next() != 0) {
            each(item.emplace());
        }
    }

    void relative(std::int32_t& value, std::int32_t origin) { value = origin + static_cast<std::int32_t>(next()); }

    Value value() {
        const std::int64_t tag = next();
        switch (static_cast<Value::Kind>(tag / 2)) {
        case Value::Kind::Boolean: return next() != 0;
        case Value::Kind::Text: return std::string(take(next()));
        case Value::Kind::List: {
            Value::Items items;
            list(items, [this](Value& item) { item = value(); });
            return items;
        }
        default: break;
        }
        double figure = tag % 2 == 0 ? static_cast<double>(next()) : 0;
        if (tag % 2 != 0) {
            take(sizeof figure).copy(reinterpret_cast<char*>(&figure), sizeof figure);
        }
        return figure;
    }

    std::string_view rest() const { return bytes_; }

private:
    std::string_view take(std::size_t count) {
        const std::string_view taken = bytes_.substr(0, count);
        bytes_.remove_prefix(count);
        return taken;
    }

    std::string_view bytes_;
};

template <class Archive, class AgendaType>
void transferQueues(Archive& archive, AgendaType& agenda, std::int32_t turn) {
    const auto waiting = [&](auto& effect) {
        archive.number(effect.anchor);
        archive.number(effect.scope.self);
        archive.number(effect.scope.other);
    };
    const auto encounter = [&](auto& open) {
        archive.number(open.stage);
        archive.number(open.braced);
        archive.number(open.partner);
        archive.number(open.dialogue);
        archive.number(open.node);
        waiting(open.then);
    };
    archive.list(agenda.timers, [&](auto& timer) {
        archive.relative(timer.dueTurn, turn);
        waiting(timer.effect);
    });
    archive.list(agenda.questions, waiting);
    archive.list(agenda.queued, encounter);
    archive.optional(agenda.open, encounter);
}

} // namespace wend::prover
