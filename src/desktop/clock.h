// The desktop's clock.
#ifndef DESKTOP_CLOCK_H
#define DESKTOP_CLOCK_H

// Seconds since some moment in the past. It never jumps.
double seconds_now(void);

#endif
