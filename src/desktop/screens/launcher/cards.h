// The launcher's cards: what each opens, and its picture. A built-in cart's picture is made by
// running it on its demo, and the chosen one moves. A user's cart has the picture that it last
// showed.
#ifndef LAUNCHER_CARDS_H
#define LAUNCHER_CARDS_H

#include "desktop/screens/shell.h"

enum {
    LEADING_CARDS = 3,
    MAX_OWN_CARDS = 60,
    MAX_CARDS = LEADING_CARDS + MAX_OWN_CARDS + MAX_LESSONS
};

typedef enum { PLAYS_CART, OPENS_LESSON, GOES_ON_LEARNING, OPENS_OWN_CART, MAKES_CART } CardKind;

typedef struct {
    CardKind kind;
    const Lesson *lesson; // of a built-in cart
    char *path;           // of a user's
    const char *title, *about;
    const char *group; // NULL for a leading card
    SDL_Texture *still;
} Card;

// All zeros is empty.
typedef struct {
    Card items[MAX_CARDS];
    int count;
    Run *preview; // of the card `previewed`
    int previewed;
    bool is_moving;
    SDL_Texture *moving;
} Cards;

// Lists them anew, since the user's own come and go.
void cards_list(Cards *cards, const Shell *shell);
void cards_free(Cards *cards);

// Works toward a card's picture until a time. True once it has one.
bool cards_make_still(Cards *cards, SDL_Renderer *renderer, int index, double deadline);

// Moves a card's picture on by some frames, once it has caught up with its still.
void cards_animate(Cards *cards, SDL_Renderer *renderer, int index, int frames, double deadline);

// The picture to show for a card; NULL if there is none.
SDL_Texture *cards_picture(const Cards *cards, int index);

#endif
