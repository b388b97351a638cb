#include "studio/session/session_figure.h"

#include "studio/figure/picking.h"

#include <stdlib.h>

void session_use_figure(Session *session, bool is_used) {
    Machine *machine = session_machine(session);
    if (machine->lists_shapes == is_used) return;
    machine->lists_shapes = is_used;
    playback_refresh(session->playback);
}

int session_color_at(const Session *session, Vec2 place) {
    const float reach = 2; // pixels
    const GuideShape *shape = shape_at(&session->playback->shapes, place, reach);
    return shape && shape->kind <= SHAPE_LABEL ? shape->color : NO_COLOR;
}

// Pieces that join up become one line.
static void add_path(Figure *figure, const Playback *playback, const Plot *plot,
                     const int columns[2], uint32_t color) {
    const Plot *old = playback->old_plot;
    int rows = min_int(plot->rows, old->rows << old->halvings >> plot->halvings);
    Vec2 *points = allocated(malloc((size_t)(rows + 1) * sizeof *points));
    for (int row = 1, count = 0; row <= rows; row++) {
        Vec2 from, to;
        if (row < rows && playback_path_step(playback, plot, columns, row, &from, &to)) {
            if (count == 0) points[count++] = from;
            points[count++] = to;
        } else {
            figure_add(figure, (Primitive){PRIMITIVE_LINE, color, 0.8f * figure->pen}, points,
                       count);
            count = 0;
        }
    }
    free(points);
}

static void add_goal(Figure *figure, const Study *study) {
    Mark marks[MAX_LISTED];
    int count = study_marks(study, marks);
    Primitive line = {PRIMITIVE_LINE, study->goal_met ? MET_GOAL_COLOR : GOAL_COLOR, figure->pen,
                      .dash = study->goal_met ? 0 : 2.6f * figure->pen};
    for (int i = 0; i < count; i++) {
        Vec2 points[MARK_POINTS];
        figure_add(figure, line, points, mark_outline(&marks[i], points));
    }
}

void session_figure(const Session *session, FigureView view, Figure *figure) {
    const Playback *playback = session->playback;
    const Study *study = session->study;
    const Machine *machine = session_machine(session);
    figure_begin(figure, machine, view.scale);
    if (study && study_has_ghost(study) && !playback->probing)
        figure_add_ghost(figure, &study->follower->machine.shapes, &playback->shapes);
    Emphasis emphasis = {!playback->probing && spotlight_is_on(&playback->spotlight),
                         view.pointed_color};
    figure_add_shapes(figure, &playback->shapes, emphasis);

    int columns[2];
    if (machine->lists_shapes && playback_path_columns(playback, columns)) {
        add_path(figure, playback, playback->old_plot, columns, OLD_PATH_COLOR);
        add_path(figure, playback, &playback->timeline->plot, columns, NEW_PATH_COLOR);
    }
    if (study && view.shows_goal && study_page_kind(study) == PAGE_CHALLENGE)
        add_goal(figure, study);
    if (session->handles.chosen) {
        Primitive ring = {PRIMITIVE_RING, 0xFFFFFF, figure->pen, .radius = 9};
        figure_add(figure, ring, &machine->now.guides.handles[session->handles.chosen - 1], 1);
    }
}
