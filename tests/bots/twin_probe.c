/* Follows a round given on standard input, and prints all that the C twin makes of each decision. */

#include <stdio.h>

static int printing;
#define SHOW(value, ...) (printf(__VA_ARGS__), printf("\t%f\n", (double)(value)))
#define INPUT(value, ...) (*out++ = (value), printing && SHOW(out[-1], __VA_ARGS__))
#include "strong.h"

static int next(void) {
    int number;
    return scanf("%d", &number) == 1 ? number : -1;
}

static void show_draw(const Networks *nets, Round *round) {
    Situation at;
    Hand *hand = hand_on_turn(round);
    float own[OWN_INPUTS];
    printing = 1;
    observe(round, &at), hand_inputs(&at, hand, own), discard_inputs(&at, top_of(round), own);
    printing = 0;
    SHOW(hand_cost(&nets->stock, &at, hand), "holding");
    SHOW(best_with(nets, &at, hand, top_of(round)).cost, "taking");
    SHOW(draw_cost(nets, round, &at, hand, WILD), "drawing a wild");
    SHOW(mean_draw(nets, round, &at), "mean draw");
    SHOW(expert_takes(nets, round, &at), "expert takes");
    SHOW(strong_takes(&at, hand, top_of(round)), "strong takes");
    puts("");
}

static void show_discard(const Networks *nets, Round *round) {
    Situation at;
    Hand *hand = hand_on_turn(round);
    int places[LARGEST_HAND];
    observe(round, &at);
    for (int i = 0, count = shortlist(hand, places); i < count; i++)
        SHOW(discard_cost(nets, &at, hand, places[i]), "discarding %d", places[i]);
    SHOW(strong_discard(&at, hand).place, "strong discards");
    puts("");
}

int main(int count, char **arguments) {
    static Networks nets;
    if (count < 2 || !fread(&nets, sizeof nets, 1, fopen(arguments[1], "rb"))) return 1;
    int seats = next(), size = next(), only_jokers = next(), cap = next();
    Round round;
    new_round(&round, seats, size, only_jokers, cap ? cap : NO_CAP, 0);
    for (int depth = 1; depth <= seats * size + 1; depth++) round.stock[round.stock_size - depth] = next();
    deal(&round);
    for (int takes; (takes = next()) >= 0;) {
        show_draw(&nets, &round);
        round.stock[round.stock_size - 1] = next();
        draw(&round, takes);
        show_discard(&nets, &round);
        discard(&round, next());
    }
}
