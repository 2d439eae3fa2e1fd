/* An entry's diagnosis, as an array of findings. */
#pragma once

#include "analyzer/rules/diagnosis/diagnosis.h"
#include "reports/json/values.h"

json_t *json_of_diagnosis(const struct diagnosis *diagnosis);
