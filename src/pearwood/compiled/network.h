/* The network's loops, three times with the same results. engine/network.py describes the layers. */
#ifndef PEARWOOD_NETWORK_H
#define PEARWOOD_NETWORK_H

#include <stddef.h>

enum { PW_BLOCK = 128, PW_HIDDEN2 = 16, PW_CEILING = 2047, PW_MOVE_FEATURES = 5 };

static inline int pw_clip(int value, int most) { return value < 0 ? 0 : value > most ? most : value; }

static inline int pw_move_bias(const short *biases, const int *active) {
    int sum = 0;
    for (int k = 0; k < PW_MOVE_FEATURES; k++) sum += biases[active[k]];
    return sum;
}

/* Plain loops, which compilers turn into whatever vectors every processor of the platform has. */
static inline int pw_forward_portable(const short *weights, int inputs, int width, const int *active, int count,
                                      short *hidden) {
    const int pairs = width / 2;
    const short *second = weights + (size_t)width * (inputs + 1);
    const short *biases = second + PW_HIDDEN2 * pairs, *last = biases + PW_HIDDEN2;
    int score = 0;
    for (int block = 0; block < width; block += PW_BLOCK) {
        short sums[PW_BLOCK];
        for (int k = 0; k < PW_BLOCK; k++) sums[k] = weights[block + k];
        /* The second test always holds. It keeps GCC from jamming the two loops, which would leave them scalar. */
        for (const int *input = active; input < active + count && *input >= 0; input++) {
            const short *row = weights + (size_t)width * (*input + 1) + block;
            for (int k = 0; k < PW_BLOCK; k++) sums[k] += row[k];
        }
        for (int k = 0; k < PW_BLOCK; k++) sums[k] = (short)pw_clip(sums[k], PW_CEILING);
        for (int group = 0; group < PW_BLOCK; group += 32)
            for (int k = 0; k < 16; k++)
                hidden[(block + group) / 2 + k] = (short)((sums[group + k] * sums[group + 16 + k] + 256) >> 9);
    }
    for (int unit = 0; unit < PW_HIDDEN2; unit++, second += pairs) {
        int dot = 0;
        for (int k = 0; k < pairs; k++) dot += hidden[k] * second[k];
        score += pw_clip((dot >> 9) + biases[unit], 32767) * last[unit];
    }
    return (score >> 8) + last[PW_HIDDEN2];
}

static inline void pw_policy_portable(const short *rows, const short *biases, int pairs, const short *hidden,
                                      const int *active, int count, int *logits) {
    for (int move = 0; move < count; move++, active += PW_MOVE_FEATURES) {
        const short *row = rows + pairs * active[0];
        int dot = 0;
        for (int k = 0; k < pairs; k++) dot += hidden[k] * row[k];
        logits[move] = (dot >> 9) + pw_move_bias(biases, active);
    }
}

#if defined(__GNUC__) && defined(__x86_64__) && !defined(_WIN32) && !defined(PW_NO_AVX2)
#include <immintrin.h>
#define PW_AVX2 __attribute__((target("avx2"))) static inline
#define PW_LOAD(shorts, k) _mm256_loadu_si256((const __m256i *)(shorts) + (k))
#define PW_LOAD_INTS(shorts) _mm256_cvtepi16_epi32(_mm_loadu_si128((const __m128i *)(shorts)))

PW_AVX2 __m256i pw_clipped_avx2(__m256i sums) {
    return _mm256_slli_epi16(
        _mm256_min_epi16(_mm256_max_epi16(sums, _mm256_setzero_si256()), _mm256_set1_epi16(PW_CEILING)), 3);
}

PW_AVX2 int pw_total_avx2(__m256i ints) {
    __m128i half = _mm_add_epi32(_mm256_castsi256_si128(ints), _mm256_extracti128_si256(ints, 1));
    half = _mm_add_epi32(half, _mm_shuffle_epi32(half, 0x4E));
    return _mm_cvtsi128_si32(_mm_add_epi32(half, _mm_shuffle_epi32(half, 0xB1)));
}

