/* A plain C baseline for docs/rules.md: move generation speed and a textbook alpha-beta player.
 *
 *   yardstick GAME perft DEPTH   count leaves, making every move; prints leaves and seconds
 *   yardstick GAME               play over UGI (position startpos, go movetime or nodes)
 *
 * GAME is nubiah, pur, pur-classic, contra or contra-classic. Input is trusted.
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef uint64_t u64;
typedef uint8_t u8;

enum { NUBIAH, PUR, CONTRA };
enum { MAX_MOVES = 256, PASS = 0xffff, WIN = 30000, MATE = WIN - 1000, ONGOING = WIN + 1 };

typedef struct {
  u64 key;     /* Nubiah: the 16 cells, four bits each. Cublino: a Zobrist hash. */
  u64 own[2];  /* Nubiah: tiles in hand, four bits a value. Cublino: squares, eight a rank. */
  int side, quiet;
  u8 die[56];
} State;

static int game, classic;

#define EACH(i, mask) for (u64 m_ = (mask), i; m_ && (i = __builtin_ctzll(m_), 1); m_ &= m_ - 1)
#define BIT(i) (1ULL << (i))

/* Nubiah. A move is entry * 8 + pips; a cell is 0 (neutral) or side * 8 + pips + 1. */

static int lane[8][5];
static const char *ENTRY[8] = {"a2", "e2", "a4", "e4", "b1", "b5", "d1", "d5"};
static const int SIGNED_PIPS[16] = {0, 0, 1, 2, 3, 4, 5, 6, 0, 0, -1, -2, -3, -4, -5, -6};

static int lane_lead(const State *s, int l, int *contested) {
  int lead = 0;
  for (int k = 0; k < 5; k++) {
    int c = s->key >> lane[2 * l][k] & 15;
    lead += SIGNED_PIPS[c];
    *contested |= c && c >> 3 != s->side;
  }
  return s->side ? -lead : lead;
}

static int nubiah_moves(const State *s, int *out) {
  int n = 0;
  u64 hand = s->own[s->side];
  hand = (hand | hand >> 1) & 0x1111111;
  for (int l = 0; l < 4; l++) {
    int contested = 0, lead = lane_lead(s, l, &contested);
    int least = contested && lead <= 0 ? 1 - lead : 0;
    if (least <= 6) EACH(b, hand >> 4 * least << 4 * least) {
      out[n++] = 16 * l + b / 4;
      out[n++] = 16 * l + 8 + b / 4;
    }
  }
  return n;
}

static void nubiah_make(const State *s, int move, State *t) {
  u64 cells = s->key, carried = s->side * 8 + (move & 7) + 1;
  for (int k = 0; k < 5; k++) {
    int shift = lane[move >> 3][k];
    u64 old = cells >> shift & 15;
    cells ^= (old ^ carried) << shift;
    carried = old;
  }
  t->key = cells, t->own[0] = s->own[0], t->own[1] = s->own[1];
  t->own[s->side] -= BIT(4 * (move & 7));
  if (carried) t->own[carried >> 3] += BIT(4 * ((carried & 7) - 1));
  t->quiet = carried ? s->quiet + 1 : 0;
}

static int tiles_in(u64 hand) { return (hand & 3) + __builtin_popcountll(hand >> 4); }

static int nubiah_eval(const State *s) {
  u64 mine = s->own[s->side], theirs = s->own[!s->side];
  int score = 50 + 100 * (tiles_in(theirs) - tiles_in(mine)) + 25 * ((int)(theirs & 3) - (int)(mine & 3));
  int my_best = (63 - __builtin_clzll(mine)) / 4, their_best = (63 - __builtin_clzll(theirs)) / 4;
  for (int l = 0; l < 4; l++) {
    int contested = 0, lead = lane_lead(s, l, &contested);
    score += 25 * ((lead > 0 && lead >= their_best) - (lead < 0 && -lead >= my_best));
    score += 2 * (lead > 6 ? 6 : lead < -6 ? -6 : lead);
  }
  return score;
}

/* Cublino. A move is from << 11 | to << 5 | the orientation it ends in. */

