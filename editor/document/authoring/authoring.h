#pragma once

#include "editor/document/edits/edit.h"
#include "editor/project/id_from.h"

#include <QString>

/// The edits that several views offer, so that each behaves the same wherever it is made.
namespace wend {

/// For a top-level element, and for one in a list. An id that another has had is not free, since saves may use it.
std::string freeId(const Project& project, const QString& name, std::string_view fallback);
std::string freeId(const Project& project, const Address& owner, std::string_view list, const QString& name,
                   std::string_view fallback);

/// Adds an element, after `fill` has set it up. With no name it gets a placeholder id, until adoptName.
RecordKey addRecord(Edit& edit, model::Collection collection, const QString& name = {},
                    const std::function<void(model::Element&)>& fill = {});
/// The same, at the end of one of an element's lists.
Address addChild(Edit& edit, const Address& owner, std::string_view list,
                 const std::function<void(model::Element&)>& fill = {});

/// The field that holds what an element is called: its name, label or text. Empty if it has none.
std::string_view namingKey(const model::Element& element);
/// Makes the id of a newly named element from its name. Only a placeholder id is replaced; see also followName.
void adoptName(Edit& edit, const Address& address);
/// Sets a field that the author has finished editing, and adopts a first name. A value that the element
/// would inherit anyway is not written. A world that becomes a story loses its players' map, headings and turn count,
/// and a story that becomes a world gains them. The two overloads differ as those of Edit::set do.
void commitField(Edit& edit, const Address& address, std::string_view key, const Json& value);
void commitField(Edit& edit, const Address& address, const model::Field& field, const Json& value);

/// Why an element cannot have this id; empty if it can.
QString idError(const Project& project, const Address& address, const std::string& id);
/// Changes an id, and every mention of it. The old one is kept in `was`, so that players' saves still load.
void renameId(Edit& edit, const Address& address, const std::string& id);

/// Removes elements, and what would be left pointing at nothing on the map or in a dialogue: the exits to a location,
/// and the links to a line. What a location or an entity held moves out to its holder.
void removeElements(Edit& edit, std::vector<Address> addresses);
/// Adds an ending, which entering the location leads to.
RecordKey endGameAt(Edit& edit, RecordKey location);

/// Puts a location in a region, or an entity in a place. An empty id is the top level, or nowhere. It refuses a loop.
void putInside(Edit& edit, RecordKey key, const std::string& holderId);

/// An object with one member set; null removes it.
Json withMember(const Json& object, const std::string& name, const Json& value);

} // namespace wend
