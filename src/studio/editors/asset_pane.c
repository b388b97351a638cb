#include "studio/editors/asset_pane.h"

#include "studio/editors/sound/piano.h"
#include "studio/editors/toolbar.h"
#include "studio/storage/notice.h"

#include <stdlib.h>
#include <string.h>

enum { HEADING_H = 28, STATUS_H = LINE_H + 4 };

static const AssetEditor *const EDITORS[TAB_COUNT] = {[TAB_SPRITES] = &SPRITE_EDITOR,
                                                      [TAB_MAP] = &MAP_EDITOR,
                                                      [TAB_EFFECTS] = &EFFECT_EDITOR,
                                                      [TAB_MUSIC] = &MUSIC_EDITOR};

static const AssetEditor *editor_of(const AssetPane *pane) {
    return EDITORS[pane->focus.tab];
}

AssetPane *asset_pane_open(EditorHost host, Session *session, Ui *ui, AssetPane *before) {
    AssetPane *pane = allocated(calloc(1, sizeof *pane));
    if (before) pane->clipboard = before->clipboard;
    if (before && before->has_begun) {
        pane->inherited_focus = before->focus;
        pane->inherited_hash = cart_assets_art_hash(&before->assets);
    }
    asset_pane_close(before);
    pane->host = host;
    pane->session = session;
    pane->ui = ui;
    pane->octave = MIDDLE_C / 12;
    pane->pressed_note = -1;
    preview_stop(&pane->preview);
    for (Tab tab = TAB_SPRITES; tab < TAB_COUNT; tab++) EDITORS[tab]->open(pane);
    return pane;
}

void asset_pane_close(AssetPane *pane) {
    if (!pane) return;
    undo_forget_all(&pane->history);
    cart_assets_free(&pane->assets);
    free(pane);
}

const uint8_t *pane_palette(const AssetPane *pane) {
    const uint8_t *own = pane_view(pane) + RAM_PALETTE;
    return palette_is_empty(own) ? pane->assets.banks[0].ram + RAM_PALETTE : own;
}

const uint8_t *pane_live_view(const AssetPane *pane) {
    return pane->shows_live ? session_machine(pane->session)->now.console.ram : pane_view(pane);
}

const uint8_t *pane_shown_palette(const AssetPane *pane) {
    return pane->shows_live ? pane_live_view(pane) + RAM_PALETTE : pane_palette(pane);
}

const char *pane_named(const AssetPane *pane, NameKind kind, int id) {
    const char *name = sound_name(pane_view(pane), kind, id);
    return temp_text("%d%s%s", id, *name ? " " : "", name);
}

static AssetKind kind_of_tab(const AssetPane *pane) {
    static const AssetKind KINDS[TAB_COUNT] = {
        [TAB_EFFECTS] = ASSET_SOUNDS, [TAB_MUSIC] = ASSET_MUSIC};
    return KINDS[pane->focus.tab];
}

// Music is played with the effects, so it needs their file too.
const char *pane_problem(const AssetPane *pane) {
    const char *problem = pane->assets.problems[kind_of_tab(pane)].message;
    if (!*problem && pane->focus.tab == TAB_MUSIC)
        problem = pane->assets.problems[ASSET_SOUNDS].message;
    return *problem ? problem : NULL;
}

// ---- Changes

uint8_t *pane_ram(AssetPane *pane) {
    undo_begin_step(&pane->history, pane_view(pane));
    return cart_assets_edit(&pane->assets, pane->focus.bank);
}

static void end_strokes(AssetPane *pane) {
    painter_deselect(&pane->sprites.painter);
    painter_deselect(&pane->map.painter);
}

static bool is_in_a_stroke(const AssetPane *pane) {
    return pane->ui->dragged.kinds & UI_DRAG || pane->sprites.painter.is_stroking ||
           pane->map.painter.is_stroking;
}

static void follow_documents(AssetPane *pane) {
    if (!cart_assets_follow(&pane->assets, pane->session)) return;
    end_strokes(pane);
    undo_forget_all(&pane->history);
}

void asset_pane_write(AssetPane *pane) {
    pane->session->is_in_a_stroke = is_in_a_stroke(pane);
    if (!pane->assets.edited) return;
    follow_documents(pane);
    if (cart_assets_write(&pane->assets)) return;
    end_strokes(pane);
    ui_forget_regions(pane->ui); // this ends the drag, so that the notice comes only once
    if (!program_is_editable(pane->session->program))
        notify("This cart is read-only. \"Edit a copy\" makes one that you can change.");
}

