#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace wend {

/// 32-bit FNV-1a. Its results are stored in projects and saves, so it must never change.
class StableHash {
public:
    /// Parts are kept apart: "ab" and "c" differ from "a" and "bc".
    StableHash& add(std::string_view part) {
        for (const char byte : part) {
            mix(static_cast<unsigned char>(byte));
        }
        mix(0xFF);
        return *this;
    }

    std::uint32_t value() const { return value_; }

    /// The first `digits` of its eight hexadecimal digits.
    std::string hex(int digits = 8) const {
        std::string text;
        for (int digit = 0; digit < digits; ++digit) {
            text += "0123456789abcdef"[value_ >> static_cast<unsigned>(28 - 4 * digit) & 0xFU];
        }
        return text;
    }

private:
    void mix(std::uint32_t byte) { value_ = (value_ ^ byte) * 0x01000193; }

    std::uint32_t value_ = 0x811C9DC5;
};

} // namespace wend
