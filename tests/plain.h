// The draw calls done the plain way, a pixel at a time, straight from their description. This is
// the oracle for the real ones in tests, and their baseline in `make bench`.
#ifndef TESTS_PLAIN_H
#define TESTS_PLAIN_H

#include "runtime/console/picture.h"

typedef struct {
    uint8_t ram[RAM_SIZE];
    Clip clip;
} Plain;

extern Plain plain;

void plain_cls(int color);
void plain_pix(int x, int y, int color);
void plain_rect(int x, int y, int w, int h, int color);
void plain_rectb(int x, int y, int w, int h, int color);
void plain_line(float x0, float y0, float x1, float y1, int color);
void plain_ellipse(int x, int y, int a, int b, int color, bool filled);
void plain_tri(const float corners[6], int color);
void plain_spr(int id, int x, int y, int key, int scale, int flip, int rotate, int w, int h);
void plain_map(int x, int y, int w, int h, int sx, int sy, int key, int scale);
int plain_print(const char *text, int x, int y, int color, bool fixed, int scale, bool small);

// All of a bitmap of packed pixels, its top left at (x, y).
void plain_blit(const uint8_t *pixels, int width, int height, int x, int y, int key);

void plain_to_rgb(Picture *picture);

#endif
