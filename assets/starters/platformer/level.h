// The levels, which lie one below the other on the map, and their sounds.
// To add a level, draw it in the next 17 rows and give it a line in LEVELS.
#ifndef LEVEL_H
#define LEVEL_H

#include "toolbox/box.h"

enum { TILE = 8 }; // pixels
enum { LEVEL_COUNT = 2, LEVEL_COLUMNS = 90, LEVEL_ROWS = 17 };

// What a tile does is set by its flags, in the Sprites tab.
typedef enum { SOLID, PLANK, SHARP, GOAL } TileFlag;

// These tiles are taken off the map as the game is played.
enum { ACORN_TILE = 16, START_TILE = 17, BEETLE_TILE = 18 };

typedef enum {
    JUMP_SOUND,
    ACORN_SOUND,
    STOMP_SOUND,
    HURT_SOUND,
    HOME_SOUND,
} Sound;

void play_sound(Sound sound);

const char *level_name(int level);
int level_top(int level); // pixels

// The two kinds of wall for box_move. A floor is a wall or a plank.
bool is_wall(int column, int row);
bool is_floor(int column, int row);

// Whether any tile under a box has a flag.
bool level_touches(Box box, TileFlag flag);

// Takes one such tile from under a box, and says whether there was one.
bool level_collect(Box box, int tile);

// Takes the first such tile out of a level, and gives the middle of its
// bottom edge. If there is none, that is (0, 0).
Vec2 level_take(int level, int tile);

// The backdrop is drawn in the screen's pixels, and the rest under the
// camera.
void level_draw_backdrop(int level, float view_x);
void level_draw(int level);

#endif
