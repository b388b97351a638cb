// The calls of cart.h that read and write saves, and pmem, which is kept in one.
#include "runtime/cart/current.h"
#include "runtime/cart/escape.h"

#include <stdio.h>
#include <string.h>

enum { PMEM_VERSION = 1, PMEM_TEXT_SIZE = PMEM_COUNT * 16 };

const char *cart_save_read(const char *name) {
    Save *save =
        journal_find(&current_machine->journal, current_machine->now.saves_seen, name ? name : "");
    if (!save) return NULL;
    save->read = true;
    return save->text;
}

void cart_save_write(const char *name, const char *text, SaveKind kind) {
    if (!name || !*name || strlen(name) > SAVE_NAME_LIMIT || (text && strlen(text) > SAVE_LIMIT)) {
        machine_fail("a save needs a name of 1 to %d bytes, and a text of at most 1 MB",
                     SAVE_NAME_LIMIT);
    }
    // A frame that runs again finds its write already there.
    if (current_machine->now.saves_seen == current_machine->journal.count) {
        escape_block();
        journal_add(&current_machine->journal, name, text);
        escape_unblock();
    }
    current_machine->now.saves_seen++;
    CartEventKind record = current_machine->practice ? EVENT_RECORD_WITHHELD : EVENT_SAVE_RECORD;
    machine_send(kind == SAVE_DOCUMENT ? EVENT_SAVE_DOCUMENT : record, name, text);
}

void cart_save_delete(const char *name, SaveKind kind) {
    cart_save_write(name, NULL, kind);
}

const char *cart_save_next(const char *after) {
    if (!after) after = "";
    while (true) {
        Save *next =
            journal_next(&current_machine->journal, current_machine->now.saves_seen, after);
        if (!next) return NULL;
        next->listed = true;
        if (next->text) return next->name;
        after = next->name;
    }
}

void cart_save_reject(const char *name, const char *why) {
    machine_send(EVENT_SAVE_REJECT, name ? name : "", why ? why : "it is damaged");
}

void cart_save_show(const char *name) {
    machine_send(EVENT_SAVE_SHOW, name ? name : "", NULL);
}

uint32_t cart_pmem(int index) {
    uint32_t value = 0;
    if (index >= 0 && index < PMEM_COUNT) memcpy(&value, current_ram() + RAM_PMEM + 4 * index, 4);
    return value;
}

void cart_pmem_set(int index, uint32_t value) {
    if (index >= 0 && index < PMEM_COUNT) memcpy(current_ram() + RAM_PMEM + 4 * index, &value, 4);
}

// The save is "version 1", then "INDEX VALUE" for each number that is not 0.
void pmem_load(void) {
    const char *text = cart_save_read(PMEM_SAVE);
    if (!text) return;
    LoadError error;
    TextReader reader = text_open(PMEM_SAVE, text, &error);
    cart_text_begin_version(&reader, PMEM_VERSION);
    while (text_next_line(&reader)) {
        int index = text_integer(&reader, "the index", 0, PMEM_COUNT - 1);
        cart_pmem_set(index, (uint32_t)text_number(&reader, "the value", 0, UINT32_MAX));
    }
    if (!reader.failed) return;
    memset(current_ram() + RAM_PMEM, 0, PMEM_BYTES);
    cart_save_reject(PMEM_SAVE, error.message);
}

static const char *pmem_text(const Machine *machine, char text[PMEM_TEXT_SIZE]) {
    int used = sprintf(text, "version %d\n", PMEM_VERSION);
    for (int index = 0; index < PMEM_COUNT; index++) {
        uint32_t value;
        memcpy(&value, machine->now.console.ram + RAM_PMEM + 4 * index, 4);
        if (value) used += sprintf(text + used, "%d %u\n", index, value);
    }
    return text;
}

// Snapshots hold pmem, so it needs no place in the journal. Games keep their progress there, so it
// is never withheld.
void pmem_store(const uint8_t *before) {
    char text[PMEM_TEXT_SIZE];
    if (current_machine->is_first_run && memcmp(before, current_ram() + RAM_PMEM, PMEM_BYTES) != 0)
        machine_send(EVENT_SAVE_RECORD, PMEM_SAVE, pmem_text(current_machine, text));
}

char *machine_copy_save(const Machine *machine, const char *name) {
    char text[PMEM_TEXT_SIZE];
    if (strcmp(name, PMEM_SAVE) == 0) return copy_text(pmem_text(machine, text));
    const Save *save = journal_find(&machine->journal, machine->now.saves_seen, name);
    return save && save->text ? copy_text(save->text) : NULL;
}