static const u64 BOARD = 0x7f7f7f7f7f7f7fULL, GOAL[2] = {0x7fULL << 48, 0x7f};
static const int STEP[4] = {8, -8, 1, -1}; /* north, south, east, west */
static int top[24], rolled[24][4], worth[2][56][24], start_die[2];
static u64 zobrist[2][56][24];

static int on_board(int sq) { return sq >= 0 && sq < 56 && (sq & 7) != 7; }
static u64 around(u64 x) { return (x << 8 | x >> 8 | x << 1 | x >> 1) & BOARD; }

static int total(const State *s, u64 squares) {
  int sum = 0;
  EACH(i, squares) sum += top[s->die[i]];
  return sum;
}

static int jump_lands(int sq, int way, u64 others) {
  int over = sq + STEP[way], to = over + STEP[way];
  return on_board(over) && on_board(to) && (others & BIT(over)) && !(others & BIT(to)) ? to : -1;
}

static int add_jumps(int side, int from, int sq, int die, u64 others, u64 *seen, int *out, int n) {
  for (int way = side; way < 4; way = way < 2 ? 2 : way + 1) {
    int to = jump_lands(sq, way, others);
    if (to < 0 || (*seen & BIT(to))) continue;
    int turned = classic ? die : rolled[rolled[die][way]][way];
    *seen |= BIT(to);
    out[n++] = from << 11 | to << 5 | turned;
    n = add_jumps(side, from, to, turned, others, seen, out, n);
  }
  return n;
}

static int cublino_moves(const State *s, int *out) {
  int n = 0;
  EACH(from, s->own[s->side]) {
    u64 others = (s->own[0] | s->own[1]) ^ BIT(from), seen = BIT(from);
    if (game == PUR) n = add_jumps(s->side, from, from, s->die[from], others, &seen, out, n);
    for (int way = s->side; way < 4; way = way < 2 ? 2 : way + 1) {
      int to = from + STEP[way], die = rolled[s->die[from]][way];
      if (!on_board(to) || (others & BIT(to))) continue;
      out[n++] = from << 11 | to << 5 | die;
      seen = BIT(to);
      if (game == PUR && classic) n = add_jumps(s->side, from, to, die, others, &seen, out, n);
    }
  }
  return n;
}

static u64 battle_losers(const State *t, int side, int moved) {
  u64 lost = 0;
  if (classic) {
    u64 foes = around(BIT(moved)) & t->own[!side];
    EACH(i, foes) {
      int margin = total(t, around(BIT(i)) & t->own[side]) - total(t, foes);
      lost |= margin > 0 ? BIT(i) : margin < 0 ? BIT(moved) : 0;
    }
    return lost;
  }
  for (int p = 0; p < 2; p++) {
    u64 x = t->own[!p], a = x << 8, b = x >> 8, c = x << 1, d = x >> 1;
    EACH(i, t->own[p] & ((a & b) | (c & d) | ((a | b) & (c | d)))) {
      u64 area = around(BIT(i)) | BIT(i);
      if (total(t, area & t->own[p]) < total(t, area & x)) lost |= BIT(i);
    }
  }
  return lost;
}

static void cublino_make(const State *s, int move, State *t) {
  int from = move >> 11, to = move >> 5 & 63, side = s->side;
  *t = *s;
  t->die[to] = move & 31;
  t->own[side] ^= BIT(from) | BIT(to);
  t->key ^= zobrist[side][from][s->die[from]] ^ zobrist[side][to][move & 31];
  u64 lost = game == CONTRA && (classic || !(BIT(to) & GOAL[side])) ? battle_losers(t, side, to) : 0;
  t->quiet = lost || from / 8 != to / 8 ? 0 : s->quiet + 1;
  for (int p = 0; lost && p < 2; p++) {
    EACH(i, lost & t->own[p]) t->key ^= zobrist[p][i][t->die[i]];
    t->own[p] &= ~lost;
  }
}

