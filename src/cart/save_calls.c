// The calls of cart.h that read and write saves, and pmem, which is kept in one.
#include "cart/machine.h"

#include <stdio.h>
#include <string.h>

enum { PMEM_VERSION = 1, PMEM_SIZE = PMEM_COUNT * sizeof(uint32_t) };

static Journal *const journal = &machine.journal;
static uint8_t *const pmem_bytes = machine.now.console.ram + RAM_PMEM;
static uint8_t pmem_before[PMEM_SIZE];

const char *cart_save_read(const char *name) {
    Save *save = journal_find(journal, machine.now.saves_seen, name ? name : "");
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
    if (machine.now.saves_seen == journal->count) {
        machine_enter_host();
        journal_add(journal, name, text);
        machine_leave_host();
    }
    machine.now.saves_seen++;
    if (kind == SAVE_DOCUMENT || !machine.practice) machine_tell(TELL_SAVE, name, text);
}

void cart_save_delete(const char *name, SaveKind kind) {
    cart_save_write(name, NULL, kind);
}

const char *cart_save_next(const char *after) {
    for (after = after ? after : "";;) {
        Save *next = NULL; // the latest write to the first name that follows
        for (int i = 0; i < machine.now.saves_seen; i++) {
            Save *save = &journal->saves[i];
            if (strcmp(save->name, after) > 0 && (!next || strcmp(save->name, next->name) <= 0)) {
                next = save;
            }
        }
        if (!next) return NULL;
        next->listed = true;
        if (next->text) return next->name;
        after = next->name;
    }
}

void cart_save_reject(const char *name, const char *why) {
    machine_tell(TELL_SAVE_REJECT, name ? name : "", why ? why : "it is damaged");
}

void cart_save_show(const char *name) {
    machine_tell(TELL_SAVE_SHOW, name ? name : "", NULL);
}

uint32_t cart_pmem(int index) {
    uint32_t value = 0;
    if (index >= 0 && index < PMEM_COUNT) memcpy(&value, pmem_bytes + 4 * index, 4);
    return value;
}

void cart_pmem_set(int index, uint32_t value) {
    if (index >= 0 && index < PMEM_COUNT) memcpy(pmem_bytes + 4 * index, &value, 4);
}

// The save is "version 1", then "INDEX VALUE" for each number that is not 0.
void pmem_load(void) {
    const char *text = cart_save_read(PMEM_SAVE);
    if (!text) return;
    LoadError error;
    TextReader reader = text_open(PMEM_SAVE, text, &error);
    text_begin_version(&reader, PMEM_VERSION);
    while (text_next_line(&reader)) {
        int index = text_integer(&reader, "the index", 0, PMEM_COUNT - 1);
        cart_pmem_set(index, (uint32_t)text_number(&reader, "the value", 0, UINT32_MAX));
    }
    if (!reader.failed) return;
    memset(pmem_bytes, 0, PMEM_SIZE);
    cart_save_reject(PMEM_SAVE, error.message);
}

void pmem_note(void) {
    memcpy(pmem_before, pmem_bytes, PMEM_SIZE);
}

// Snapshots hold pmem, so it needs no place in the journal.
void pmem_store(void) {
    if (!machine.fresh || machine.practice || memcmp(pmem_before, pmem_bytes, PMEM_SIZE) == 0)
        return;
    char text[PMEM_COUNT * 16];
    int used = sprintf(text, "version %d\n", PMEM_VERSION);
    for (int index = 0; index < PMEM_COUNT; index++) {
        if (cart_pmem(index)) used += sprintf(text + used, "%d %u\n", index, cart_pmem(index));
    }
    machine_tell(TELL_SAVE, PMEM_SAVE, text);
}
