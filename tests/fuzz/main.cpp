#include "tests/fuzz/readers.h"

#include <cstdint>
#include <cstdlib>

/// For libFuzzer; see tests/fuzz/run.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data,
                                      std::size_t size) { // NOLINT(readability-identifier-naming)
    static const char* const reader = std::getenv("WEND_READER");
    wend::test::feedReader(reader ? reader : "project", {data, data + size});
    return 0;
}
