#pragma once

#include <map>
#include <string>
#include <vector>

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

/// The elements of a page, in the order in which they open.
std::vector<HtmlElement> htmlElements(std::string_view html);
/// The attributes of a tag, given all that follows its name.
HtmlElement htmlAttributes(std::string_view afterName);
/// What `&mdash;`, `&#8212;` or `&#x2014;` stands for in a browser. libxml2 knows only the names of HTML 4, and so
/// lacks those with which authors escape Twine's markup, such as `lbrack` and `dollar`.
std::string htmlEntity(std::string_view entity);

} // namespace wend::importing
