/* The few things that typed Python cannot say: intrinsics and a clock. */
#ifndef PEARWOOD_NATIVE_H
#define PEARWOOD_NATIVE_H

#if defined(_MSC_VER)
#include <intrin.h>
static __inline int pw_lowest_bit(unsigned long long bits) {
    unsigned long index;
    _BitScanForward64(&index, bits);
    return (int)index;
}
#define pw_prefetch(words, index) ((void)0)
#else
#define pw_lowest_bit __builtin_ctzll
#define pw_prefetch(words, index) __builtin_prefetch((words) + (index))
#endif

/* WebAssembly has no prefetch. A load starts the fetch too, but is waited for: so only of what is soon needed. */
#if defined(__wasm__)
#define pw_touch(words, index) ((void)((volatile unsigned long long *)(words))[index])
#else
#define pw_touch(words, index) ((void)0)
#endif

/* Without an instruction that every processor of the platform has, the builtin would be a slow call. */
#if defined(__wasm__) || defined(__aarch64__)
#define pw_bit_count __builtin_popcountll
#else
static inline int pw_bit_count(unsigned long long bits) {
    bits -= (bits >> 1) & 0x5555555555555555ULL;
    bits = (bits & 0x3333333333333333ULL) + ((bits >> 2) & 0x3333333333333333ULL);
    return (int)((((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL) >> 56);
}
#endif

#if defined(_WIN32)
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
static __inline double pw_now(void) {
    LARGE_INTEGER ticks, rate;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&rate);
    return (double)ticks.QuadPart / rate.QuadPart;
}
#else
#include <time.h>
static inline double pw_now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec * 1e-9;
}
#endif

#endif
