#pragma once

#include "runtime/play/session.h"

#include <memory>
#include <string>
#include <string_view>

namespace wend::model {
struct Header;
} // namespace wend::model

/// What a game tells its readers about itself. A session gives the wording, and may be of another game.
namespace wend::controller {

inline constexpr std::string_view aboutPage = "@about";

/// What the title page has besides the cover, the title and the author. Each may be empty.
struct TitleWords {
    /// Only its first paragraph, so that the ways to begin stay in sight.
    std::string blurb;
    /// "Content warning: drowning"
    std::string warning;
    /// "Version: 1.1"
    std::string version;
};

TitleWords titleWordsOf(const model::Header& game, const Session& wording);

/// Whether it has a blurb, a content warning, a version or credits.
bool hasAboutPage(const model::Header& game);
/// Web addresses in its texts are links.
Page aboutPageOf(const std::shared_ptr<const Program>& game, const Session& wording);

} // namespace wend::controller
