/* Speed baseline and second opinion for Ricochet Roombas: breadth-first search over a flat table.
 * Reads one position a line (as `boardpress solve roombas` does); prints the fewest moves, or "-".
 * Build: cc -O3 -o roombas_bfs roombas_bfs.c */
#include <stdint.h>
#include <stdio.h>
#include <string.h>

static const int STEP[4] = {8, -8, 1, -1};
static uint64_t seen[4096];
static int queue[1 << 17];

static int solve(uint64_t walls, int goal, const int start[3]) {
    if (start[0] == goal) return 0;
    uint64_t ray[64][4];
    int stop[64][4];
    for (int s = 0; s < 64; s++)
        for (int d = 0; d < 4; d++) {
            int t = s, room = (int[]){7 - s / 8, s / 8, 7 - s % 8, s % 8}[d];
            for (ray[s][d] = 0; room-- && !(walls >> (t + STEP[d]) & 1);) ray[s][d] |= 1ULL << (t += STEP[d]);
            stop[s][d] = t;
        }
    memset(seen, 0, sizeof seen);
    int head = 0, tail = 0;
    queue[tail++] = start[0] | start[1] << 6 | start[2] << 12;
    for (int depth = 1; head < tail; depth++)
        for (int end = tail; head < end; head++) {
            int at[3] = {queue[head] & 63, queue[head] >> 6 & 63, queue[head] >> 12};
            uint64_t roombas = 1ULL << at[0] | 1ULL << at[1] | 1ULL << at[2];
            for (int r = 0; r < 3; r++)
                for (int d = 0; d < 4; d++) {
                    uint64_t hit = ray[at[r]][d] & roombas;
                    int to = !hit ? stop[at[r]][d] : (d & 1 ? 63 - __builtin_clzll(hit) : __builtin_ctzll(hit)) - STEP[d];
                    if (r == 0 && to == goal) return depth;
                    int a = r == 0 ? to : at[0], b = r == 1 ? to : at[1], c = r == 2 ? to : at[2];
                    int pair = b < c ? b | c << 6 : c | b << 6;
                    if (seen[pair] >> a & 1) continue;
                    seen[pair] |= 1ULL << a;
                    queue[tail++] = a | pair << 6;
                }
        }
    return -1;
}

int main(void) {
    for (char line[256]; fgets(line, sizeof line, stdin);) {
        uint64_t walls = 0;
        int goal = 0, start[3] = {0}, cell = 0;
        for (char *p = line; *p > ' ' && cell < 64; p++) {
            if (*p == '/') continue;
            int square = (7 - cell / 8) * 8 + cell % 8;
            cell++;
            if (*p == '#') walls |= 1ULL << square;
            if (*p == '*' || *p >= 'a') goal = square;
            if ((*p | 32) >= 'a' && (*p | 32) <= 'c') start[(*p | 32) - 'a'] = square;
        }
        if (cell < 64) continue;
        int moves = solve(walls, goal, start);
        moves < 0 ? puts("-") : printf("%d\n", moves);
    }
}
