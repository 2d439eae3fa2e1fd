#pragma once

#include "importers/importer.h"

extern const struct file_importer incident_importer;
