// The player: walking, dashing, aiming and getting hurt.
#ifndef POPCALYPSE_PLAYER_H
#define POPCALYPSE_PLAYER_H

#include "blows.h"
#include "intent.h"

enum { FULL_HEALTH = 250, FULL_CHARGE = 200 };
enum {
    DASH_HEAT = 70,
    DASH_COOL_ENOUGH = 35
}; // frames; so a second dash comes sooner than a third

typedef struct {
    CircleBody body;
    Vec2 aim; // length 1
    int health;
    float charge;        // for the cannon
    int held[ABILITIES]; // frames for which each has been held
    int wish[ABILITIES]; // frames for which a press still waits to be obeyed
    int dash_frames;     // left; meanwhile enemies are passed through
    int dash_heat;
    int shield_frames; // left of invulnerability
    int hurt_frames;   // left of showing it
} Player;

Player pop_player_new(Vec2 position);

// Notes presses, also during a hit pause, so that none is lost.
void pop_player_listen(Player *player, const Intent *intent);

// Whether the ability was pressed lately. The press is then used up.
bool pop_player_wishes(Player *player, Ability ability);

void pop_player_move(World *world, const Intent *intent);
void pop_player_aim(World *world, Lookup *lookup, const Intent *intent);

// Flies along a direction, untouchable.
void pop_player_rush(Player *player, Vec2 direction, int frames);
void pop_player_shield(Player *player, int frames);
void pop_player_charge(Player *player, float charge);

// Does nothing to a player who is invulnerable.
void pop_player_hurt(World *world, Blow blow, Vec2 direction);

#endif
