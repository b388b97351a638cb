// All that is drawn smoothly over a session's picture: the guides, an exercise's ghost, a
// challenge's marks, the paths before and after a tweak, and the handle that the keys move.
#ifndef SESSION_SESSION_FIGURE_H
#define SESSION_SESSION_FIGURE_H

#include "studio/figure/figure.h"
#include "studio/session/session.h"

enum { GOAL_COLOR = 0xFF8AD8, MET_GOAL_COLOR = 0x8FD14F }; // a pink that no cart's palette has
enum { OLD_PATH_COLOR = 0xABA5BD, NEW_PATH_COLOR = 0xF2A040 };

// Chooses between guides in a figure and guides in the console's pixels.
void session_use_figure(Session *session, bool is_used);

typedef struct {
    float scale;       // see Figure
    int pointed_color; // of the quantity that the reader points at, or NO_COLOR
    bool shows_goal;
} FigureView;

void session_figure(const Session *session, FigureView view, Figure *figure);

// The colour of the quantity at a place on the screen, or NO_COLOR.
int session_color_at(const Session *session, Vec2 place);

#endif
