// Linked into each MinGW program with --wrap=exit, which sends the return from main here.
//
// The usual exit kills the other threads and then unloads the DLLs. A thread of Qt's that has just finished may be
// killed while it holds a lock of winpthreads, for which libstdc++ then waits for ever as it is unloaded.
#include <process.h>
#include <windows.h>

#include <cstdio>

extern "C" void __wrap_exit(int status) {
    // Destroys the program's own static objects.
    _cexit();
    std::fflush(nullptr);
    TerminateProcess(GetCurrentProcess(), static_cast<UINT>(status));
}