static int cublino_eval(const State *s) {
  int score = 0;
  EACH(i, s->own[s->side]) score += worth[s->side][i][s->die[i]];
  EACH(i, s->own[!s->side]) score -= worth[!s->side][i][s->die[i]];
  return score;
}

/* The shortest path of a Cublino move, first in alphabetical order, appended to `text`. */
static int spell_path(const State *s, int move, int sq, int die, int steps, char *text) {
  int from = move >> 11;
  text += sprintf(text, "%s%c%d", sq == from ? "" : "-", 'a' + sq % 8, sq / 8 + 1);
  if (!steps) return (sq << 5 | die) == (move & 2047);
  u64 others = (s->own[0] | s->own[1]) ^ BIT(from);
  const int ways[3] = {3, s->side, 2};
  for (int w = 0; w < 3; w++) {
    int way = ways[w], to = jump_lands(sq, way, others), tipped = rolled[die][way];
    if (to >= 0 && to != from && spell_path(s, move, to, classic ? die : rolled[tipped][way], steps - 1, text)) return 1;
    to = sq + STEP[way];
    if (sq == from && (classic || steps == 1) && on_board(to) && !(others & BIT(to)) &&
        spell_path(s, move, to, tipped, steps - 1, text)) return 1;
  }
  return 0;
}

/* What the games share. */

static int real_moves(const State *s, int *out) { return game == NUBIAH ? nubiah_moves(s, out) : cublino_moves(s, out); }
static int eval(const State *s) { return game == NUBIAH ? nubiah_eval(s) : cublino_eval(s); }
static u64 key_of(const State *s) { return s->side ? ~s->key : s->key; }

static void make(const State *s, int move, State *t) {
  if (move == PASS) *t = *s, t->quiet++;
  else if (game == NUBIAH) nubiah_make(s, move, t);
  else cublino_make(s, move, t);
  t->side = !s->side;
}

static int pur_score(const State *s, int p) {
  return total(s, s->own[p] & GOAL[p]) + 6 * __builtin_popcountll(s->own[!p] & GOAL[p]);
}

/* The result for the side to move if the game stopped now: -1, 0 or 1. */
static int standing(const State *s) {
  int lead = game == PUR ? pur_score(s, s->side) - pur_score(s, !s->side) : 0;
  return (lead > 0) - (lead < 0);
}

static int result(const State *s) {
  int p = s->side;
  if (game == NUBIAH) return s->own[!p] ? ONGOING : -1;
  if (game == PUR) return s->own[!p] == GOAL[!p] ? standing(s) : ONGOING;
  if (s->own[!p] & GOAL[!p]) return -1;
  return s->own[0] && s->own[1] ? ONGOING : !!s->own[p] - !!s->own[!p];
}

static int legal_moves(const State *s, int *out) {
  int n = real_moves(s, out);
  if (n) return n;
  State t;
  make(s, PASS, &t);
  n = real_moves(&t, out) > 0;
  out[0] = PASS;
  return n;
}

static const char *spell(const State *s, int move) {
  static char text[128];
  if (move == PASS) return "pass";
  if (game == NUBIAH) sprintf(text, "%d@%s", move & 7, ENTRY[move >> 3]);
  else for (int steps = 1; !spell_path(s, move, move >> 11, s->die[move >> 11], steps, text);) steps++;
  return text;
}

static u64 checksum; /* keeps the compiler from skipping the last move */

static u64 perft(const State *s, int depth) {
  int moves[MAX_MOVES], n = result(s) == ONGOING ? legal_moves(s, moves) : 0;
  u64 leaves = 0;
  for (int i = 0; i < n; i++) {
    State t;
    make(s, moves[i], &t);
    if (depth > 1) leaves += perft(&t, depth - 1);
    else leaves++, checksum += t.key;
  }
  return leaves;
}

/* Principal variation search with a hash table, history ordering and late move reductions. */

typedef struct { u64 key; int move; short score; signed char depth, bound; } Entry;
enum { TABLE_BITS = 22 };
static Entry table[1 << TABLE_BITS];
static u64 line[4096], nodes, node_limit;
static int root_ply, root_move, stopped, history[2][4096];
static double deadline;