static void end_step(AssetPane *pane) {
    asset_pane_write(pane);
    pane->focus.cell = pane->map.painter.cursor;
    undo_end_step(&pane->history, pane->focus);
}

static void undo(AssetPane *pane, int direction) {
    end_strokes(pane);
    end_step(pane);
    UndoStep *step = undo_move(&pane->history, direction);
    if (!step) return;
    pane->focus = step->focus;
    pane->map.painter.cursor = step->focus.cell;
    undo_apply(step, cart_assets_edit(&pane->assets, step->focus.bank));
    pane->host.show_tab(pane->host.context, step->focus.tab);
}

static void change_bank(AssetPane *pane, int step) {
    end_strokes(pane);
    end_step(pane);
    if (pane->assets.has_banks) pane->focus.bank = wrap_int(pane->focus.bank + step, CART_BANKS);
}

void pane_ask_name(AssetPane *pane, NameKind kind, int id) {
    pane->named_kind = kind;
    pane->named_id = id;
    if (pane->focus.bank > 0) {
        notify("Only the effects and patterns of bank 0 have names.");
        return;
    }
    pane->host.ask_name(pane->host.context,
                        temp_text("Name %s %d", kind == EFFECT_NAME ? "effect" : "pattern", id),
                        sound_name(pane_view(pane), kind, id));
}

void asset_pane_rename(AssetPane *pane, const char *name) {
    sound_name_set(pane_ram(pane), pane->named_kind, pane->named_id, name);
    end_step(pane);
}

static void make_sound(AssetPane *pane, int frames) {
    SoundPreview *preview = &pane->preview;
    bool is_sounding = preview_plays_music(preview) || preview_plays_effect(preview);
    bool has_speaker =
        editor_of(pane) && editor_of(pane)->play_note && (pane->has_focus || is_sounding);
    pane->has_speaker = has_speaker;
    pane->needs_drawing |= has_speaker && is_sounding;
    for (; has_speaker && frames > 0; frames--) {
        preview_advance(preview, pane_view(pane));
        pane->host.play_frame(pane->host.context, preview->ram);
    }
    if (!is_sounding) pane->pressed_note = -1;
}

static void begin_editors(AssetPane *pane) {
    for (Tab tab = TAB_SPRITES; tab < TAB_COUNT; tab++) {
        if (EDITORS[tab]->begin) EDITORS[tab]->begin(pane);
    }
    pane->has_begun = true;
    if (!pane->inherited_hash || pane->inherited_hash != cart_assets_art_hash(&pane->assets))
        return;
    pane->inherited_focus.tab = pane->focus.tab;
    pane->focus = pane->inherited_focus;
    pane->map.painter.cursor = pane->focus.cell;
    if (!pane->assets.has_banks) pane->focus.bank = 0;
}

void asset_pane_update(AssetPane *pane, Tab tab, double now, int frames) {
    pane->now = now;
    pane->needs_drawing = false;
    if (pane->focus.tab != tab) {
        end_strokes(pane);
        end_step(pane);
        preview_stop(&pane->preview);
        pane->focus.tab = tab;
        asset_pane_set_focus(pane, editor_of(pane));
    }
    asset_pane_write(pane);
    if (editor_of(pane)) {
        if (!is_in_a_stroke(pane)) end_step(pane);
        follow_documents(pane);
        if (!pane->has_begun && !pane->assets.problems[ASSET_SPRITES].message[0])
            begin_editors(pane);
    }
    if (editor_of(pane) && editor_of(pane)->update) editor_of(pane)->update(pane);
    make_sound(pane, frames);
}

// ---- Commands

static void copy(AssetPane *pane, int also_clears) {
    editor_of(pane)->copy(pane, also_clears);
}

static void paste(AssetPane *pane, int unused) {
    editor_of(pane)->paste(pane, unused);
}

static void toggle_live(AssetPane *pane, int unused) {
    (void)unused;
    pane->shows_live ^= true;
}

static const Command COMMON_COMMANDS[] = {
    {"Undo", undo, -1, WITH_CTRL | KEY_Z},
    {"Redo", undo, 1, WITH_CTRL | KEY_Y},
    {NULL, undo, 1, WITH_CTRL | WITH_SHIFT | KEY_Z},
    {"Copy", copy, false, WITH_CTRL | KEY_C},
    {NULL, copy, true, WITH_CTRL | KEY_X},
    {"Paste", paste, 0, WITH_CTRL | KEY_V},
    {"Live", toggle_live, 0, WITH_CTRL | KEY_L},
    {"Bank", change_bank, -1, WITH_CTRL | KEY_PAGEUP},
    {"Bank", change_bank, 1, WITH_CTRL | KEY_PAGEDOWN},
    {0},
};