PW_AVX2 int pw_forward_avx2(const short *weights, int inputs, int width, const int *active, int count,
                            short *hidden) {
    const int pairs = width / 2;
    const short *second = weights + (size_t)width * (inputs + 1);
    const short *biases = second + PW_HIDDEN2 * pairs, *last = biases + PW_HIDDEN2;
    const __m256i zero = _mm256_setzero_si256();
    __m256i scores = zero;
    for (int block = 0; block < width; block += PW_BLOCK) {
        __m256i sums[8];
        for (int k = 0; k < 8; k++) sums[k] = PW_LOAD(weights + block, k);
        for (int i = 0; i < count; i++) {
            const short *row = weights + width + block + (size_t)width * active[i];
            for (int k = 0; k < 8; k++) sums[k] = _mm256_add_epi16(sums[k], PW_LOAD(row, k));
        }
        for (int k = 0; k < 4; k++)
            _mm256_storeu_si256((__m256i *)(hidden + block / 2) + k,
                                _mm256_mulhrs_epi16(pw_clipped_avx2(sums[2 * k]), pw_clipped_avx2(sums[2 * k + 1])));
    }
    for (int unit = 0; unit < PW_HIDDEN2; unit += 8, second += 8 * pairs) {
        __m256i dots[8];
        for (int j = 0; j < 8; j++) dots[j] = zero;
        for (int at = 0; at < pairs; at += 16) {
            const __m256i units = PW_LOAD(hidden + at, 0);
            for (int j = 0; j < 8; j++)
                dots[j] = _mm256_add_epi32(dots[j], _mm256_madd_epi16(units, PW_LOAD(second + j * pairs + at, 0)));
        }
        __m256i low = _mm256_hadd_epi32(_mm256_hadd_epi32(dots[0], dots[1]), _mm256_hadd_epi32(dots[2], dots[3]));
        __m256i high = _mm256_hadd_epi32(_mm256_hadd_epi32(dots[4], dots[5]), _mm256_hadd_epi32(dots[6], dots[7]));
        __m256i hidden2 = _mm256_add_epi32(_mm256_permute2x128_si256(low, high, 0x20),
                                           _mm256_permute2x128_si256(low, high, 0x31));
        hidden2 = _mm256_add_epi32(_mm256_srai_epi32(hidden2, 9), PW_LOAD_INTS(biases + unit));
        hidden2 = _mm256_min_epi32(_mm256_max_epi32(hidden2, zero), _mm256_set1_epi32(32767));
        scores = _mm256_add_epi32(scores, _mm256_madd_epi16(hidden2, PW_LOAD_INTS(last + unit)));
    }
    return (pw_total_avx2(scores) >> 8) + last[PW_HIDDEN2];
}

PW_AVX2 void pw_policy_avx2(const short *rows, const short *biases, int pairs, const short *hidden,
                            const int *active, int count, int *logits) {
    for (int move = 0; move < count; move++, active += PW_MOVE_FEATURES) {
        const short *row = rows + pairs * active[0];
        __m256i dot = _mm256_setzero_si256();
        for (int at = 0; at < pairs; at += PW_BLOCK / 2)
            for (int k = 0; k < 4; k++)
                dot = _mm256_add_epi32(dot, _mm256_madd_epi16(PW_LOAD(hidden + at, k), PW_LOAD(row + at, k)));
        logits[move] = (pw_total_avx2(dot) >> 9) + pw_move_bias(biases, active);
    }
}

/* Chosen when the program runs. */
#define pw_forward(...) (__builtin_cpu_supports("avx2") ? pw_forward_avx2 : pw_forward_portable)(__VA_ARGS__)
#define pw_policy(...) (__builtin_cpu_supports("avx2") ? pw_policy_avx2 : pw_policy_portable)(__VA_ARGS__)
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#define PW_LOAD(shorts, k) wasm_v128_load((shorts) + 8 * (k))

/* Hides where a pointer came from, so that Clang keeps the loads' constant offsets and adds none up itself. */
static inline const short *pw_opaque(const short *pointer) {
    __asm__("" : "+r"(pointer));
    return pointer;
}

/* a0 + a2, b0 + b2, a1 + a3, b1 + b3 */
static inline v128_t pw_add_halves(v128_t a, v128_t b) {
    return wasm_i32x4_add(wasm_i32x4_shuffle(a, b, 0, 4, 1, 5), wasm_i32x4_shuffle(a, b, 2, 6, 3, 7));
}

