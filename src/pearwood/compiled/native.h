/* The few things that typed Python cannot say: intrinsics, a clock, and the network's vector loops. */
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

enum { PW_WIDTH = 64, PW_NECK = 16 };

/* Plain loops, which compilers turn into whatever vectors every processor of the platform has. */
static inline int pw_forward_anywhere(const short *weights, int inputs, const int *active, int count) {
    const short *second = weights + (size_t)PW_WIDTH * (inputs + 1);
    const short *biases = second + PW_NECK * PW_WIDTH, *last = biases + PW_NECK;
    short wide[PW_WIDTH];
    long long score = 0;
    for (int k = 0; k < PW_WIDTH; k++) wide[k] = weights[k];
    /* The second test always holds. It keeps GCC from jamming the two loops, which would leave them scalar. */
    for (const int *input = active; count-- > 0 && *input >= 0; input++) {
        const short *row = weights + (size_t)PW_WIDTH * (*input + 1);
        for (int k = 0; k < PW_WIDTH; k++) wide[k] += row[k];
    }
    for (int k = 0; k < PW_WIDTH; k++) wide[k] = wide[k] > 0 ? wide[k] : 0;
    for (int unit = 0; unit < PW_NECK; unit++, second += PW_WIDTH) {
        int dot = 0;
        for (int k = 0; k < PW_WIDTH; k++) dot += wide[k] * second[k];
        dot = (dot >> 8) + biases[unit];
        score += (long long)(dot > 0 ? dot : 0) * last[unit];
    }
    return (int)(score >> 8) + last[PW_NECK];
}

#if defined(__GNUC__) && defined(__x86_64__) && !defined(_WIN32) && !defined(PW_NO_AVX2)
#include <immintrin.h>
#define PW_LOAD(shorts, k) _mm256_loadu_si256((const __m256i *)(shorts) + (k))
#define PW_LOAD_INTS(shorts) _mm256_cvtepi16_epi32(_mm_loadu_si128((const __m128i *)(shorts)))

/* The same sums with AVX2, chosen when the program runs. */
__attribute__((target("avx2"))) static inline int pw_forward_avx2(const short *weights, int inputs,
                                                                  const int *active, int count) {
    enum { VECTORS = PW_WIDTH / 16 };
    const short *second = weights + (size_t)PW_WIDTH * (inputs + 1);
    const short *biases = second + PW_NECK * PW_WIDTH, *last = biases + PW_NECK;
    const __m256i zero = _mm256_setzero_si256();
    __m256i wide[VECTORS], scores = zero;
    for (int k = 0; k < VECTORS; k++) wide[k] = PW_LOAD(weights, k);
    for (int i = 0; i < count; i++) {
        const short *row = weights + (size_t)PW_WIDTH * (active[i] + 1);
        for (int k = 0; k < VECTORS; k++) wide[k] = _mm256_add_epi16(wide[k], PW_LOAD(row, k));
    }
    for (int k = 0; k < VECTORS; k++) wide[k] = _mm256_max_epi16(wide[k], zero);
    for (int unit = 0; unit < PW_NECK; unit += 8) {
        __m256i dots[8];
        for (int j = 0; j < 8; j++, second += PW_WIDTH) {
            dots[j] = zero;
            for (int k = 0; k < VECTORS; k++)
                dots[j] = _mm256_add_epi32(dots[j], _mm256_madd_epi16(wide[k], PW_LOAD(second, k)));
        }
        __m256i low = _mm256_hadd_epi32(_mm256_hadd_epi32(dots[0], dots[1]), _mm256_hadd_epi32(dots[2], dots[3]));
        __m256i high = _mm256_hadd_epi32(_mm256_hadd_epi32(dots[4], dots[5]), _mm256_hadd_epi32(dots[6], dots[7]));
        __m256i neck = _mm256_add_epi32(_mm256_permute2x128_si256(low, high, 0x20),
                                        _mm256_permute2x128_si256(low, high, 0x31));
        neck = _mm256_max_epi32(_mm256_add_epi32(_mm256_srai_epi32(neck, 8), PW_LOAD_INTS(biases + unit)), zero);
        scores = _mm256_add_epi32(scores, _mm256_mullo_epi32(neck, PW_LOAD_INTS(last + unit)));
    }
    scores = _mm256_hadd_epi32(scores, scores);
    scores = _mm256_hadd_epi32(scores, scores);
    return ((_mm256_extract_epi32(scores, 0) + _mm256_extract_epi32(scores, 4)) >> 8) + last[PW_NECK];
}
#define pw_forward(...) (__builtin_cpu_supports("avx2") ? pw_forward_avx2 : pw_forward_anywhere)(__VA_ARGS__)
#else
#define pw_forward pw_forward_anywhere
#endif

#endif
