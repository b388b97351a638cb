// Textured triangles, flat or in perspective.
#ifndef CONSOLE_TEXTURE_H
#define CONSOLE_TEXTURE_H

#include "runtime/console/shapes.h"

typedef enum { TEXTURE_SHEET, TEXTURE_MAP, TEXTURE_OTHER_BANK } TextureSource;

// How near each pixel of the screen is, as 1 / z; 0 where nothing was drawn.
typedef struct {
    bool used;
    double nearness[SCREEN_HEIGHT][SCREEN_WIDTH];
} DepthBuffer;

typedef struct {
    Vertex corners[3];
    Vertex texels[3]; // the source's pixel at each corner; they wrap
    float z[3];       // if all are positive: perspective, and the nearer pixel wins
    TextureSource source;
    KeySet keys;
    const uint8_t *other_bank;
    DepthBuffer *depth; // NULL on a canvas that is not the screen
} TexturedTriangle;

void draw_textured(const Canvas *canvas, const TexturedTriangle *triangle);

// The same by the rules of TIC-80's older textri, which fills other pixels and has no perspective.
void draw_textured_by_rows(const Canvas *canvas, const TexturedTriangle *triangle);

void depth_clear(DepthBuffer *depth);

#endif
