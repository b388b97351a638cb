// Running a cart's code, and the calls that are about the run itself.
#include "cart/machine.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

enum { FORMAT_BUFFERS = 16, FORMAT_SIZE = 1024 };

Machine machine;
CartSite cart_site;

static sigjmp_buf way_out;

// Only this thread writes the counters, so they need no locked instruction.
static void count_up(_Atomic unsigned *counter) {
    unsigned next = atomic_load_explicit(counter, memory_order_relaxed) + 1;
    atomic_store_explicit(counter, next, memory_order_relaxed);
}

bool machine_run(void (*code)(void *with), void *with) {
    cart_site = (CartSite){0};
    machine.failure[0] = '\0';
    machine.overdue = false;
    if (sigsetjmp(way_out, 0) == 0) {
        count_up(&machine.runs);
        code(with);
    }
    count_up(&machine.runs);
    if (machine.host_calls % 2) count_up(&machine.host_calls);
    machine.camera = vec2(0, 0);
    cart_draw_to_screen();
    return !machine.failure[0];
}

void cart_give_up(const char *why) {
    snprintf(machine.failure, FAILURE_SIZE, "%s", why && *why ? why : "the cart gave up");
    siglongjmp(way_out, 1);
}

void machine_fail(const char *pattern, ...) {
    char why[FAILURE_SIZE];
    const char *site = cart_site.call;
    int used = snprintf(why, FAILURE_SIZE / 2, "%.1024s%sframe %d: ", site ? site : "",
                        site ? ": " : "", machine.now.frame);
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(why + used, FAILURE_SIZE / 2, pattern, arguments);
    va_end(arguments);
    cart_give_up(why);
}

void machine_fail_overdue(void) {
    machine_fail("it has not ended after 2 s; look for an endless loop here or further on");
}

void machine_enter_host(void) {
    count_up(&machine.host_calls);
}

void machine_leave_host(void) {
    count_up(&machine.host_calls);
    if (machine.overdue && machine.runs % 2) machine_fail_overdue();
}

void machine_tell(Tell what, const char *name, const char *text) {
    if (!machine.fresh) return;
    machine_enter_host();
    machine.outside.tell(machine.outside.host, what, name, text);
    machine_leave_host();
}

Watch *watches_set(Watches *watches, const char *name, double value) {
    Watch *item = watches->items, *end = item + watches->count;
    while (item < end && strcmp(item->name, name) != 0) item++;
    if (item == end) {
        if (watches->count == MAX_WATCHES || strlen(name) >= NAME_SIZE) {
            machine_fail("no room to watch '%s'; a cart may have %d names of up to %d bytes", name,
                         MAX_WATCHES, NAME_SIZE - 1);
        }
        snprintf(watches->items[watches->count++].name, NAME_SIZE, "%s", name);
    }
    item->value = value;
    item->is_set = true;
    return item;
}

const Watch *watches_find(const Watches *watches, const char *name) {
    for (const Watch *item = watches->items; item < watches->items + watches->count; item++) {
        if (item->is_set && strcmp(item->name, name) == 0) return item;
    }
    return NULL;
}

void cart_watch(const char *name, double value) {
    watches_set(&machine.watches, name ? name : "", value);
}

const char *cart_format(const char *pattern, ...) {
    static char buffers[FORMAT_BUFFERS][FORMAT_SIZE];
    static unsigned turn;
    char *text = buffers[turn++ % FORMAT_BUFFERS];
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(text, FORMAT_SIZE, pattern, arguments);
    va_end(arguments);
    return text;
}

const char *cart_asset(const char *file) {
    machine_enter_host();
    Bytes found = machine.outside.find_asset(machine.outside.host, file ? file : "", true);
    machine_leave_host();
    return found.data;
}

// Counts on by the golden ratio and scrambles the count.
uint32_t cart_random_bits(uint64_t *generator) {
    uint64_t bits = *generator += 0x9E3779B97F4A7C15;
    for (int round = 0; round < 2; round++) bits = (bits ^ bits >> 32) * 0xD6E8FEB86659FD93;
    return (uint32_t)(bits >> 32);
}

void cart_random_seed(uint64_t seed) {
    machine.now.random = seed;
}

float cart_random_float(float low, float high) {
    return low + (high - low) * ((float)(cart_random_bits(&machine.now.random) >> 8) * 0x1p-24f);
}

int cart_random_int(int low, int high) {
    uint64_t choices = high > low ? (uint64_t)((int64_t)high - low) + 1 : 1;
    return (int)(low + (int64_t)(cart_random_bits(&machine.now.random) * choices >> 32));
}

double cart_time_ms(void) {
    return machine.now.frame > 1 ? (machine.now.frame - 1) * 1000.0 / FRAMES_PER_SECOND : 0;
}

void cart_trace(const char *text) {
    machine_tell(TELL_TRACE, NULL, text ? text : "");
}

void cart_notice(const char *text) {
    machine_tell(TELL_NOTICE, NULL, text ? text : "");
}

void cart_quit(void) {
    machine.now.quit = true;
}

void cart_refuse_exit(int status) {
    machine_fail("the cart called exit(%d); use quit(), or give_up(why)", status);
}
