// The desktop's clock.
#ifndef PLATFORM_CLOCK_H
#define PLATFORM_CLOCK_H

// Seconds since some moment in the past. It never jumps.
double seconds_now(void);

#endif
