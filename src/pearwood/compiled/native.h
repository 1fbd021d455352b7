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

enum { PW_HIDDEN1 = 64, PW_HIDDEN2 = 16 };

/* Plain loops, which compilers turn into whatever vectors every processor of the platform has. */
static inline int pw_forward_portable(const short *weights, int inputs, const int *active, int count) {
    const short *second = weights + (size_t)PW_HIDDEN1 * (inputs + 1);
    const short *biases = second + PW_HIDDEN2 * PW_HIDDEN1, *last = biases + PW_HIDDEN2;
    short hidden1[PW_HIDDEN1];
    long long score = 0;
    for (int k = 0; k < PW_HIDDEN1; k++) hidden1[k] = weights[k];
    /* The second test always holds. It keeps GCC from jamming the two loops, which would leave them scalar. */
    for (const int *input = active; count-- > 0 && *input >= 0; input++) {
        const short *row = weights + (size_t)PW_HIDDEN1 * (*input + 1);
        for (int k = 0; k < PW_HIDDEN1; k++) hidden1[k] += row[k];
    }
    for (int k = 0; k < PW_HIDDEN1; k++) hidden1[k] = hidden1[k] > 0 ? hidden1[k] : 0;
    for (int unit = 0; unit < PW_HIDDEN2; unit++, second += PW_HIDDEN1) {
        int dot = 0;
        for (int k = 0; k < PW_HIDDEN1; k++) dot += hidden1[k] * second[k];
        dot = (dot >> 8) + biases[unit];
        score += (long long)(dot > 0 ? dot : 0) * last[unit];
    }
    return (int)(score >> 8) + last[PW_HIDDEN2];
}

#if defined(__GNUC__) && defined(__x86_64__) && !defined(_WIN32) && !defined(PW_NO_AVX2)
#include <immintrin.h>
#define PW_LOAD(shorts, k) _mm256_loadu_si256((const __m256i *)(shorts) + (k))
#define PW_LOAD_INTS(shorts) _mm256_cvtepi16_epi32(_mm_loadu_si128((const __m128i *)(shorts)))

/* The same sums with AVX2, chosen when the program runs. */
__attribute__((target("avx2"))) static inline int pw_forward_avx2(const short *weights, int inputs,
                                                                  const int *active, int count) {
    enum { VECTORS = PW_HIDDEN1 / 16 };
    const short *second = weights + (size_t)PW_HIDDEN1 * (inputs + 1);
    const short *biases = second + PW_HIDDEN2 * PW_HIDDEN1, *last = biases + PW_HIDDEN2;
    const __m256i zero = _mm256_setzero_si256();
    __m256i hidden1[VECTORS], scores = zero;
    for (int k = 0; k < VECTORS; k++) hidden1[k] = PW_LOAD(weights, k);
    for (int i = 0; i < count; i++) {
        const short *row = weights + (size_t)PW_HIDDEN1 * (active[i] + 1);
        for (int k = 0; k < VECTORS; k++) hidden1[k] = _mm256_add_epi16(hidden1[k], PW_LOAD(row, k));
    }
    for (int k = 0; k < VECTORS; k++) hidden1[k] = _mm256_max_epi16(hidden1[k], zero);
    for (int unit = 0; unit < PW_HIDDEN2; unit += 8) {
        __m256i dots[8];
        for (int j = 0; j < 8; j++, second += PW_HIDDEN1) {
            dots[j] = zero;
            for (int k = 0; k < VECTORS; k++)
                dots[j] = _mm256_add_epi32(dots[j], _mm256_madd_epi16(hidden1[k], PW_LOAD(second, k)));
        }
        __m256i low = _mm256_hadd_epi32(_mm256_hadd_epi32(dots[0], dots[1]), _mm256_hadd_epi32(dots[2], dots[3]));
        __m256i high = _mm256_hadd_epi32(_mm256_hadd_epi32(dots[4], dots[5]), _mm256_hadd_epi32(dots[6], dots[7]));
        __m256i hidden2 = _mm256_add_epi32(_mm256_permute2x128_si256(low, high, 0x20),
                                           _mm256_permute2x128_si256(low, high, 0x31));
        hidden2 = _mm256_add_epi32(_mm256_srai_epi32(hidden2, 8), PW_LOAD_INTS(biases + unit));
        hidden2 = _mm256_max_epi32(hidden2, zero);
        scores = _mm256_add_epi32(scores, _mm256_mullo_epi32(hidden2, PW_LOAD_INTS(last + unit)));
    }
    scores = _mm256_hadd_epi32(scores, scores);
    scores = _mm256_hadd_epi32(scores, scores);
    return ((_mm256_extract_epi32(scores, 0) + _mm256_extract_epi32(scores, 4)) >> 8) + last[PW_HIDDEN2];
}
#define pw_forward(...) (__builtin_cpu_supports("avx2") ? pw_forward_avx2 : pw_forward_portable)(__VA_ARGS__)
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#define PW_LOAD(shorts, k) wasm_v128_load((shorts) + 8 * (k))

/* a0 + a2, b0 + b2, a1 + a3, b1 + b3 */
static inline v128_t pw_add_halves(v128_t a, v128_t b) {
    return wasm_i32x4_add(wasm_i32x4_shuffle(a, b, 0, 4, 1, 5), wasm_i32x4_shuffle(a, b, 2, 6, 3, 7));
}

/* The same sums with WebAssembly's 128-bit vectors. */
static inline int pw_forward_simd128(const short *weights, int inputs, const int *active, int count) {
    enum { VECTORS = PW_HIDDEN1 / 8 };
    const short *second = weights + (size_t)PW_HIDDEN1 * (inputs + 1);
    const short *biases = second + PW_HIDDEN2 * PW_HIDDEN1, *last = biases + PW_HIDDEN2;
    const v128_t zero = wasm_i32x4_const_splat(0);
    v128_t hidden1[VECTORS], scores = zero;
    for (int k = 0; k < VECTORS; k++) hidden1[k] = PW_LOAD(weights, k);
    for (int i = 0; i < count; i++) {
        const short *row = weights + (size_t)PW_HIDDEN1 * (active[i] + 1);
        for (int k = 0; k < VECTORS; k++) hidden1[k] = wasm_i16x8_add(hidden1[k], PW_LOAD(row, k));
    }
    for (int k = 0; k < VECTORS; k++) hidden1[k] = wasm_i16x8_max(hidden1[k], zero);
    for (int unit = 0; unit < PW_HIDDEN2; unit += 4) {
        v128_t dots[4];
        for (int j = 0; j < 4; j++, second += PW_HIDDEN1) {
            dots[j] = zero;
            for (int k = 0; k < VECTORS; k++)
                dots[j] = wasm_i32x4_add(dots[j], wasm_i32x4_dot_i16x8(hidden1[k], PW_LOAD(second, k)));
        }
        v128_t hidden2 = pw_add_halves(pw_add_halves(dots[0], dots[2]), pw_add_halves(dots[1], dots[3]));
        hidden2 = wasm_i32x4_add(wasm_i32x4_shr(hidden2, 8), wasm_i32x4_load16x4(biases + unit));
        hidden2 = wasm_i32x4_max(hidden2, zero);
        scores = wasm_i32x4_add(scores, wasm_i32x4_mul(hidden2, wasm_i32x4_load16x4(last + unit)));
    }
    scores = pw_add_halves(scores, scores);
    return (wasm_i32x4_extract_lane(pw_add_halves(scores, scores), 0) >> 8) + last[PW_HIDDEN2];
}
#define pw_forward pw_forward_simd128
#else
#define pw_forward pw_forward_portable
#endif

#endif
