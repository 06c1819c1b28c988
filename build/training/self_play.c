/* Plays the expert against itself, and writes down what each network should have estimated. */

#include "expert.h"
#include "round.h"

enum { EXPLORE_ONE_IN = 25 };

typedef struct { float inputs[INPUTS], target; } Example;
typedef struct { Example *rows; int64_t count, room; } Examples;
typedef struct { Examples keep, stock, gift; } Lessons;

/* A turn's estimated cost before the draw, after it, and with the discard that was made. */
typedef struct { float before, drawn, made, gift; Example *kept; } Turn;

static Example *example(Examples *examples, const Situation *at) {
    Example *row = &examples->rows[examples->count++];
    memcpy(row->inputs, at->table, sizeof at->table);
    return row;
}

static int any_card(Round *round, const Hand *hand) {
    int skip = below(&round->chance, hand->naturals + hand->wilds), place = 0;
    while (place < WILD && (skip -= hand->copies[place]) >= 0) place++;
    return place;
}

/* How much better off the next seat would be with this discard than with the stock. */
static void teach_gift(const Networks *nets, const Round *round, const Situation *at, int place,
                       Lessons *lessons) {
    Example *row = example(&lessons->gift, at);
    Round next = *round;
    Situation theirs;
    discard_inputs(at, place, row->inputs + TABLE_INPUTS);
    discard(&next, place);
    observe(&next, &theirs);
    Hand *hand = &next.hands[on_turn(&next)];
    float stock = hand_cost(&nets->stock, &theirs, hand);
    row->target = fmaxf(stock - best_with(nets, &theirs, hand, place).cost, 0);
}

/* `gift` is the example for the previous discard, whose worth is now found, and then for this one. */
static Turn play_turn(const Networks *nets, Round *round, Example **gift, Lessons *lessons) {
    Hand *hand = &round->hands[on_turn(round)];
    Situation at;
    observe(round, &at);
    Example *blind = example(&lessons->stock, &at);
    hand_inputs(&at, hand, blind->inputs + TABLE_INPUTS);
    float stock = estimate(&nets->stock, &at, blind->inputs + TABLE_INPUTS);
    Choice best = best_with(nets, &at, hand, top_of(round));
    Turn turn = {.before = fminf(stock, best.cost)};
    if (*gift) (*gift)->target = stock - turn.before;

    /* The stock is tried even when the discard is taken, or its lessons would be a biased sample. */
    int takes = best.cost < stock && best.place != top_of(round);
    Round tried = *round;
    Situation seen;
    draw(&tried, 0);
    observe(&tried, &seen);
    Choice from_stock = best_discard(nets, &seen, &tried.hands[on_turn(round)]);
    blind->target = from_stock.cost;
    draw(round, takes);
    if (!takes) best = from_stock, observe(round, &at);

    turn.drawn = best.cost;
    if (loads(hand, hand->wilds).after_discard && !below(&round->chance, EXPLORE_ONE_IN)) {
        int place = any_card(round, hand);
        if (place != WILD) best = (Choice){place, discard_cost(nets, &at, hand, place)};
    }
    if (!below(&round->chance, 4)) teach_gift(nets, round, &at, any_card(round, hand), lessons);
    turn.made = best.cost, turn.gift = gift_cost(nets, &at, best.place);
    discard(round, best.place);
    turn.kept = example(&lessons->keep, &at);
    hand_inputs(&at, hand, turn.kept->inputs + TABLE_INPUTS);
    *gift = example(&lessons->gift, &at);
    discard_inputs(&at, best.place, (*gift)->inputs + TABLE_INPUTS);
    return turn;
}

/* Targets are TD(lambda) returns: the seat's score less the mean of the others'. */
static void play_round(const Networks *nets, Round *round, float lambda, Lessons *lessons) {
    Turn turns[MOST_SEATS * MOST_LAPS];
    Example *gift = 0;
    int seats = round->seats, played = 0, out = 0;
    while (!out && played < seats * (MOST_LAPS - 1)) {
        Hand *hand = &round->hands[on_turn(round)];
        turns[played++] = play_turn(nets, round, &gift, lessons);
        out = !loads(hand, hand->wilds).whole;
    }
    lessons->gift.count--; /* nobody weighed the final discard */
    float scores[MOST_SEATS] = {0}, total = 0, returns[MOST_SEATS];
    for (int rival = out; rival < seats; rival++) {
        int seat = on_turn(round);
        total += scores[seat] = last_turn(round);
    }
    for (int seat = 0; seat < seats; seat++)
        returns[seat] = scores[seat] - (total - scores[seat]) / (seats - 1);
    while (played--) {
        Turn *turn = &turns[played];
        float *later = &returns[played % seats];
        turn->kept->target = *later - turn->gift;
        *later = turn->before + lambda * (turn->drawn - turn->before + *later - turn->made);
    }
}

/* Plays rounds until a list of examples is nearly full. Most are for two, by the standard rules. */
void self_play(const Networks *nets, uint64_t seed, float lambda, Lessons *lessons) {
    while (lessons->gift.count + 2 * MOST_SEATS * MOST_LAPS < lessons->gift.room) {
        int kind = below(&seed, 100), size = 3 + below(&seed, 11), only_jokers = !below(&seed, 30);
        int seats = kind < 80 ? 2 : kind < 94 ? 3 + below(&seed, 2)
                  : kind < 98 ? 5 + below(&seed, 3) : 8 + below(&seed, 7);
        Round round;
        deal(&round, seats, size, only_jokers, ~seed);
        play_round(nets, &round, lambda, lessons);
    }
}
