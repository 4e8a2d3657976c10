// Stands for the Windows player in tests. tiny-player.exe is remade with:
//   x86_64-w64-mingw32-windres tiny-player.rc resources.o
//   x86_64-w64-mingw32-gcc -Os -s -nostdlib -e start -o tiny-player.exe tiny-player.c resources.o
int start(void) {
    return 0;
}
