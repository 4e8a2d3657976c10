#include "editor/document/selection.h"

namespace wend {

void Selection::set(std::vector<Address> addresses) {
    std::erase_if(addresses, [](const Address& address) { return address.record == noRecord; });
    if (addresses != addresses_) {
        addresses_ = std::move(addresses);
        Q_EMIT changed();
    }
}

void Selection::reveal(const FieldAddress& field) {
    // A copy, since the caller's may belong to a widget that the new selection replaces.
    const FieldAddress target{field.element, field.key};
    select(target.element);
    Q_EMIT revealed(target);
}

} // namespace wend
