// Stands in for bcryptprimitives.dll, which Rust's standard library imports and Wine 8.0 lacks. Only for tests.
#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) {
    return RtlGenRandom(bytes, (ULONG)count);
}
