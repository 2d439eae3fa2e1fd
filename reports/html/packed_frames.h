/* A series' frames as whole numbers of 7 bits a byte, in base64: as plain JSON they would take three times the room. */
#pragma once

#include "analyzer/results/series/frame_series.h"
#include "reports/html/name_list.h"

json_t *json_of_packed_frames(const struct frame_series *series);
json_t *json_of_packed_details(const struct frame_series *series, struct name_list *names);

/* Rounds to the page's unit of time. UNKNOWN stays so. */
int64_t whole_us(int64_t time_ns);
