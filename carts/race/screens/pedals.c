#include "pedals.h"

bool pedals_x_means_rescue(const Game *game, int player) {
    return game->players[player].lost_frames > OFFER_RESCUE_AFTER ||
           game->heat.racers[player].grace > 0;
}

static bool asks_for_rescue(const Game *game, int player) {
    static const int KEYS[KEYBOARD_PLAYERS] = {KEY_SPACE, KEY_SLASH};
    if (game->players[player].wants_rescue) return true;
    if (player < KEYBOARD_PLAYERS && keyp(KEYS[player])) return true;
    return btnp(BUTTONS_PER_PAD * player + BTN_X) && pedals_x_means_rescue(game, player);
}

Pedals pedals_read(const Game *game, int player) {
    int first = BUTTONS_PER_PAD * player;
    float lock = stick(player, LEFT_STICK).x;
    Pedals pedals = {btn(first + LEFT), btn(first + RIGHT), btn(first + BTN_A) || btn(first + UP)};
    if (lock != 0) {
        pedals.left = maxf(-lock, 0);
        pedals.right = maxf(lock, 0);
    }
    // A stick also presses the directions, and a thumb that steers may dip it.
    bool dips = lock != 0 && (btn(first + BTN_A) || fabsf(lock) > 0.5f);
    pedals.brake = btn(first + BTN_B) || (btn(first + DOWN) && !dips);
    pedals.rescue = asks_for_rescue(game, player);

    if (game->settings.auto_throttle && !game->is_scripted) {
        const Racer *racer = &game->heat.racers[player];
        bool steers = fabsf(pedals.right - pedals.left) >= SLIDE_LOCK;
        bool slides = racer->car.slide || (steers && car_can_slide(&racer->car, racer->surface));
        pedals.throttle = !pedals.brake || slides;
    }
    return pedals;
}
