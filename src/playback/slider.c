#include "playback/slider.h"

#include "toolbox/ease.h"

#include <math.h>

enum { NOTCHES = 20 };

static double middle_of(const Setting *setting) {
    if (setting->usual <= setting->min) return 0;
    return setting->usual >= setting->max ? 1 : 0.5;
}

float slider_share(const Setting *setting) {
    bool is_above = setting->value > setting->usual;
    double reach = (is_above ? setting->max : setting->min) - setting->usual;
    double middle = middle_of(setting);
    double way = reach == 0 ? 0 : sqrt((setting->value - setting->usual) / reach);
    return (float)(middle + way * (is_above - middle));
}

// The change from the usual value is rounded to two digits.
float slider_value(const Setting *setting, double share) {
    double middle = middle_of(setting);
    double way = fmax(0, fmin(1, share)) - middle;
    if (fabs(way) < 1e-3) return setting->usual;
    double end = way > 0 ? setting->max : setting->min;
    double change = (end - setting->usual) * pow(way / ((way > 0) - middle), 2);
    if (change == 0) return setting->usual;
    double unit = pow(10, floor(log10(fabs(change))) - 1);
    return clamp((float)(setting->usual + round(change / unit) * unit), setting->min, setting->max);
}

float slider_value_beside(const Setting *setting, int direction) {
    return slider_value(setting, (round(slider_share(setting) * NOTCHES) + direction) / NOTCHES);
}
