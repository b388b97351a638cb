#include "runtime/cart/current.h"

#include "runtime/cart/assets.h"
#include "runtime/cart/escape.h"
#include "runtime/cart/faults.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

Machine *current_machine;
CartSite cart_site;

// What a run of the cart's code needs.
typedef struct {
    const char *name;
    Picture *picture;
    void (*function)(void);
} Job;

static void select_machine(Machine *machine) {
    current_machine = machine;
    machine->code->kind->instances->select(machine->instance);
    machine->camera = vec2(0, 0);
    cart_draw_to_screen();
}

void machine_insert(Machine *machine, const CartCode *code) {
    if (machine->code) machine->code->kind->instances->close(machine->instance);
    if (current_machine == machine) current_machine = NULL;
    machine->code = code;
    machine->instance = code ? code->kind->instances->open(code) : NULL;
    machine->watches.count = machine->readouts.count = 0;
}

static bool run(Machine *machine, void (*code)(void *job), Job job, RunKind kind) {
    cart_site = (CartSite){0};
    fault_forget();
    machine->failure[0] = '\0';
    machine->synced = machine->shapes.count = machine->shapes.point_count = 0;
    machine->world_camera = vec2(0, 0);
    if (kind == RUN_FRAME) memset(machine->keys_read, 0, sizeof machine->keys_read);
    watches_unset(&machine->watches);
    watches_unset(&machine->readouts);
    escape_try(code, &job, kind);
    if (machine->observer.notify) machine->observer.notify(machine->observer.context, NULL);
    select_machine(machine); // drawing goes back to the screen
    return !machine->failure[0];
}

static void boot_cart(void *with) {
    const Job *job = with;
    const Cart *cart = current_machine->code->cart;
    uint8_t pmem_before[PMEM_BYTES];
    assets_load(cart->assets ? cart->assets : job->name);
    pmem_load();
    memcpy(pmem_before, current_ram() + RAM_PMEM, PMEM_BYTES);
    if (!cart->tic) cart_give_up("the cart has no .tic; name its frame function in CART(...)");
    if (cart->boot) cart->boot();
    pmem_store(pmem_before);
}

bool machine_boot(Machine *machine, PaletteName palette, const char *name) {
    memset(&machine->now, 0, sizeof machine->now);
    console_init(&machine->now.console, palette);
    machine->now.saves_seen = machine->journal.at_start;
    machine->dropped = (DroppedFile){0};
    depth_clear(&machine->depth);
    select_machine(machine);
    machine->code->kind->instances->reset(machine->instance);
    return run(machine, boot_cart, (Job){.name = name}, RUN_BOOT);
}

static void run_tic(void *with) {
    const Job *job = with;
    const Cart *cart = current_machine->code->cart;
    uint8_t pmem_before[PMEM_BYTES];
    memcpy(pmem_before, current_ram() + RAM_PMEM, PMEM_BYTES);
    cart->tic();
    cart_draw_to_screen();
    for (int row = 0; cart->scanline && row < SCAN_ROWS; row++) {
        cart->scanline(row);
        picture_scan(job->picture, &current_machine->now.console, row, 1);
    }
    pmem_store(pmem_before);
}

bool machine_run_frame(Machine *machine, const Input *input, Picture *picture) {
    select_machine(machine);
    machine->now.frame++;
    console_begin_frame(&machine->now.console, input);
    RunKind kind = machine->now.frame == 1 ? RUN_FIRST_FRAME : RUN_FRAME;
    if (!machine->code->kind->keeps_depth) depth_clear(&machine->depth);
    return run(machine, run_tic, (Job){.picture = picture}, kind);
}

static void call_function(void *with) {
    const Job *job = with;
    job->function();
}

bool machine_call(Machine *machine, void (*function)(void)) {
    select_machine(machine);
    return run(machine, call_function, (Job){.function = function}, RUN_FRAME);
}

// ---- Snapshots: the moment, the banks and the depth buffer if they are in use, and the instance.

