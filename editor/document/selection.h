#pragma once

#include "editor/document/edits/address.h"

#include <QObject>

namespace wend {

/// What the author has selected, anywhere in the editor.
class Selection : public QObject {
    Q_OBJECT

public:
    const std::vector<Address>& all() const { return addresses_; }
    /// The first; an address of nothing if none is selected.
    Address current() const { return addresses_.empty() ? Address() : addresses_.front(); }

    void set(std::vector<Address> addresses);
    void select(const Address& address) { set({address}); }
    /// Selects an element, and asks the views to bring it into sight. With a key, its field also takes the keyboard.
    void reveal(const FieldAddress& field);
    /// Brings what is selected into sight, and leaves the selection and the keyboard as they are.
    void show() { Q_EMIT revealed({current(), {}}); }

Q_SIGNALS:
    void changed();
    void revealed(const wend::FieldAddress& field);

private:
    std::vector<Address> addresses_;
};

} // namespace wend
