// The figure that a page lays over the cart's picture. src/web/pages/figure.ts is the other side.
#include "web/wasm/web.h"

#include "studio/figure/svg.h"
#include "studio/session/session_figure.h"

// A finger's target is 44 CSS pixels wide. The slack is for a handle that moves as it is pressed.
static const float TARGET_RADIUS = 22, SLACK = 3;

FOR_PAGE("web_use_figure") void web_use_figure(void) {
    session_use_figure(web.session, true);
}

// Gives a line with the x and y of each handle, and then a line of SVG for each primitive. `scale`
// is CSS pixels for each of the console's, and `pointed_color` may be NO_COLOR.
FOR_PAGE("web_figure") const char *web_figure(float scale, int pointed_color) {
    static Figure figure;
    const MachineState *now = &session_machine(web.session)->now;
    Buffer *out = web_answer();
    for (int i = 0; now->guides.frame == now->frame && i < now->guides.handle_count; i++)
        buffer_printf(out, "%.1f,%.1f ", now->guides.handles[i].x, now->guides.handles[i].y);
    buffer_add_text(out, "\n");
    web.session->handles.reach = TARGET_RADIUS / scale + SLACK;
    session_figure(web.session, (FigureView){scale, pointed_color, true}, &figure);
    svg_write_figure(out, &figure);
    return out->data;
}

FOR_PAGE("web_color_at") int web_color_at(float x, float y) {
    return session_color_at(web.session, vec2(x, y));
}

// For the arrow keys to move. They count from 1, and 0 is none.
FOR_PAGE("web_choose_handle") void web_choose_handle(int number) {
    web.session->handles.chosen = clamp_int(number, 0, GUIDE_MAX_HANDLES);
}
