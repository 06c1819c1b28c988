/* The networks' inputs. The twin of fivecrowns/bots/features.py, which says what each one means. */

#pragma once
#include <math.h>
#include <string.h>

#include "prospects.h"

enum { TABLE_INPUTS = 36, OWN_INPUTS = 32, INPUTS = TABLE_INPUTS + OWN_INPUTS, SIGNS = 7 };
enum { MOST_SEATS = 14, MOST_LAPS = 25 };

typedef struct { int count, places[MOST_LAPS + 1]; } Pile;
typedef struct { Pile held, thrown, passed; int took_last; } Tells;

typedef struct {
    float table[TABLE_INPUTS];
    int copies[PLACES], total, rivals;
    float offered[PLACES];
    const Tells *next;
} Situation;

static void signs(const Tells *tells, float *out) {
    const Pile *thrown = &tells->thrown;
    int wilds = 0, lowest = 14, sum = 0;
    for (int i = 0; i < tells->held.count; i++) wilds += tells->held.places[i] == WILD;
    for (int i = 0; i < thrown->count; i++) {
        lowest = lesser(lowest, rank_of(thrown->places[i]));
        sum += rank_of(thrown->places[i]);
    }
    *out++ = lesser(tells->held.count, 6) / 2.f;
    *out++ = wilds;
    *out++ = tells->took_last;
    *out++ = thrown->count > 0;
    *out++ = thrown->count ? (14 - rank_of(thrown->places[thrown->count - 1])) / 5.f : 0;
    *out++ = (14 - lowest) / 5.f;
    *out++ = thrown->count ? (14 - (float)sum / thrown->count) / 5 : 0;
}

/* `others` starts with the next seat. */
static void table_inputs(Situation *at, int size, int only_jokers, const Tells **others, int count) {
    float *out = at->table, laps = 0, each[SIGNS];
    for (int i = 0; i < count; i++) laps += (float)others[i]->thrown.count / count;
    for (int cards = 3; cards <= 13; cards++) *out++ = size == cards;
    *out++ = (size - 8) / 4.f;
    *out++ = only_jokers;
    *out++ = 1.f / count;
    *out++ = count > 1;
    *out++ = count / 6.f;
    *out++ = fminf(laps, 2) / 2;
    *out++ = fminf(laps, 3) / 2;
    *out++ = fminf(laps, 5) / 3;
    *out++ = fminf(laps, 10) / 4;
    *out++ = logf(at->total / 100.f);
    *out++ = 10.f * at->copies[WILD] / at->total;
    signs(others[0], out);
    out += SIGNS;
    memset(out, 0, sizeof each);
    for (int i = 0; i < count; i++) {
        signs(others[i], each);
        for (int sign = 0; sign < SIGNS; sign++) out[sign] += each[sign] / count;
    }
}

static int has_rank(const Pile *pile, int rank) {
    for (int i = 0; i < pile->count; i++)
        if (rank_of(pile->places[i]) == rank) return 1;
    return 0;
}

static void offers(Situation *at, const Tells *previous) {
    float total = 1e-9f;
    for (int rank = 3; rank <= 13; rank++) {
        int unwanted = has_rank(&previous->thrown, rank) || has_rank(&previous->passed, rank);
        float readiness = rank * rank * (has_rank(&previous->held, rank) ? .3f : unwanted ? 1.5f : 1);
        for (int place = (rank - 3) * SUITS; place < (rank - 2) * SUITS; place++)
            total += at->offered[place] = at->copies[place] * readiness;
    }
    at->offered[WILD] = 0;
    for (int place = 0; place < NATURALS; place++) at->offered[place] /= total;
}

static int copies_at(const Situation *at, int place, int steps) {
    place += steps * SUITS;
    return 0 <= place && place < NATURALS ? at->copies[place] : 0;
}

static int copies_of_rank(const Situation *at, int place) {
    int count = 0;
    for (int suit = 0; suit < SUITS; suit++) count += at->copies[place / SUITS * SUITS + suit];
    return count;
}

static void loose_inputs(const Situation *at, Hand *hand, float *out) {
    int whole = loads(hand, hand->wilds).whole, highest = 0, lowest = 0, mates = 0, near = 0, far = 0;
    for (uint64_t rest = hand->held; rest; rest &= rest - 1) {
        int place = __builtin_ctzll(rest);
        if (load_of(place) > whole) break;
        drop(hand, place);
        int loose = loads(hand, hand->wilds).whole + load_of(place) == whole;
        add(hand, place);
        if (!loose) continue;
        highest = rank_of(place), lowest = lowest ? lowest : highest;
        mates += copies_of_rank(at, place);
        near += copies_at(at, place, -1) + copies_at(at, place, 1);
        far += copies_at(at, place, -2) + copies_at(at, place, 2);
    }
    *out++ = highest / 8.f;
    *out++ = lowest / 8.f;
    *out++ = 4.f * mates / at->total;
    *out++ = 8.f * near / at->total;
    *out++ = 8.f * far / at->total;
}

