#pragma once

#include <functional>
#include <map>
#include <string>

// HTML, read by libxml2. Broken markup is mended, and never refused.
namespace wend::importing {

struct HtmlElement {
    /// In lower case.
    std::string name;
    std::map<std::string, std::string, std::less<>> attributes;
    /// The text directly inside it, with entities decoded.
    std::string text;
    /// False if it is still open where the page ends.
    bool isClosed = false;

    std::string operator[](std::string_view attribute) const {
        const auto found = attributes.find(attribute);
        return found == attributes.end() ? std::string() : found->second;
    }
};

/// Visits the elements of a page in the order in which they open.
void forEachHtmlElement(std::string_view html, const std::function<void(HtmlElement)>& visit);
/// The attributes of a tag, given all that follows its name.
HtmlElement htmlAttributes(std::string_view afterName);
/// What `&mdash;` or `&#8212;` stands for.
std::string htmlEntity(std::string_view entity);

} // namespace wend::importing
