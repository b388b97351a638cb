#include "studio/playback/slider.h"

#include "toolbox/ease.h"

#include <math.h>

enum {
    NOTCHES = 20,  // for the keys
    PLACES = 80,   // that a pointer can tell apart on a short slider
    ROUNDINGS = 14 // two for each of a float's digits
};

static double middle_of(const Setting *setting) {
    if (setting->default_value <= setting->min) return 0;
    return setting->default_value >= setting->max ? 1 : 0.5;
}

float slider_share(const Setting *setting) {
    bool is_above = setting->value > setting->default_value;
    double reach = (is_above ? setting->max : setting->min) - setting->default_value;
    double middle = middle_of(setting);
    double way = reach == 0 ? 0 : sqrt((setting->value - setting->default_value) / reach);
    return (float)(middle + way * (is_above - middle));
}

// The value at a place, before any rounding.
static double exact_value(const Setting *setting, double share) {
    double middle = middle_of(setting);
    double way = fmax(0, fmin(1, share)) - middle;
    if (way == 0) return setting->default_value;
    double end = way > 0 ? setting->max : setting->min;
    return setting->default_value +
           (end - setting->default_value) * pow(way / ((way > 0) - middle), 2);
}

// The roundest value within some reach of a place: 1 before 0.5, and that before 0.9 or 0.95.
static float roundest_near(const Setting *setting, double share, double reach) {
    if (share <= 0) return setting->min;
    if (share >= 1) return setting->max;
    if (fabs(share - middle_of(setting)) <= reach) return setting->default_value;
    double exact = exact_value(setting, share);
    double low = exact_value(setting, share - reach);
    double high = exact_value(setting, share + reach);
    double unit = pow(10, ceil(log10(fmax(fabs(low), fabs(high)))));
    for (int i = 0; i < ROUNDINGS; i++) {
        double rounded = round(exact / unit) * unit + 0.0; // adding zero turns -0 into 0
        if (rounded >= low && rounded <= high) return (float)rounded;
        unit /= i % 2 ? 5 : 2;
    }
    return clamp((float)exact, setting->min, setting->max);
}

float slider_value(const Setting *setting, double share) {
    return roundest_near(setting, share, 0.5 / PLACES);
}

float slider_value_beside(const Setting *setting, int direction) {
    int notch = (int)lroundf(slider_share(setting) * NOTCHES) + direction;
    for (; notch > 0 && notch < NOTCHES; notch += direction) {
        float value = roundest_near(setting, (double)notch / NOTCHES, 0.5 / NOTCHES);
        if ((value - setting->value) * (float)direction > 0) return value;
    }
    return direction > 0 ? setting->max : setting->min;
}