static void hand_inputs(const Situation *at, Hand *hand, float *out) {
    Loads now = loads(hand, hand->wilds);
    memset(out, 0, OWN_INPUTS * sizeof *out);
    if (!now.whole) { *out = 1; return; }
    int after[PLACES], loose = now.whole % POINT;
    prospects(hand, after);
    float mean = 0, root = 0, cards = 0, left[4] = {0}, fewer = 0, far_fewer = 0, low = 0;
    float offered_out = 0, offered_fewer = 0, offered_saving = 0;
    for (int place = 0; place < PLACES; place++) {
        float chance = (float)at->copies[place] / at->total;
        int points = after[place] / POINT, count = after[place] % POINT;
        mean += chance * points, root += chance * sqrtf(points), cards += chance * count;
        if (count < 4) left[count] += chance;
        fewer += chance * (count < loose), far_fewer += chance * (count < loose - 1);
        low += chance * (points <= 7);
        offered_out += at->offered[place] * !count, offered_fewer += at->offered[place] * (count < loose);
    }
    for (int place = 0; place < PLACES; place++)
        offered_saving += at->offered[place] * fmaxf(mean - after[place] / POINT, 0);
    out++;
    *out++ = now.whole / POINT / 20.f;
    *out++ = loose / 3.f;
    *out++ = loose == 1;
    *out++ = loose == 2;
    *out++ = now.after_discard / POINT / 20.f;
    *out++ = now.after_discard % POINT / 3.f;
    *out++ = hand->wilds / 2.f;
    *out++ = stranded(hand, hand->wilds);
    *out++ = after[WILD] / POINT / 15.f;
    *out++ = after[WILD] % POINT / 2.f;
    *out++ = loads(hand, hand->wilds + 2).after_discard / POINT / 10.f;
    *out++ = mean / 10;
    *out++ = root / 2;
    *out++ = cards / 2;
    *out++ = 5 * left[0];
    *out++ = 3 * sqrtf(left[0]);
    *out++ = 3 * left[1];
    *out++ = 3 * left[2];
    *out++ = 3 * left[3];
    *out++ = 4 * fewer;
    *out++ = 5 * far_fewer;
    *out++ = 2 * low;
    *out++ = 6 * offered_out;
    *out++ = 5 * offered_fewer;
    *out++ = offered_saving / 2;
    *out++ = (float)(hand->naturals - loose) / 6;
    loose_inputs(at, hand, out);
}

static float *kinship(int place, const int *places, int count, float *out) {
    for (int i = 0; i < count; i++) {
        int steps = __builtin_abs(rank_of(places[i]) - rank_of(place));
        if (places[i] != WILD && steps <= 3 && (!steps || places[i] % SUITS == place % SUITS)) out[steps] = 1;
    }
    return out + 4;
}

static void discard_inputs(const Situation *at, int place, float *out) {
    memset(out, 0, OWN_INPUTS * sizeof *out);
    if (place == WILD) { *out = 1; return; }
    const Pile *held = &at->next->held, *thrown = &at->next->thrown, *passed = &at->next->passed;
    int rank = rank_of(place), earlier = greater(thrown->count - 1, 0), lowest = 14;
    int last = thrown->count ? rank_of(thrown->places[earlier]) : 14;
    for (int i = 0; i < thrown->count; i++) lowest = lesser(lowest, rank_of(thrown->places[i]));
    float scale = 50.f / at->total;
    float below2 = scale * copies_at(at, place, -2), below = scale * copies_at(at, place, -1);
    float above2 = scale * copies_at(at, place, 2), above = scale * copies_at(at, place, 1);
    out++;
    *out++ = (rank - 8) / 4.f;
    *out++ = rank == 3;
    *out++ = rank == 4;
    *out++ = rank == 12;
    *out++ = rank == 13;
    *out++ = scale * copies_of_rank(at, place) / 2;
    *out++ = scale * at->copies[place];
    *out++ = below + above;
    *out++ = below2 + above2;
    *out++ = below2 * below + below * above + above * above2;
    *out++ = rank > last;
    *out++ = (rank - last) / 5.f;
    *out++ = rank > lowest;
    *out++ = (rank - lowest) / 5.f;
    int alike = 0;
    for (int i = 0; i < held->count; i++)
        alike += held->places[i] != WILD && held->places[i] % SUITS == place % SUITS;
    *out++ = lesser(alike, 2);
    out = kinship(place, held->places, held->count, out);
    out = kinship(place, thrown->places + earlier, thrown->count - earlier, out);
    out = kinship(place, thrown->places, earlier, out);
    kinship(place, passed->places, passed->count, out);
}