// If the list is too short, this subtracts its length from the number and returns NULL.
static const Command *nth_command(const Command *list, int *number) {
    for (; list && list->run; list++, --*number) {
        if (*number == 0) return list;
    }
    return NULL;
}

const Command *pane_command(const AssetPane *pane, int number) {
    const Command *found = nth_command(COMMON_COMMANDS, &number);
    if (!found) found = nth_command(editor_of(pane)->shared_commands, &number);
    return found ? found : nth_command(editor_of(pane)->commands, &number);
}

void asset_pane_set_focus(AssetPane *pane, bool to_editor) {
    if (to_editor != pane->has_focus) pane->host.release_keys(pane->host.context);
    pane->has_focus = to_editor;
}

AssetPane *pane_touched(void *context, const UiEvent *event) {
    AssetPane *pane = context;
    if (event->kind != UI_PRESS) return pane;
    asset_pane_set_focus(pane, true);
    end_step(pane);
    return pane;
}

static bool run_key(AssetPane *pane, KeyPress press) {
    Shortcut shortcut = shortcut_of(press);
    int semitone = editor_of(pane)->play_note ? piano_semitone(shortcut) : -1;
    if (semitone >= 0) {
        int note = 12 * pane->octave + semitone;
        if (!press.is_repeat && note < NOTE_COUNT) editor_of(pane)->play_note(pane, note);
        return true;
    }
    const Command *command;
    for (int number = 0; (command = pane_command(pane, number)); number++) {
        if (!press.key || command->shortcut != shortcut) continue;
        command->run(pane, command->value);
        return true;
    }
    return false;
}

bool asset_pane_handle_key(AssetPane *pane, KeyPress press) {
    if (!pane->has_focus) return false;
    if (press.key == KEY_ESCAPE) {
        bool has_cancelled = painter_cancel(&pane->sprites.painter, pane_ram(pane)) ||
                             painter_cancel(&pane->map.painter, pane_ram(pane));
        end_strokes(pane);
        asset_pane_set_focus(pane, has_cancelled);
        return true;
    }
    if (!is_in_a_stroke(pane)) end_step(pane);
    bool is_handled = !pane_problem(pane) && run_key(pane, press);
    asset_pane_write(pane);
    return is_handled || (!press.ctrl && !is_function_key(press.key));
}

// ---- Drawing

static const char *file_name(const AssetPane *pane) {
    const Document *document =
        pane->assets.documents[pane->assets.has_banks ? 0 : kind_of_tab(pane)];
    if (!document) return "read only";
    return temp_text("%s%s", document_is_modified(document) ? ICON_DOT " " : "",
                     base_name(document->path));
}

static void on_save(void *context, const UiEvent *event) {
    (void)event;
    const EditorHost *host = &((AssetPane *)context)->host;
    asset_pane_write(context);
    host->save(host->context);
}

static void on_edit_copy(void *context, const UiEvent *event) {
    (void)event;
    const EditorHost *host = &((AssetPane *)context)->host;
    host->edit_copy(host->context);
}

static void draw_heading(const AssetPane *pane, Ui *ui, Rect row) {
    const EditorHost *host = &pane->host;
    ui_box(ui, row, PANEL);
    row = inset(row, 4, 0);
    Button save = {"Save", host->save_key(host->context),
                   project_is_modified(&pane->session->project), .callback = {on_save, 0}};
    Button edit = {"Edit a copy", host->edit_key(host->context), .callback = {on_edit_copy, 0},
                   .name = "Edit this"};
    if (host->save)
        ui_button_at_right(ui, &row, program_is_editable(pane->session->program) ? save : edit);
    Rect name = cut_left(&row, row.w > 560 ? 150 : 0);
    ui_label(ui, inset(name, 4, 0), file_name(pane), INK, STRONG);

    Rect no_more = {0};
    Toolbar bar = {pane, ui, &no_more, row, .hides_keys = pane->hides_keys || row.w < 600};
    toolbar_buttons(&bar, undo, 0);
    toolbar_buttons(&bar, copy, 0);
    toolbar_buttons(&bar, paste, 0);
    if (kind_of_tab(pane) == ASSET_SPRITES) toolbar_buttons(&bar, toggle_live, pane->shows_live);
    if (pane->assets.has_banks)
        toolbar_stepper(&bar, change_bank, temp_text("%d", pane->focus.bank));
}

