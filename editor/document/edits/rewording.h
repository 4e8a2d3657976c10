#pragma once

#include "editor/document/edits/address.h"

#include <memory>
#include <string>
#include <string_view>

/// What keeps a key cheap in a long scene or a long dialogue, although each edit makes a new version of its record.
namespace wend {

/// The whole lines that differ between two versions of a text.
struct Rewording {
    /// In bytes.
    std::size_t at = 0;
    std::string removed;
    std::string added;

    static Rewording between(std::string_view before, std::string_view after);

    Rewording reversed() const { return {at, added, removed}; }
    std::string appliedTo(std::string text) const;
};

/// The version of a record that the last key replaced. It differs from today's in one text only, so the next key in
/// that text can use it again instead of copying the whole record.
class SpareRecord {
public:
    void keep(model::Record replaced, model::Record successor, FieldAddress text);
    /// A record that nobody else holds, and that equals `current` everywhere but in `text`.
    std::shared_ptr<model::Element> copyApartFrom(const model::Record& current, const FieldAddress& text);

private:
    model::Record replaced_;
    model::Record successor_;
    FieldAddress text_;
};

} // namespace wend
