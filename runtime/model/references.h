#pragma once

#include "runtime/model/element.h"

#include <functional>

/// Walks the field tables for the top-level ids that an element names, in references, expressions and texts alike.
/// Ordinary prose is never touched, and a script that does not parse names nothing.
namespace wend::model {

/// Calls `visit` for the element and everything inside it, outermost first.
void forEachElement(const Element& element, const std::function<void(const Element&)>& visit);

void forEachMention(const Element& element, const std::function<void(std::string_view id)>& visit);

/// `newId` gives an id's replacement, or null to keep it.
void replaceMentions(Element& element, const std::function<const std::string*(std::string_view id)>& newId);

/// Replaces `owner.part` with `owner.newPart`, as for an objective of a quest.
void replacePart(Element& element, std::string_view owner, std::string_view part, const std::string& newPart);

/// A quick test, with no parsing, that is true whenever the element mentions the id.
bool mayMention(const Element& element, std::string_view id);

} // namespace wend::model