Bytes machine_cart_memory(Machine *machine) {
    select_machine(machine);
    return machine->code->kind->instances->save(machine->instance);
}

void machine_set_cart_memory(Machine *machine, Bytes memory) {
    select_machine(machine);
    machine->code->kind->instances->restore(machine->instance, memory);
}

void machine_save(Machine *machine, Buffer *snapshot) {
    Bytes cart_memory = machine_cart_memory(machine);
    uint64_t has_depth = machine->depth.used && machine->code->kind->keeps_depth;
    snapshot->size = 0;
    buffer_add(snapshot, &machine->now, sizeof machine->now);
    buffer_add(snapshot, &has_depth, sizeof has_depth);
    if (machine->now.banks_changed)
        buffer_add(snapshot, machine->changed_banks, sizeof machine->changed_banks);
    if (has_depth) buffer_add(snapshot, &machine->depth, sizeof machine->depth);
    buffer_add(snapshot, cart_memory.data, cart_memory.size);
}

static void take_bytes(void *to, Bytes *from, size_t size) {
    memcpy(to, from->data, size);
    *from = (Bytes){from->data + size, from->size - size};
}

void machine_restore(Machine *machine, Bytes snapshot) {
    uint64_t has_depth;
    take_bytes(&machine->now, &snapshot, sizeof machine->now);
    take_bytes(&has_depth, &snapshot, sizeof has_depth);
    if (machine->now.banks_changed)
        take_bytes(machine->changed_banks, &snapshot, sizeof machine->changed_banks);
    depth_clear(&machine->depth);
    if (has_depth) take_bytes(&machine->depth, &snapshot, sizeof machine->depth);
    machine_set_cart_memory(machine, snapshot);
    machine->failure[0] = '\0';
}

uint32_t machine_color(const Machine *machine, int color) {
    return palette_rgb(console_bank(&machine->now.console, 0) + RAM_PALETTE, color & 15);
}

// ---- Failures and events

void cart_give_up(const char *why) {
    snprintf(current_machine->failure, FAILURE_SIZE, "%s", why && *why ? why : "the cart gave up");
    current_machine->failure_site = cart_site.call;
    escape_throw();
}

// "file:line: frame N: " and then the text.
static void describe(char message[FAILURE_SIZE], const char *pattern, va_list arguments) {
    const char *site = cart_site.call;
    int used = snprintf(message, FAILURE_SIZE / 2, "%.1024s%sframe %d: ", site ? site : "",
                        site ? ": " : "", current_machine->now.frame);
    vsnprintf(message + used, FAILURE_SIZE / 2, pattern, arguments);
}

void machine_fail(const char *pattern, ...) {
    char why[FAILURE_SIZE];
    va_list arguments;
    va_start(arguments, pattern);
    describe(why, pattern, arguments);
    va_end(arguments);
    cart_give_up(why);
}

static void send_to_host(CartEvent event) {
    const HostCallbacks *host = &current_machine->host;
    if (!host->on_event) return;
    escape_block();
    host->on_event(host->context, event);
    escape_unblock();
}

void machine_send(CartEventKind kind, const char *name, const char *text) {
    if (current_machine->is_first_run || kind == EVENT_TRACE_AGAIN)
        send_to_host((CartEvent){kind, name, text});
}

void machine_warn(const char *pattern, ...) {
    char warning[FAILURE_SIZE];
    va_list arguments;
    va_start(arguments, pattern);
    describe(warning, pattern, arguments);
    va_end(arguments);
    send_to_host((CartEvent){EVENT_WARNING, NULL, warning});
}

void machine_warn_if_sheet_empty(int id) {
    current_machine->warned.sheet = true; // looking once is enough
    bool reads_fonts = (current_ram()[RAM_SEGMENT] & 15) < 2;
    if (!reads_fonts && bytes_are_zero(current_ram() + RAM_SPRITES, RAM_MAP - RAM_SPRITES))
        machine_warn("it draws sprite %d, but the sprite sheet is empty", id);
}
