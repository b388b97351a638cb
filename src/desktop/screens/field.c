#include "desktop/screens/field.h"

#include <SDL.h>

void field_type(Field *field, const char *text) {
    memcpy(field->undo_text, field->text, FIELD_SIZE);
    size_t kept = field->is_selected ? 0 : strlen(field->text);
    SDL_utf8strlcpy(field->text + kept, text, FIELD_SIZE - kept);
    field->text[strcspn(field->text, "\r\n")] = '\0';
    field->is_selected = false;
}

static void delete_last_character(Field *field) {
    field_type(field, "");
    int length = (int)strlen(field->text);
    while (length > 0 && !starts_a_character(field->text[--length])) continue;
    field->text[length] = '\0';
}

static void replace_all(Field *field, const char *text) {
    Field replaced = *field;
    replaced.is_selected = true;
    field_type(&replaced, text);
    *field = replaced;
}

static void paste(Field *field) {
    char *pasted = SDL_GetClipboardText();
    field_type(field, pasted);
    SDL_free(pasted);
}

bool field_handle_key(Field *field, KeyPress press) {
    switch (shortcut_of(press) & ~WITH_SHIFT) {
    case KEY_BACKSPACE: delete_last_character(field); break;
    case WITH_CTRL | KEY_BACKSPACE: replace_all(field, ""); break;
    case WITH_CTRL | KEY_A: field->is_selected = true; break;
    case WITH_CTRL | KEY_C: SDL_SetClipboardText(field->text); break;
    case WITH_CTRL | KEY_X:
        SDL_SetClipboardText(field->text);
        replace_all(field, "");
        break;
    case WITH_CTRL | KEY_V: paste(field); break;
    case WITH_CTRL | KEY_Z: replace_all(field, field->undo_text); break;
    default: return false;
    }
    return true;
}

void field_draw(const Field *field, Ui *ui, Rect box) {
    ui_rounded(ui, box, ACCENT);
    ui_rounded(ui, inset(box, 1, 1), DEEP);
    box = inset(box, GAP + 1, (box.h - LINE_H) / 2);
    const char *shown = field->text; // the end stays in view
    while (*shown && (!starts_a_character(*shown) || text_width(ui, shown, MONO) > box.w)) shown++;
    if (field->is_selected)
        ui_box(ui, (Rect){box.x, box.y, text_width(ui, shown, MONO), box.h}, FAINT);
    ui->text_cursor = (Rect){ui_label(ui, box, shown, INK, MONO), box.y, 1, box.h};
    ui_box(ui, ui->text_cursor, ACCENT);
}
