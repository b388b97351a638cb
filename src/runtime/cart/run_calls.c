// The calls of cart.h that are about the run itself: watches, chance, time and messages.
#include "runtime/cart/current.h"

#include <stdarg.h>
#include <stdio.h>

enum { FORMAT_BUFFERS = 16, FORMAT_SIZE = 1024 };

void cart_watch(const char *name, double value) {
    watches_set(&current_machine->watches, name ? name : "", value);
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

// Counts on by the golden ratio and scrambles the count.
uint32_t cart_random_bits(uint64_t *generator) {
    *generator += 0x9E3779B97F4A7C15;
    uint64_t bits = *generator;
    for (int round = 0; round < 2; round++) bits = (bits ^ bits >> 32) * 0xD6E8FEB86659FD93;
    return (uint32_t)(bits >> 32);
}

void cart_random_seed(uint64_t seed) {
    current_machine->now.random = seed;
}

float cart_random_float(float low, float high) {
    float share = (float)(cart_random_bits(&current_machine->now.random) >> 8) * 0x1p-24f;
    return low + (high - low) * share;
}

int cart_random_int(int low, int high) {
    uint64_t choices = high > low ? (uint64_t)((int64_t)high - low) + 1 : 1;
    return (int)(low + (int64_t)(cart_random_bits(&current_machine->now.random) * choices >> 32));
}

double cart_time_ms(void) {
    return max_int(current_machine->now.frame - 1, 0) * 1000.0 / FRAMES_PER_SECOND;
}

void cart_trace(const char *text) {
    machine_send(current_machine->is_first_run ? EVENT_TRACE : EVENT_TRACE_AGAIN, NULL,
                 text ? text : "");
}

void cart_notice(const char *text) {
    machine_send(EVENT_NOTICE, NULL, text ? text : "");
}

void cart_quit(void) {
    current_machine->now.quit = true;
}

void cart_refuse_exit(int status) {
    machine_fail("the cart called exit(%d); use quit(), or give_up(why)", status);
}
