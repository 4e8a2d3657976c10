#pragma once

#include "editor/document/workspace.h"
#include "editor/widgets/sentences/picker.h"

#include <functional>
#include <string>

namespace wend {

/// `amount` is 1 where none was typed.
using StoreStat = std::function<void(Edit&, const std::string& id, double amount)>;

/// The game's variables. A typed line can name several at once, and makes those that are missing: "Brawn, Wits", or
/// `withAmounts`, "Brawn 2, Wits -1".
Picks statPicks(Workspace& workspace, const Address& context, bool withAmounts, const StoreStat& store);

} // namespace wend