static double now(void) {
  struct timespec t;
  clock_gettime(CLOCK_MONOTONIC, &t);
  return t.tv_sec + t.tv_nsec * 1e-9;
}

static int repeats(const State *s, int at) {
  for (int i = at - 2; i >= 0 && i >= at - s->quiet; i -= 2)
    if (line[i] == line[at]) return 1;
  return 0;
}

static int search(const State *s, int depth, int alpha, int beta, int ply) {
  if (++nodes > node_limit || (nodes % 1024 == 0 && now() > deadline)) stopped = 1;
  u64 key = line[root_ply + ply] = key_of(s);
  if (result(s) != ONGOING) return result(s) * (WIN - ply);
  if (ply && (repeats(s, root_ply + ply) || s->quiet >= (game == NUBIAH ? 100 : 40))) return standing(s) * (MATE - 1);
  if (depth <= 0 || stopped) return eval(s);

  Entry *e = &table[key * 0x9E3779B97F4A7C15ULL >> (64 - TABLE_BITS)];
  int known = e->key == key, held = e->score > MATE ? e->score - ply : e->score < -MATE ? e->score + ply : e->score;
  if (known && ply && e->depth >= depth && (!e->bound || (e->bound > 0 ? held >= beta : held <= alpha))) return held;

  int moves[MAX_MOVES], rank[MAX_MOVES], n = legal_moves(s, moves);
  if (!n) return standing(s) * (WIN - ply);
  State t;
  for (int i = 0; i < n; i++) {
    if (known && moves[i] == e->move) rank[i] = 1 << 30;
    else if (game == NUBIAH) make(s, moves[i], &t), rank[i] = result(&t) == ONGOING ? -eval(&t) : WIN;
    else rank[i] = history[s->side][moves[i] >> 5];
  }
  int best = -WIN, best_move = moves[0], floor = alpha;
  for (int i = 0; i < n && alpha < beta; i++) {
    int pick = 0;
    for (int j = 1; j < n; j++) if (rank[j] > rank[pick]) pick = j;
    rank[pick] = -(1 << 30);
    make(s, moves[pick], &t);
    int cut = (depth >= 3 && i >= 3) + (depth >= 5 && i >= 8);
    int score = i ? -search(&t, depth - 1 - cut, -alpha - 1, -alpha, ply + 1) : WIN;
    if (!i || (score > alpha && (cut || score < beta))) score = -search(&t, depth - 1, -beta, -alpha, ply + 1);
    if (stopped) return 0;
    if (score > best) best = score, best_move = moves[pick];
    if (score > alpha) alpha = score;
    if (!ply) root_move = best_move;
  }
  if (best >= beta && history[s->side][best_move >> 5] < 1 << 28) history[s->side][best_move >> 5] += depth * depth;
  *e = (Entry){key, best_move, best > MATE ? best + ply : best < -MATE ? best - ply : best, depth,
               best >= beta ? 1 : best <= floor ? -1 : 0};
  return best;
}

static int think(const State *s) {
  int moves[MAX_MOVES];
  legal_moves(s, moves);
  root_move = moves[0], nodes = stopped = 0;
  for (int depth = 1; depth < 64 && !stopped; depth++)
    if (WIN - abs(search(s, depth, -WIN, WIN, 0)) <= depth) break;
  return root_move;
}

/* Set-up and the command line. */

static void build_dice(void) {
  int faces[24][3] = {{6, 4, 2}}, n = 1; /* top, north, east */
  for (int i = 0; i < n; i++) {
    int t = faces[i][0], north = faces[i][1], east = faces[i][2];
    int next[4][3] = {{7 - north, t, east}, {north, 7 - t, east}, {7 - east, north, t}, {east, north, 7 - t}};
    top[i] = t;
    if (t == 6 && north == 3) start_die[1] = i;
    for (int way = 0; way < 4; way++) {
      int j = 0;
      while (j < n && memcmp(faces[j], next[way], sizeof next[way])) j++;
      if (j == n) memcpy(faces[n++], next[way], sizeof next[way]);
      rolled[i][way] = j;
    }
  }
}

