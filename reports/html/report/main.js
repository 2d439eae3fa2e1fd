// The script of report.html.
import { enhanceTables } from '../shared/tables.js';

enhanceTables();
