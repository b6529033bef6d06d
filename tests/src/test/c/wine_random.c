/* Rust's source of random numbers on Windows 10 and later, which Wine 8 lacks. Only the smoke tests use it. */

#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *bytes, SIZE_T length) { return RtlGenRandom(bytes, (ULONG)length); }
