/* `compare --calibrate --format json`. */
#pragma once

#include "analyzer/results/gate/calibration.h"
#include "reports/json/values.h"

json_t *json_of_calibration(const struct calibration *calibration);
