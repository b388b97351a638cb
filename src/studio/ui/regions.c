// The regions that widgets leave behind, and boxes that scroll.
#include "studio/ui/ui.h"

#include "toolbox/ease.h"

enum { WHEEL_STEP = 3 * CELL_H };

Region *ui_region(Ui *ui, SDL_Rect box, const char *name, int kinds, UiCallback callback) {
    SDL_Rect visible;
    if (ui->region_count == MAX_REGIONS || !SDL_IntersectRect(&box, &ui->clip, &visible))
        return NULL;
    Region *region = &ui->regions[ui->region_count++];
    *region = (Region){.box = box, .visible = visible, .kinds = kinds, .callback = callback};
    SDL_strlcpy(region->name, name, sizeof region->name);
    return region;
}

const Region *ui_find(const Ui *ui, const char *name) {
    for (int i = ui->region_count - 1; i >= 0; i--) {
        if (SDL_strcmp(ui->regions[i].name, name) == 0) return &ui->regions[i];
    }
    return NULL;
}

void ui_forget_regions(Ui *ui) {
    ui->region_count = 0;
    ui->dragged.kinds = 0;
}

bool ui_hovers(const Ui *ui, SDL_Rect box) {
    return SDL_PointInRect(&ui->pointer, &box) && SDL_PointInRect(&ui->pointer, &ui->clip);
}

static const Region *region_for(const Ui *ui, UiEventKind kind) {
    for (int i = ui->region_count - 1; i >= 0; i--) {
        const Region *region = &ui->regions[i];
        if (region->kinds & kind && SDL_PointInRect(&ui->pointer, &region->visible)) return region;
    }
    return NULL;
}

static void work_scroll(Scroll *scroll, const UiEvent *event) {
    if (event->kind == UI_WHEEL) {
        scroll->offset -= event->wheel * WHEEL_STEP;
    } else {
        scroll->offset =
            (int)((int64_t)event->at.y * scroll->content / event->box.h) - event->box.h / 2;
    }
}

bool ui_dispatch(Ui *ui, Shell *shell, UiEvent event) {
    if (event.kind == UI_HOVER && ui->dragged.kinds) event.kind = UI_DRAG;
    bool follows_press = event.kind == UI_DRAG || event.kind == UI_RELEASE;
    const Region *found = follows_press ? &ui->dragged : region_for(ui, event.kind);
    if (!found || !found->kinds) return false;
    Region region = *found; // a handler may end what was drawn
    if (event.kind == UI_PRESS) {
        ui->dragged = region;
        ui->dragging_button = event.button;
    }
    if (follows_press) event.button = ui->dragging_button;
    if (event.kind == UI_RELEASE) ui->dragged.kinds = 0;
    if (!(region.kinds & event.kind)) return true;

    event.value = region.callback.value;
    event.box = region.box;
    event.at = (SDL_Point){ui->pointer.x - region.box.x, ui->pointer.y - region.box.y};
    event.share = clamp((float)event.at.x / (float)region.box.w, 0, 1);
    if (region.scroll) work_scroll(&ui->scrolls[region.scroll - 1], &event);
    if (region.callback.handler) region.callback.handler(shell, &event);
    return true;
}

// The oldest makes room for a new one.
static Scroll *scroll_named(Ui *ui, const char *name) {
    uint64_t hash = hash_bytes(1, name, SDL_strlen(name));
    for (int i = 0; i < MAX_SCROLLS; i++) {
        if (ui->scrolls[i].name_hash == hash) return &ui->scrolls[i];
    }
    Scroll *scroll = &ui->scrolls[ui->scrolls_made++ % MAX_SCROLLS];
    *scroll = (Scroll){.name_hash = hash};
    return scroll;
}

int ui_scroll(Ui *ui, const char *name, SDL_Rect box, int content) {
    Scroll *scroll = scroll_named(ui, name);
    if (scroll->wanted_top != scroll->wanted_bottom && box.h > 0) {
        scroll->offset = max_int(scroll->offset, scroll->wanted_bottom - box.h);
        scroll->offset = min_int(scroll->offset, scroll->wanted_top);
        scroll->wanted_bottom = scroll->wanted_top;
    }
    scroll->content = content;
    scroll->offset = clamp_int(scroll->offset, 0, max_int(0, content - box.h));
    if (content <= box.h || box.h <= 0) return scroll->offset;

    int number = (int)(scroll - ui->scrolls) + 1;
    Region *region = ui_region(ui, box, "", UI_WHEEL, (UiCallback){0});
    if (region) region->scroll = number;
    SDL_Rect grip = cut_right(&box, 2 * BAR_W);
    region = ui_region(ui, grip, "scroll bar", UI_PRESS | UI_DRAG, (UiCallback){0});
    if (region) region->scroll = number;
    SDL_Rect bar = cut_right(&grip, BAR_W);
    bar.h = max_int(2 * BAR_W, (int)((int64_t)box.h * box.h / content));
    bar.y += (int)((int64_t)scroll->offset * (box.h - bar.h) / (content - box.h));
    ui_box(ui, bar, FAINT);
    return scroll->offset;
}

void ui_scroll_by(Ui *ui, const char *name, int change) {
    scroll_named(ui, name)->offset += change;
}

int ui_scroll_offset(Ui *ui, const char *name) {
    return scroll_named(ui, name)->offset;
}

void ui_scroll_to(Ui *ui, const char *name, int top, int bottom) {
    Scroll *scroll = scroll_named(ui, name);
    scroll->wanted_top = top;
    scroll->wanted_bottom = bottom;
}
