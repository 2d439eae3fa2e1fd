-- Named values of an iteration that are not about single frames, such as a start-up time.

CREATE TABLE measurement_records (
	origin_id INTEGER NOT NULL,
	package TEXT,
	name TEXT NOT NULL,
	value REAL NOT NULL,
	unit TEXT
);
CREATE INDEX measurement_records_by_origin ON measurement_records (origin_id);

CREATE VIEW measurements AS
SELECT o.run, o.device, o.scenario, o.iteration, o.path, m.package, m.name, m.value, m.unit
FROM measurement_records m JOIN origin_places o ON o.id = m.origin_id;
