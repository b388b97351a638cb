// What the page's canvas does for the editors. src/web/pages/make/asset_editors.ts is the other
// side.
#ifndef STUDIO_CANVAS_H
#define STUDIO_CANVAS_H

#include "studio/ui/graphics.h"

#define FROM_CANVAS(name) __attribute__((import_module("canvas"), import_name(name)))

FROM_CANVAS("clip") void canvas_clip(int x, int y, int w, int h);
FROM_CANVAS("fill") void canvas_fill(int x, int y, int w, int h, Color color);
FROM_CANVAS("blit")
void canvas_blit(int x, int y, int w, int h, const uint32_t *pixels, int columns, int rows);
FROM_CANVAS("text")
void canvas_text(int x, int y, const char *text, int length, Typeface face, float size,
                 Color color);
FROM_CANVAS("textWidth")
float canvas_text_width(const char *text, int length, Typeface face, float size);

// These are an EditorHost's. The sheet's pixels are 0xRRGGBB.
FROM_CANVAS("showTab") void canvas_show_tab(int tab);
FROM_CANVAS("importSheet") void canvas_import_sheet(void);
FROM_CANVAS("askName") void canvas_ask_name(const char *title, const char *old);
FROM_CANVAS("exportSheet") void canvas_export_sheet(const uint32_t *pixels, int columns, int rows);

#endif
