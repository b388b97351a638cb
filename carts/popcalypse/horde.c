#include "minds.h"
#include "world.h"

static const float CRUSHING_DEPTH = 2; // overlap, summed over its neighbours, that stops an enemy
static const float REBOUND = 2.5f;     // knock that an enemy takes from touching the player
static const float SHOVE = 0.4f;       // knock that the player takes, for each pixel of its radius
static const Blow BLAST = {.damage = 450, .knock = 5};
static const Blow BLAST_ON_PLAYER = {.damage = 20, .knock = 6};

Enemy *pop_horde_add(World *world, Species species, Vec2 position) {
    Horde *horde = &world->horde;
    if (horde->count >= horde->limit) return NULL;
    Enemy *enemy = &horde->enemies[horde->count++];
    *enemy = pop_enemy_new(species, position, world->difficulty);
    return enemy;
}

static void squeeze(Enemy *enemy, int amount) {
    int sum = enemy->squeeze + amount;
    enemy->squeeze = (uint8_t)(sum < UINT8_MAX ? sum : UINT8_MAX);
}

// Mass goes by area, so the large plough through the small, and a blow is handed on.
static void jostle(Horde *horde, Lookup *lookup) {
    int count = pop_lookup_pairs(lookup);
    for (int i = 0; i < count; i++) {
        Enemy *a = &horde->enemies[lookup->pairs[i].a], *b = &horde->enemies[lookup->pairs[i].b];
        Contact contact = circle_contact(body_circle(&a->body), body_circle(&b->body));
        if (!contact.hit) continue; // an earlier push has parted them
        body_part(&a->body, &b->body, contact);
        body_bounce(&a->body, &b->body, contact.normal);
        int amount = (int)(contact.depth * (UINT8_MAX / CRUSHING_DEPTH));
        squeeze(a, amount);
        squeeze(b, amount);
    }
}

static void touch_player(World *world, Enemy *enemy) {
    CircleBody *player = &world->player.body;
    if (!circles_touch(body_circle(&enemy->body), body_circle(player))) return;
    Contact contact = circle_contact(body_circle(&enemy->body), body_circle(player));
    body_part(&enemy->body, player, contact);
    body_bounce(&enemy->body, player, contact.normal);
    pop_knock(enemy, contact.normal, REBOUND);

    Blow blow = {POP_TRAITS[enemy->species].touch, SHOVE * enemy->body.radius};
    pop_player_hurt(world, blow, vec2_scale(contact.normal, -1));
}

void pop_horde_move(World *world, Lookup *lookup) {
    Horde *horde = &world->horde;
    for (int i = 0; i < horde->count; i++) {
        Enemy *enemy = &horde->enemies[i];
        pop_think(world, enemy);
        lookup->starts[i] = enemy->body.position;
        enemy->body.position = vec2_add(enemy->body.position, enemy->body.velocity);
        enemy->squeeze = 0;
    }
    pop_lookup_fill(lookup, horde, world->arena);
    jostle(horde, lookup);

    bool solid = world->player.health > 0 && world->player.dash_frames == 0;
    for (int i = 0; i < horde->count; i++) {
        if (solid) touch_player(world, &horde->enemies[i]);
        body_confine(&horde->enemies[i].body, vec2(0, 0), world->arena);
    }
    body_confine(&world->player.body, vec2(0, 0), world->arena);
    pop_lookup_fill(lookup, horde, world->arena);
}

// It hurts friend and foe, and lights other bombers.
static void explode(World *world, Lookup *lookup, Vec2 at) {
    Circle blast = {at, BLAST_RADIUS};
    pop_blow_round(world, lookup, blast, BLAST);
    const CircleBody *player = &world->player.body;
    if (circles_touch(blast, body_circle(player))) {
        pop_player_hurt(world, BLAST_ON_PLAYER, toward(at, player->position));
    }
    pop_flash(&world->juice, blast, ORANGE);
    pop_flash(&world->juice, (Circle){at, blast.radius * 0.7f}, YELLOW);
    pop_ring(&world->juice, (Circle){at, blast.radius * 1.3f}, YELLOW);
    pop_sparks(&world->juice, at, 16, ORANGE);
    pop_jolt(&world->juice, 3, 0);
    pop_play(&world->speaker, NOISE_BOOM, 0);
}

static void pop(World *world, const Enemy *enemy) {
    const Traits *traits = &POP_TRAITS[enemy->species];
    Juice *juice = &world->juice;
    Circle body = body_circle(&enemy->body);
    pop_count_kill(world, traits);
    pop_stain(juice, body, traits->stain);
    pop_ring(juice, (Circle){body.centre, 2 * body.radius + 1}, traits->color);
    pop_spray(juice, body.centre, enemy->body.velocity, (int)(1.5f * body.radius), traits->color);
    if (enemy->species != SMALL) pop_number(juice, body.centre, traits->score, traits->color);
    if (pop_is_big(enemy->species)) {
        pop_drop_heart(&world->heart, body.centre);
        pop_flash(juice, body, WHITE);
        pop_jolt(juice, 4, 4);
        pop_play(&world->speaker, NOISE_BIG_POP, 0);
    }
}

static bool is_finished(const Enemy *enemy) {
    return enemy->species == BOMBER ? enemy->phase == SPENT : enemy->health == 0;
}

void pop_horde_reap(World *world, Lookup *lookup) {
    Horde *horde = &world->horde;
    for (int i = 0; i < horde->count; i++) {
        const Enemy *enemy = &horde->enemies[i];
        if (enemy->phase == SPENT) explode(world, lookup, enemy->body.position);
    }
    for (int i = horde->count - 1; i >= 0; i--) {
        if (!is_finished(&horde->enemies[i])) continue;
        pop(world, &horde->enemies[i]);
        horde->enemies[i] = horde->enemies[--horde->count];
    }
}