static inline int pw_total_simd128(v128_t ints) {
    ints = pw_add_halves(ints, ints);
    return wasm_i32x4_extract_lane(pw_add_halves(ints, ints), 0);
}

static inline v128_t pw_clipped_simd128(v128_t sums) {
    return wasm_i16x8_shl(
        wasm_i16x8_min(wasm_i16x8_max(sums, wasm_i16x8_const_splat(0)), wasm_i16x8_const_splat(PW_CEILING)), 3);
}

static inline int pw_forward_simd128(const short *weights, int inputs, int width, const int *active, int count,
                                     short *hidden) {
    const int pairs = width / 2;
    const short *second = weights + (size_t)width * (inputs + 1);
    const short *biases = second + PW_HIDDEN2 * pairs, *last = biases + PW_HIDDEN2;
    const v128_t zero = wasm_i32x4_const_splat(0);
    v128_t scores = zero;
    for (int block = 0; block < width; block += PW_BLOCK / 2) { /* half a block fits the registers */
        v128_t sums[8];
        for (int k = 0; k < 8; k++) sums[k] = PW_LOAD(weights + block, k);
        for (int i = 0; i < count; i++) {
            const short *row = weights + width + block + (size_t)width * active[i];
            for (int k = 0; k < 8; k++) sums[k] = wasm_i16x8_add(sums[k], PW_LOAD(row, k));
        }
        for (int k = 0; k < 4; k++) {
            const int first = k + (k & 2);
            wasm_v128_store(hidden + block / 2 + 8 * k,
                            wasm_i16x8_q15mulr_sat(pw_clipped_simd128(sums[first]), pw_clipped_simd128(sums[first + 2])));
        }
    }
    for (int unit = 0; unit < PW_HIDDEN2; unit += 4, second += 4 * pairs) {
        v128_t dots[4] = {zero, zero, zero, zero};
        for (int at = 0; at < pairs; at += PW_BLOCK / 2) {
            v128_t units[8];
            for (int k = 0; k < 8; k++) units[k] = PW_LOAD(hidden + at, k);
            for (int j = 0; j < 4; j++) {
                const short *row = pw_opaque(second + j * pairs + at);
                for (int k = 0; k < 8; k++)
                    dots[j] = wasm_i32x4_add(dots[j], wasm_i32x4_dot_i16x8(units[k], PW_LOAD(row, k)));
            }
        }
        v128_t hidden2 = pw_add_halves(pw_add_halves(dots[0], dots[2]), pw_add_halves(dots[1], dots[3]));
        hidden2 = wasm_i32x4_add(wasm_i32x4_shr(hidden2, 9), wasm_i32x4_load16x4(biases + unit));
        hidden2 = wasm_i32x4_min(wasm_i32x4_max(hidden2, zero), wasm_i32x4_const_splat(32767));
        scores = wasm_i32x4_add(scores, wasm_i32x4_dot_i16x8(hidden2, wasm_i32x4_load16x4(last + unit)));
    }
    return (pw_total_simd128(scores) >> 8) + last[PW_HIDDEN2];
}

static inline void pw_policy_simd128(const short *rows, const short *biases, int pairs, const short *hidden,
                                     const int *active, int count, int *logits) {
    for (int move = 0; move < count; move++, active += PW_MOVE_FEATURES) {
        const short *row = rows + pairs * active[0];
        v128_t dot = wasm_i32x4_const_splat(0);
        for (int at = 0; at < pairs; at += PW_BLOCK / 2) {
            const short *units = pw_opaque(hidden + at), *part = pw_opaque(row + at);
            for (int k = 0; k < 8; k++)
                dot = wasm_i32x4_add(dot, wasm_i32x4_dot_i16x8(PW_LOAD(units, k), PW_LOAD(part, k)));
        }
        logits[move] = (pw_total_simd128(dot) >> 9) + pw_move_bias(biases, active);
    }
}

#define pw_forward pw_forward_simd128
#define pw_policy pw_policy_simd128
#else
#define pw_forward pw_forward_portable
#define pw_policy pw_policy_portable
#endif

#endif
