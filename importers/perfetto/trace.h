#pragma once

#include "importers/importer.h"

extern const struct file_importer perfetto_importer;
