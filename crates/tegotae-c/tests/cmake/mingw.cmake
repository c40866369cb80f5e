# A toolchain file for 64-bit Windows, with MinGW on Linux.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc)
