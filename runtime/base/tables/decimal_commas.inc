// Made by cmake/make_unicode_tables.js from CLDR 48.0.
// The data is copyright Unicode, Inc., under the Unicode License: https://www.unicode.org/license.txt

constexpr std::array<std::string_view, 114> decimalCommaLanguages{{
    "af", "agq", "ast", "az", "bas", "be", "bg", "blo", "br", "bs", "bua", "ca", "cs", "cv", "da", "de", "dsb", "dua",
    "dyo", "el", "eo", "es", "et", "eu", "ewo", "ff", "fi", "fo", "fr", "fur", "fy", "gl", "hr", "hsb", "hu", "hy",
    "ia", "id", "ie", "is", "it", "jgo", "jv", "ka", "kab", "kea", "kgp", "kk", "kkj", "kl", "ksf", "ksh", "ku", "ky",
    "lb", "lij", "lmo", "ln", "lo", "lt", "lu", "lv", "mgh", "mk", "mua", "nb", "nds", "nl", "nmg", "nn", "nnh", "no",
    "oc", "os", "pl", "pms", "prg", "pt", "rm", "rn", "ro", "ru", "rw", "sah", "sc", "scn", "se", "seh", "sg", "shi",
    "sk", "sl", "smn", "sq", "sr", "su", "sv", "szl", "tg", "tk", "tok", "tr", "tt", "tzm", "uk", "uz", "vec", "vi",
    "vmw", "wae", "wo", "yav", "yrl", "zgh",
}};

constexpr std::array<std::string_view, 57> regionsThatDiffer{{
    "ar-dz", "ar-ly", "ar-ma", "ar-tn", "de-ch", "de-li", "en-at", "en-be", "en-cz", "en-dd", "en-de", "en-dk", "en-ee",
    "en-es", "en-fi", "en-fr", "en-fx", "en-ge", "en-hu", "en-id", "en-it", "en-lt", "en-lv", "en-nl", "en-no", "en-pl",
    "en-pt", "en-ro", "en-se", "en-si", "en-sk", "en-ua", "en-za", "es-419", "es-br", "es-bz", "es-cu", "es-do",
    "es-gt", "es-hn", "es-mx", "es-ni", "es-pa", "es-pe", "es-pr", "es-pz", "es-sv", "es-us", "it-ch", "kk-cn", "ku-iq",
    "ms-bn", "ms-id", "qu-bo", "sw-cd", "sw-zr", "uz-af",
}};
