// The player: walking, dashing, aiming and getting hurt. Each weapon has a file of its own.
#ifndef POPCALYPSE_PLAYER_H
#define POPCALYPSE_PLAYER_H

#include "controls.h"
#include "damage.h"

enum { FULL_HEALTH = 250, FULL_CHARGE = 200 };

// Each dash adds heat, which cools by 1 a frame. A dash may begin before the last one has cooled
// fully, so a second dash comes sooner than a third.
enum { DASH_HEAT = 70, DASH_MAX_HEAT = 35 };

typedef struct {
    CircleBody body;
    Vec2 aim; // its length is 1
    int health;
    float charge;                // for the cannon
    int held[ABILITY_COUNT];     // frames for which each button has been held
    int buffered[ABILITY_COUNT]; // frames for which a press that came too early is still kept
    int dash_frames;             // left of a dash, which passes through enemies
    int dash_heat;
    int shield_frames; // left of being invulnerable
    int hurt_frames;   // left of showing a wound
} Player;

Player pop_player_new(Vec2 position);

// Notes which buttons are pressed. It is called during a hit pause too, so that no press is lost.
void pop_player_buffer_presses(Player *player, const PlayerControls *controls);

// Whether an ability's button was pressed recently. The press is then used up.
bool pop_player_take_press(Player *player, Ability ability);

void pop_player_move(World *world, const PlayerControls *controls);

// Aims where the controls say, or else at the nearest enemy, or else the way the player walks.
void pop_player_aim(World *world, EnemyGrid *grid, const PlayerControls *controls);

// Sends the player flying in a direction, invulnerable.
void pop_player_dash(Player *player, Vec2 direction, int frames);

// Makes the player invulnerable for at least that many frames.
void pop_player_shield(Player *player, int frames);

// Adds charge for the cannon, up to FULL_CHARGE.
void pop_player_charge(Player *player, float charge);

// Pushes the player back against a direction, as a gun does. The speed is in pixels a frame.
void pop_player_recoil(Player *player, Vec2 direction, float speed);

// Does nothing to a player who is invulnerable.
void pop_player_hurt(World *world, Hit hit, Vec2 direction);

#endif
