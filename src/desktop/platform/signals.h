// Signals that ask the program to end. They are caught, so that it can finish its files first.
#ifndef PLATFORM_SIGNALS_H
#define PLATFORM_SIGNALS_H

// Catches Ctrl+C, SIGTERM and a hang-up; a second one of the same kind ends the program at once. A
// closed pipe or a file that is too large becomes a failed write, which the writer reports.
void signals_catch(void);

// The signal that asked for the end, or 0.
int signal_received(void);

#endif
