#pragma once

#include "player/controller/storage.h"
#include "runtime/play/session.h"

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace wend::controller {

inline constexpr std::string_view achievementsPage = "@achievements";
inline constexpr std::string_view endingsPage = "@endings";

/// The achievements earned and the endings found in any play of a game. No rule of play can read them, so a
/// walkthrough or a proof never depends on what a reader did before.
class Trophies {
public:
    /// Reads what the storage has. What is missing or damaged counts as nothing earned.
    Trophies(std::shared_ptr<const Program> game, Storage& storage);

    /// Adds what the session has reached. It never throws: what cannot be written is tried again the next time.
    void collect(const Session& session);

    /// The pages that the game has of these two. The session gives the wording.
    std::vector<PageTab> pageTabs(const Session& session) const;
    Page page(const Session& session, std::string_view id) const;

private:
    void addStored();
    /// It may have been earned under an earlier id.
    bool has(const model::Element& record) const;

    std::shared_ptr<const Program> game_;
    Storage& storage_;
    /// Of achievements and endings alike. One that the game no longer has is kept, in case it comes back.
    std::set<std::string> ids_;
    bool isUnwritten_ = false;
};

} // namespace wend::controller