/* Contra: a die, its pips and its advance. Pur: its best score on an empty board, less the tips to get it. */
static void build_worth(void) {
  u64 x = 88172645463325252ULL;
  for (int round = 0; round < 16; round++)
    for (int p = 0; p < 2; p++) EACH(sq, BOARD) for (int d = 0; d < 24; d++) {
      int advance = p ? 6 - sq / 8 : sq / 8, *w = &worth[p][sq][d];
      zobrist[p][sq][d] = (x ^= x << 13, x ^= x >> 7, x ^= x << 17);
      if (game == CONTRA) *w = 100 + 3 * top[d] + (advance ? advance * advance : 8);
      else if (!round) *w = advance == 6 ? 300 + 12 * top[d] : 0;
      else for (int way = p; way < 4; way = way < 2 ? 2 : way + 1) {
        int to = sq + STEP[way], via = on_board(to) ? worth[p][to][rolled[d][way]] - 20 : 0;
        if (via > *w) *w = via;
      }
    }
}

static State start(void) {
  if (game == NUBIAH) return (State){.own = {0x1111113, 0x1111113}};
  State s = {.own = {GOAL[1], GOAL[0]}};
  for (int p = 0; p < 2; p++) EACH(i, s.own[p]) s.die[i] = start_die[p];
  return s;
}

static void build_lanes(void) {
  int cell[5][5], n = 0;
  for (int r = 0; r < 5; r++) for (int f = 0; f < 5; f++) if ((r | f) & 1) cell[r][f] = 4 * n++;
  for (int l = 0; l < 4; l++) for (int k = 0; k < 5; k++)
    lane[2 * l][k] = lane[2 * l + 1][4 - k] = l < 2 ? cell[1 + 2 * l][k] : cell[k][2 * l - 3];
}

static State replay(char *words) {
  State s = start(), t;
  line[root_ply = 0] = key_of(&s);
  for (char *w = words ? strtok(words + 5, " \r\n") : NULL; w; w = strtok(NULL, " \r\n")) {
    int moves[MAX_MOVES], n = legal_moves(&s, moves), i = 0;
    while (i < n && strcmp(spell(&s, moves[i]), w)) i++;
    if (i == n) fprintf(stderr, "not a legal move in its standard spelling: %s\n", w), exit(1);
    make(&s, moves[i], &t);
    s = t, line[++root_ply] = key_of(&s);
  }
  return s;
}

int main(int argc, char **argv) {
  if (argc < 2) return fputs("usage: yardstick GAME [perft DEPTH]\n", stderr), 2;
  game = argv[1][0] == 'n' ? NUBIAH : argv[1][0] == 'p' ? PUR : CONTRA;
  classic = strstr(argv[1], "classic") != NULL;
  build_lanes(), build_dice(), build_worth();
  State s = start();
  if (argc == 4) {
    double began = now();
    u64 leaves = perft(&s, atoi(argv[3]));
    printf("%llu %.4f\n", (unsigned long long)leaves, now() - began);
    return checksum == 1;
  }
  static char text[1 << 16];
  while (fgets(text, sizeof text, stdin) && strncmp(text, "quit", 4)) {
    if (!strncmp(text, "uginewgame", 10)) memset(table, 0, sizeof table), memset(history, 0, sizeof history);
    else if (!strncmp(text, "ugi", 3)) puts("id name yardstick\nugiok");
    else if (!strncmp(text, "isready", 7)) puts("readyok");
    else if (!strncmp(text, "position", 8)) s = replay(strstr(text, "moves"));
    else if (!strncmp(text, "go", 2)) {
      char *ms = strstr(text, "movetime"), *limit = strstr(text, "nodes");
      deadline = now() + (ms ? atof(ms + 8) / 1000 : limit ? 1e9 : 0.1);
      node_limit = limit ? strtoull(limit + 5, NULL, 10) : ~0ULL;
      int move = think(&s);
      printf("info nodes %llu\nbestmove %s\n", (unsigned long long)nodes, spell(&s, move));
    }
    fflush(stdout);
  }
}
