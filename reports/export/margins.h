/* A calibration's margins for each scenario and device, as the file that --margins reads. */
#pragma once

#include "analyzer/results/gate/calibration.h"

bool write_margin_file(const char *path, const struct calibration *calibration, GError **error);