static void on_background(void *context, const UiEvent *event) {
    pane_touched(context, event);
}

// The status line always says where the keys go.
static void draw_status(const AssetPane *pane, Ui *ui, Rect row) {
    const char *key = pane->host.edit_key(pane->host.context);
    ui_box(ui, row, pane->has_focus ? ACCENT : PANEL);
    ui_region(ui, row, pane->has_focus ? "keys go to the editor" : "keys go to the cart", 0,
              (UiCallback){0});
    ui_label(ui, inset(row, GAP, 0),
             pane->has_focus ? "Keys go to the editor. Esc gives them back to the cart."
                             : temp_text("Keys drive the cart. Click here%s%s to edit.",
                                         key ? " or press " : "", key ? key : ""),
             pane->has_focus ? DEEP : DIM, NORMAL);
}

// Returns the height that the hints need at the box's width.
static int lay_out_hints(Ui *ui, Rect box, const KeyHint *hint, bool draws) {
    Point at = {0, 0};
    for (; hint->key; hint++) {
        int key_width = text_width(ui, hint->key, NORMAL) + GAP;
        int width = key_width + text_width(ui, hint->meaning, NORMAL);
        if (at.x > 0 && at.x + width > box.w) at = (Point){0, at.y + LINE_H};
        if (draws) {
            Point place = {box.x + at.x, box.y + at.y};
            ui_text(ui, place, slice_of(hint->key), ACCENT, NORMAL);
            ui_text(ui, (Point){place.x + key_width, place.y}, slice_of(hint->meaning), DIM,
                    NORMAL);
        }
        at.x += width + 2 * CELL_W;
    }
    return at.y + LINE_H;
}

static void draw_key_help(const AssetPane *pane, Ui *ui, Rect *box) {
    const KeyHint *hints = editor_of(pane)->hints;
    draw_status(pane, ui, cut_bottom(box, STATUS_H));
    int height = lay_out_hints(ui, inset(*box, GAP + 2, 0), hints, false);
    lay_out_hints(ui, inset(cut_bottom(box, height + 4), GAP + 2, 3), hints, true);
}

static void draw_problem(const AssetPane *pane, Ui *ui, Rect box) {
    ui_region(ui, box, "asset problem", 0, (UiCallback){0});
    box = inset(box, 3 * GAP, 3 * GAP);
    if (pane->session->incoming) {
        ui_label(ui, cut_top(&box, 2 * LINE_H), "Loading the cart", DIM, PROSE);
        return;
    }
    ui_label(ui, cut_top(&box, 2 * LINE_H), "There is nothing to edit until this is fixed", BAD,
             PROSE);
    ui_paragraph(ui, box, pane_problem(pane), INK, PROSE);
}

void asset_pane_draw(AssetPane *pane, Rect box) {
    Ui *ui = pane->ui;
    void *outer_context = ui->context;
    ui->context = pane;
    Rect unclipped = ui_clip(ui, box);
    ui_region(ui, box, "", UI_PRESS, (UiCallback){on_background, 0});
    draw_heading(pane, ui, cut_top(&box, HEADING_H));
    if (!pane->hides_keys) draw_key_help(pane, ui, &box);
    if (pane->session->timeline->has_hung) {
        Rect row = cut_bottom(&box, STATUS_H);
        ui_box(ui, row, RAISED);
        ui_label(ui, inset(row, GAP, 0),
                 "The cart is stuck in a loop, so it shows your changes only after a restart.",
                 LEMON, NORMAL);
    }

    ui_clip(ui, box);
    Point smallest = editor_of(pane)->smallest;
    bool fits_compactly = smallest.y && box.w >= smallest.x && box.h >= smallest.y;
    int height = fits_compactly ? box.h : max_int(box.h, EDITOR_H + GAP);
    if (is_narrow(inset(box, GAP + 2, 0))) height = max_int(box.h, editor_of(pane)->narrow_height);
    box.y -= ui_scroll(ui, "editor", box, height);
    box.h = height;
    if (pane_problem(pane)) {
        draw_problem(pane, ui, box);
    } else {
        editor_of(pane)->draw(pane, ui, inset(box, GAP + 2, 2));
    }
    ui_unclip(ui, unclipped);
    ui->context = outer_context;
}
