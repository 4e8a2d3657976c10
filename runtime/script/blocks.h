#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace wend::script {

/// How a paragraph is set.
enum class Block : std::uint8_t {
    Plain,
    Heading,
    Subheading,
    SceneBreak,
    Bullet,
    Numbered,
    Quote,
    Verse,
    /// Its words are the caption, and may be none.
    Picture,
    /// It has no words. The player holds back all that follows until the reader asks for it.
    Pause,
};
inline constexpr auto blockNames = std::to_array<std::string_view>(
    {"plain", "heading", "subheading", "break", "bullet", "numbered", "quote", "verse", "picture", "pause"});

} // namespace wend::script
