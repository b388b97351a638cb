#include "horde.h"

Enemy *pop_horde_add(Horde *horde, EnemyKind kind, Vec2 position, float difficulty) {
    if (horde->count >= horde->limit) return NULL;
    Enemy *enemy = &horde->enemies[horde->count++];
    *enemy = pop_enemy_new(kind, position, difficulty);
    return enemy;
}
