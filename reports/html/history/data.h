/* Every series of history.html as the JSON that its script draws. data.js gives the types. */
#pragma once

#include "reports/html/history/content.h"

json_t *json_of_content(const struct history_content *content);
