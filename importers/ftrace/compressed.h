#pragma once

#include "importers/importer.h"

extern const struct file_importer compressed_atrace_importer;
