PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE cpu_snapshot_records (
	id INTEGER PRIMARY KEY,  -- ascends through a file
	origin_id INTEGER NOT NULL,
	source TEXT NOT NULL,    -- proc, perfetto, top or cpuinfo
	line INTEGER,            -- where it starts
	flags INTEGER NOT NULL,  -- 1 wall_ns is a local time, read as UTC; 2 printed_ppm is of the machine, not of a core;
	                         -- 4 the printed figures are impossible; 8 a first screen of top
	boot_ns INTEGER,         -- since boot, with sleep
	wall_ns INTEGER,         -- since 1970
	boot_unix_s INTEGER,     -- btime
	load_1_min INTEGER,      -- the load average times 10,000
	load_5_min INTEGER,      -- likewise
	load_15_min INTEGER,     -- likewise
	last_pid INTEGER,        -- of /proc/loadavg
	cores INTEGER,           -- as top or cpu/possible states them
	busy_ppm INTEGER,        -- of the machine, with iowait, from the header of top or the TOTAL of cpuinfo
	iowait_ppm INTEGER,      -- likewise
	window_ns INTEGER,       -- the time that cpuinfo averages
	age_ns INTEGER,          -- from the end of that window to the dump; negative if it ended later
	-- The rest is JSON, with an array for each line in the file's order. Nulls that end an array are left out.
	stat TEXT,               -- {"cpu" or "cpuN": [user, nice, system, idle, iowait, irq, softirq, steal]}, in ticks
	frequencies TEXT,        -- [[core, is_policy, file, value, ticks]]. `file` is a name such as "scaling_cur_freq";
	                         -- `value` is kHz, or a core of "related_cpus"; only "time_in_state" has ticks
	tasks TEXT               -- [[pid, tid, is_thread, name, ticks, start_ticks, parent_pid, last_core, printed_ppm,
	                         -- process]]. `ticks` is utime + stime. A stat line without its path has its id in `pid`,
	                         -- and a null `is_thread` if it may be a process or its main thread
);
INSERT INTO cpu_snapshot_records VALUES(1,1,'proc',1,0,91400100000000,NULL,1773000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"cpu":[415953,0,207973,3376146,0,0,0,0],"cpu0":[52853,0,26426,420730,0,0,0,0],"cpu1":[53816,0,26907,419286,0,0,0,0],"cpu2":[35391,0,17695,446923,0,0,0,0],"cpu3":[40901,0,20450,438658,0,0,0,0],"cpu4":[59272,0,29636,411101,0,0,0,0],"cpu5":[55752,0,27876,416381,0,0,0,0],"cpu6":[59236,0,29617,411156,0,0,0,0],"cpu7":[58732,0,29366,411911,0,0,0,0]}','[[0,1,"cpuinfo_max_freq",1800000],[0,1,"related_cpus",0],[0,1,"related_cpus",1],[0,1,"related_cpus",2],[0,1,"related_cpus",3],[0,1,"scaling_cur_freq",1500000],[4,1,"cpuinfo_max_freq",2400000],[4,1,"related_cpus",4],[4,1,"related_cpus",5],[4,1,"related_cpus",6],[4,1,"scaling_cur_freq",1400000],[7,1,"cpuinfo_max_freq",3000000],[7,1,"related_cpus",7],[7,1,"scaling_cur_freq",2200000]]','[[540,null,0,"surfaceflinger",0,1540,612,4],[1210,null,0,"system_server",0,2210,612,4],[3377,null,0,".example.backup",0,4377,612,4],[5002,null,0,"om.example.tide",0,6002,612,4],[5002,5002,1,"om.example.tide",0,6002,612,4],[5002,5021,1,"RenderThread",0,6021,612,4],[5002,5022,1,"DefaultDispatch",0,6022,612,4]]');
INSERT INTO cpu_snapshot_records VALUES(2,1,'proc',28,0,91400300000000,NULL,1773000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"cpu":[415972,0,207982,3376284,0,0,0,0],"cpu0":[52856,0,26427,420747,0,0,0,0],"cpu1":[53818,0,26909,419303,0,0,0,0],"cpu2":[35393,0,17696,446941,0,0,0,0],"cpu3":[40904,0,20451,438674,0,0,0,0],"cpu4":[59275,0,29637,411118,0,0,0,0],"cpu5":[55754,0,27877,416399,0,0,0,0],"cpu6":[59238,0,29619,411173,0,0,0,0],"cpu7":[58734,0,29366,411929,0,0,0,0]}','[[0,1,"scaling_cur_freq",1400000],[4,1,"scaling_cur_freq",1800000],[7,1,"scaling_cur_freq",2300000]]','[[540,null,0,"surfaceflinger",3,1540,612,4],[1210,null,0,"system_server",1,2210,612,4],[3377,null,0,".example.backup",0,4377,612,4],[5002,null,0,"om.example.tide",11,6002,612,4],[5002,5002,1,"om.example.tide",5,6002,612,4],[5002,5021,1,"RenderThread",3,6021,612,4],[5002,5022,1,"DefaultDispatch",2,6022,612,4]]');
INSERT INTO cpu_snapshot_records VALUES(3,1,'proc',49,0,91400500000000,NULL,1773000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"cpu":[416062,0,208027,3376305,0,0,0,0],"cpu0":[52868,0,26434,420747,0,0,0,0],"cpu1":[53830,0,26914,419306,0,0,0,0],"cpu2":[35404,0,17702,446943,0,0,0,0],"cpu3":[40915,0,20457,438677,0,0,0,0],"cpu4":[59288,0,29643,411118,0,0,0,0],"cpu5":[55766,0,27883,416400,0,0,0,0],"cpu6":[59247,0,29623,411179,0,0,0,0],"cpu7":[58744,0,29371,411935,0,0,0,0]}','[[0,1,"scaling_cur_freq",1800000],[4,1,"scaling_cur_freq",2400000],[7,1,"scaling_cur_freq",3000000]]','[[540,null,0,"surfaceflinger",5,1540,612,4],[1210,null,0,"system_server",4,2210,612,4],[3377,null,0,".example.backup",109,4377,612,4],[5002,null,0,"om.example.tide",19,6002,612,4],[5002,5002,1,"om.example.tide",9,6002,612,4],[5002,5021,1,"RenderThread",5,6021,612,4],[5002,5022,1,"DefaultDispatch",4,6022,612,4]]');
INSERT INTO cpu_snapshot_records VALUES(4,1,'proc',70,0,91400710000000,NULL,1773000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"cpu":[416159,0,208075,3376327,0,0,0,0],"cpu0":[52880,0,26440,420750,0,0,0,0],"cpu1":[53844,0,26921,419306,0,0,0,0],"cpu2":[35414,0,17706,446950,0,0,0,0],"cpu3":[40927,0,20463,438680,0,0,0,0],"cpu4":[59302,0,29650,411118,0,0,0,0],"cpu5":[55780,0,27890,416400,0,0,0,0],"cpu6":[59256,0,29627,411187,0,0,0,0],"cpu7":[58756,0,29378,411936,0,0,0,0]}','[[0,1,"scaling_cur_freq",1800000],[4,1,"scaling_cur_freq",2400000],[7,1,"scaling_cur_freq",3000000]]','[[540,null,0,"surfaceflinger",7,1540,612,4],[1210,null,0,"system_server",7,2210,612,4],[3377,null,0,".example.backup",224,4377,612,4],[5002,null,0,"om.example.tide",28,6002,612,4],[5002,5002,1,"om.example.tide",13,6002,612,4],[5002,5021,1,"RenderThread",7,6021,612,4],[5002,5022,1,"DefaultDispatch",6,6022,612,4]]');
INSERT INTO cpu_snapshot_records VALUES(5,1,'proc',91,0,91400900000000,NULL,1773000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"cpu":[416177,0,208084,3376459,0,0,0,0],"cpu0":[52884,0,26442,420764,0,0,0,0],"cpu1":[53846,0,26922,419322,0,0,0,0],"cpu2":[35416,0,17707,446967,0,0,0,0],"cpu3":[40929,0,20464,438697,0,0,0,0],"cpu4":[59304,0,29652,411134,0,0,0,0],"cpu5":[55782,0,27891,416417,0,0,0,0],"cpu6":[59258,0,29628,411204,0,0,0,0],"cpu7":[58758,0,29378,411954,0,0,0,0]}','[[0,1,"scaling_cur_freq",1700000],[4,1,"scaling_cur_freq",1700000],[7,1,"scaling_cur_freq",2900000]]','[[540,null,0,"surfaceflinger",10,1540,612,4],[1210,null,0,"system_server",9,2210,612,4],[3377,null,0,".example.backup",224,4377,612,4],[5002,null,0,"om.example.tide",37,6002,612,4],[5002,5002,1,"om.example.tide",18,6002,612,4],[5002,5021,1,"RenderThread",11,6021,612,4],[5002,5022,1,"DefaultDispatch",7,6022,612,4]]');
INSERT INTO cpu_snapshot_records VALUES(6,4,'proc',2,0,5000250000000,1773129600000000000,1773124600,5000,4000,3000,4000,NULL,NULL,NULL,NULL,NULL,'{"cpu":[200,0,100,900,4,0,2,0],"cpu0":[100,0,50,450,2,0,1,0],"cpu1":[100,0,50,450,2,0,1,0]}',NULL,'[[48,null,null,"tide (ui)",49,4000,1,1]]');
INSERT INTO cpu_snapshot_records VALUES(7,4,'proc',11,0,5001250000000,1773129601000000000,1773124600,5000,4000,3000,4000,NULL,NULL,NULL,NULL,NULL,'{"cpu":[260,0,120,1020,4,0,2,0],"cpu0":[130,0,60,510,2,0,1,0],"cpu1":[130,0,60,510,2,0,1,0]}',NULL,'[[48,null,null,"tide (ui)",80,4000,1,1]]');
INSERT INTO cpu_snapshot_records VALUES(8,10,'perfetto',NULL,0,5000000000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"cpu0":[1,0,0,2,0,0,0,0]}','[[0,0,"scaling_cur_freq",1800000]]',NULL);
INSERT INTO cpu_snapshot_records VALUES(9,10,'perfetto',NULL,0,5000016666666,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"cpu0":[2,0,0,4,0,0,0,0]}','[[0,0,"scaling_cur_freq",1800000]]',NULL);
INSERT INTO cpu_snapshot_records VALUES(10,10,'perfetto',NULL,0,5000033333332,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"cpu0":[3,0,0,6,0,0,0,0]}','[[0,0,"scaling_cur_freq",1800000]]',NULL);
INSERT INTO cpu_snapshot_records VALUES(11,13,'perfetto',NULL,0,5000001002000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"cpu0":[0,0,0,500000,0,0,0,0],"cpu1":[0,0,0,500000,0,0,0,0],"cpu2":[0,0,0,500000,0,0,0,0],"cpu3":[0,0,0,500000,0,0,0,0],"cpu4":[0,0,0,500000,0,0,0,0],"cpu5":[0,0,0,500000,0,0,0,0],"cpu6":[0,0,0,500000,0,0,0,0],"cpu7":[0,0,0,500000,0,0,0,0]}',NULL,NULL);
INSERT INTO cpu_snapshot_records VALUES(12,13,'perfetto',NULL,0,5000231002000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"cpu0":[0,0,0,500023,0,0,0,0],"cpu1":[0,0,0,500023,0,0,0,0],"cpu2":[3,0,0,500020,0,0,0,0],"cpu3":[3,0,0,500020,0,0,0,0],"cpu4":[15,0,0,500008,0,0,0,0],"cpu5":[5,0,0,500018,0,0,0,0],"cpu6":[3,0,0,500020,0,0,0,0],"cpu7":[3,0,0,500020,0,0,0,0]}','[[0,0,"scaling_cur_freq",1800000],[1,0,"scaling_cur_freq",1800000],[2,0,"scaling_cur_freq",1800000],[3,0,"scaling_cur_freq",1800000],[4,0,"scaling_cur_freq",2257023],[5,0,"scaling_cur_freq",2290754],[6,0,"scaling_cur_freq",2400000],[7,0,"scaling_cur_freq",2400000]]',NULL);
INSERT INTO cpu_snapshot_records VALUES(13,14,'atrace',NULL,0,6000001002000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"cpu0":[0,0,0,600000,0,0,0,0],"cpu1":[0,0,0,600000,0,0,0,0],"cpu2":[0,0,0,600000,0,0,0,0],"cpu3":[0,0,0,600000,0,0,0,0],"cpu4":[0,0,0,600000,0,0,0,0],"cpu5":[0,0,0,600000,0,0,0,0],"cpu6":[0,0,0,600000,0,0,0,0],"cpu7":[0,0,0,600000,0,0,0,0]}',NULL,NULL);
INSERT INTO cpu_snapshot_records VALUES(14,14,'atrace',NULL,0,6000231002000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"cpu0":[1,0,0,600022,0,0,0,0],"cpu1":[0,0,0,600023,0,0,0,0],"cpu2":[3,0,0,600020,0,0,0,0],"cpu3":[3,0,0,600020,0,0,0,0],"cpu4":[5,0,0,600018,0,0,0,0],"cpu5":[5,0,0,600018,0,0,0,0],"cpu6":[3,0,0,600020,0,0,0,0],"cpu7":[3,0,0,600020,0,0,0,0]}','[[0,0,"scaling_cur_freq",1785571],[1,0,"scaling_cur_freq",1800000],[2,0,"scaling_cur_freq",1800000],[3,0,"scaling_cur_freq",1800000],[4,0,"scaling_cur_freq",2266514],[5,0,"scaling_cur_freq",2302969],[6,0,"scaling_cur_freq",2400000],[7,0,"scaling_cur_freq",2400000]]',NULL);
CREATE TABLE cpu_recording_records (
	id INTEGER PRIMARY KEY,
	run_id INTEGER NOT NULL,
	folder TEXT NOT NULL,                 -- ends in */ for copied trees that lie side by side
	source TEXT NOT NULL,
	device TEXT,
	scenario TEXT,
	iteration TEXT,
	is_stale INTEGER NOT NULL DEFAULT 1,  -- its snapshots changed since the rest was derived
	origin_id INTEGER,                    -- of its first file by name
	location TEXT,                        -- its only file, or the folder that holds them all
	cores INTEGER,                        -- as the captures or --cores give them
	unplaced_snapshots INTEGER            -- of side files, which could not be matched with any sample
);
INSERT INTO cpu_recording_records VALUES(1,1,'/captures/in/busy/','proc',NULL,'busy',NULL,0,1,'/captures/in/busy/cpu.txt',8,0);
INSERT INTO cpu_recording_records VALUES(2,1,'/captures/in/sources/','proc',NULL,'sources',NULL,0,4,'/captures/in/sources/cpu',2,0);
INSERT INTO cpu_recording_records VALUES(3,1,'/captures/in/sources/','perfetto',NULL,'sources',NULL,0,10,'/captures/in/sources/perfetto',NULL,0);
INSERT INTO cpu_recording_records VALUES(4,1,'/captures/in/traced/','perfetto',NULL,'traced',NULL,0,13,'/captures/in/traced/feed.perfetto-trace',8,0);
INSERT INTO cpu_recording_records VALUES(5,1,'/captures/in/traced/','atrace',NULL,'traced',NULL,0,14,'/captures/in/traced/feed.txt',8,0);
CREATE TABLE cpu_member_records (
	recording_id INTEGER NOT NULL,
	origin_id INTEGER NOT NULL,
	PRIMARY KEY (recording_id, origin_id)
) WITHOUT ROWID;
INSERT INTO cpu_member_records VALUES(1,1);
INSERT INTO cpu_member_records VALUES(2,4);
INSERT INTO cpu_member_records VALUES(3,10);
INSERT INTO cpu_member_records VALUES(4,13);
INSERT INTO cpu_member_records VALUES(5,14);
CREATE TABLE cpu_topology_records (
	recording_id INTEGER NOT NULL,
	core INTEGER NOT NULL,
	cluster INTEGER,  -- its lowest core; NULL without frequencies
	max_khz INTEGER,  -- cpuinfo_max_freq, or else the highest of time_in_state
	PRIMARY KEY (recording_id, core)
) WITHOUT ROWID;
INSERT INTO cpu_topology_records VALUES(1,0,0,1800000);
INSERT INTO cpu_topology_records VALUES(1,1,0,1800000);
INSERT INTO cpu_topology_records VALUES(1,2,0,1800000);
INSERT INTO cpu_topology_records VALUES(1,3,0,1800000);
INSERT INTO cpu_topology_records VALUES(1,4,4,2400000);
INSERT INTO cpu_topology_records VALUES(1,5,4,2400000);
INSERT INTO cpu_topology_records VALUES(1,6,4,2400000);
INSERT INTO cpu_topology_records VALUES(1,7,7,3000000);
INSERT INTO cpu_topology_records VALUES(2,0,NULL,NULL);
INSERT INTO cpu_topology_records VALUES(2,1,NULL,NULL);
INSERT INTO cpu_topology_records VALUES(3,0,0,NULL);
INSERT INTO cpu_topology_records VALUES(4,0,0,NULL);
INSERT INTO cpu_topology_records VALUES(4,1,0,NULL);
INSERT INTO cpu_topology_records VALUES(4,2,0,NULL);
INSERT INTO cpu_topology_records VALUES(4,3,0,NULL);
INSERT INTO cpu_topology_records VALUES(4,4,4,NULL);
INSERT INTO cpu_topology_records VALUES(4,5,5,NULL);
INSERT INTO cpu_topology_records VALUES(4,6,6,NULL);
INSERT INTO cpu_topology_records VALUES(4,7,6,NULL);
INSERT INTO cpu_topology_records VALUES(5,0,0,NULL);
INSERT INTO cpu_topology_records VALUES(5,1,1,NULL);
INSERT INTO cpu_topology_records VALUES(5,2,1,NULL);
INSERT INTO cpu_topology_records VALUES(5,3,1,NULL);
INSERT INTO cpu_topology_records VALUES(5,4,4,NULL);
INSERT INTO cpu_topology_records VALUES(5,5,5,NULL);
INSERT INTO cpu_topology_records VALUES(5,6,6,NULL);
INSERT INTO cpu_topology_records VALUES(5,7,6,NULL);
CREATE TABLE cpu_sample_records (
	recording_id INTEGER NOT NULL,
	sample INTEGER NOT NULL,       -- from 0, in the recording's order
	snapshot_id INTEGER NOT NULL,  -- the leading one, which has its /proc/stat
	origin_id INTEGER NOT NULL,    -- of that snapshot
	line INTEGER,                  -- likewise
	flags INTEGER NOT NULL,        -- the bits of `mark`, as cpu_sample_places names them; 64 boot_ns is estimated;
	                               -- 256 it has suspect tasks
	time_ns INTEGER,               -- on `clock`
	clock TEXT,                    -- boot, unix, or local (a date without a zone, read as UTC)
	boot_ns INTEGER,               -- since boot, with sleep
	span_ns INTEGER,               -- the length of the interval that ends here
	task_span_ns INTEGER,          -- the same for its tasks, which may be sampled at another rate
	total_ticks INTEGER,           -- that the online cores spent in the interval
	speed_pct REAL,                -- the cores' frequencies over their maximums
	load_average REAL,             -- over one minute
	loads BLOB NOT NULL,           -- a cache of its rows in cpu_core_records and cpu_task_row_records, for reports
	PRIMARY KEY (recording_id, sample)
) WITHOUT ROWID;
INSERT INTO cpu_sample_records VALUES(1,0,1,1,1,0,91400100000000,'boot',91400100000000,NULL,NULL,NULL,71.264367816091947816,NULL,X'090100000000000000c18db70100020000c18db70100040000c18db70100060000c18db7010008000081f3aa01000a000081f3aa01000c000081f3aa01000e000081c78c0200');
INSERT INTO cpu_sample_records VALUES(1,1,2,1,28,0,91400300000000,'boot',91400300000000,200000000,200000000,166,76.436781609195406871,NULL,X'0901c7cb140100000099a0170181f3aa01000299a0170181f3aa01000493b8110181f3aa01000681b5180181f3aa01000899a0170181dddb01000a93b8110181dddb01000c99a0170181dddb01000ec19a0c01c1e198020000e1a712b19a0201a18d06915e02010103e19143b38b0804a1c21ed1d60305e1a712b19a0206c19a0ca1bc01');
INSERT INTO cpu_sample_records VALUES(1,2,3,1,49,0,91400500000000,'boot',91400500000000,200000000,200000000,156,100.0,NULL,X'0901d3d1690100000081897a0181dddb010002a1e1670181dddb010004a39c6d0181dddb010006a1e1670181dddb01000881897a0181fca402000ad1d2730181fca402000ce7c2530181fca402000edd985701819bee020000c19a0cabc80101e1a712bfac0202a1a49905bda5550381ea30a5a1060481b518d3900305c19a0cabc80106c19a0cabc801');
INSERT INTO cpu_sample_records VALUES(1,3,4,1,70,0,91400710000000,'boot',91400710000000,210000000,210000000,167,100.0,NULL,X'0901cffe6901000000efd0680181dddb01000281897a0181dddb010004d7b0510181dddb010006efd0680181dddb01000881897a0181fca402000a81897a0181fca402000cd1c84b0181fca402000ee1fb7301819bee0200008dd00b91bb010193b811d9980202bdbd9c05df875403b7a83489ca060499a017a1f602058dd00b91bb01068dd00b91bb01');
INSERT INTO cpu_sample_records VALUES(1,4,5,1,91,0,91400900000000,'boot',91400900000000,190000000,190000000,159,85.057471264367819682,NULL,X'0901a7dd1401000000c1cf2401c1c2cf0100028fa31301c1c2cf010004e1a71201c1c2cf010006e1a71201c1c2cf01000881b51801c1c2cf01000ae1a71201c1c2cf01000ce1a71201c1c2cf01000ec19a0c01c180e20200008fa313e9a60201dfec0cc7c40102010103a9e939b9f40604ed8f20afeb0305bdd9198b890306b1b606a362');
INSERT INTO cpu_sample_records VALUES(2,0,6,4,2,0,5000250000000,'boot',5000250000000,NULL,NULL,NULL,NULL,0.5,X'03010000000000000000000200000000');
INSERT INTO cpu_sample_records VALUES(2,1,7,4,11,0,5001250000000,'boot',5001250000000,1000000000,1000000000,200,NULL,0.5,X'030181ea300100000081ea300100000281ea3001000000e1eb25f1f512');
INSERT INTO cpu_sample_records VALUES(3,0,8,10,NULL,0,5000000000000,'boot',5000000000000,NULL,NULL,NULL,NULL,NULL,X'02010000000000000081dddb0100');
INSERT INTO cpu_sample_records VALUES(3,1,9,10,NULL,0,5000016666666,'boot',5000016666666,16666666,NULL,3,NULL,NULL,X'0201abd82801000000abd8280181dddb0100');
INSERT INTO cpu_sample_records VALUES(3,2,10,10,NULL,0,5000033333332,'boot',5000033333332,16666666,NULL,3,NULL,NULL,X'0201abd82801000000abd8280181dddb0100');
INSERT INTO cpu_sample_records VALUES(4,0,11,13,NULL,0,5000001002000,'boot',5000001002000,NULL,NULL,NULL,NULL,NULL,X'090100000000000000000002000000000400000000060000000008000000000a000000000c000000000e00000000');
INSERT INTO cpu_sample_records VALUES(4,1,12,13,NULL,0,5000231002000,'boot',5000231002000,230000000,NULL,184,NULL,NULL,X'0901b39d1501000000010181dddb010002010181dddb01000487f60f0181dddb01000687f60f0181dddb0100089dce4f01ffc19302000adfc41a0185d19702000c87f60f0181fca402000e87f60f0181fca40200');
INSERT INTO cpu_sample_records VALUES(5,0,13,14,NULL,0,6000001002000,'boot',6000001002000,NULL,NULL,NULL,NULL,NULL,X'090100000000000000000002000000000400000000060000000008000000000a000000000c000000000e00000000');
INSERT INTO cpu_sample_records VALUES(5,1,14,14,NULL,0,6000231002000,'boot',6000231002000,230000000,NULL,184,NULL,NULL,X'090191a10f01000000ada70501c7fbd9010002010181dddb01000487f60f0181dddb01000687f60f0181dddb010008dfc41a01a5d69402000adfc41a01f38f9902000c87f60f0181fca402000e87f60f0181fca40200');
CREATE TABLE cpu_core_records (
	recording_id INTEGER NOT NULL,
	sample INTEGER NOT NULL,
	core INTEGER NOT NULL,  -- -1 is the whole machine
	busy_pct REAL,          -- over the interval, with iowait
	iowait_pct REAL,
	freq_khz INTEGER,       -- the mean from time_in_state, or else the reading
	limit_khz INTEGER,      -- scaling_max_freq
	PRIMARY KEY (recording_id, sample, core)
) WITHOUT ROWID;
INSERT INTO cpu_core_records VALUES(1,0,-1,NULL,NULL,NULL,NULL);
INSERT INTO cpu_core_records VALUES(1,0,0,NULL,NULL,1500000,NULL);
INSERT INTO cpu_core_records VALUES(1,0,1,NULL,NULL,1500000,NULL);
INSERT INTO cpu_core_records VALUES(1,0,2,NULL,NULL,1500000,NULL);
INSERT INTO cpu_core_records VALUES(1,0,3,NULL,NULL,1500000,NULL);
INSERT INTO cpu_core_records VALUES(1,0,4,NULL,NULL,1400000,NULL);
INSERT INTO cpu_core_records VALUES(1,0,5,NULL,NULL,1400000,NULL);
INSERT INTO cpu_core_records VALUES(1,0,6,NULL,NULL,1400000,NULL);
INSERT INTO cpu_core_records VALUES(1,0,7,NULL,NULL,2200000,NULL);
INSERT INTO cpu_core_records VALUES(1,1,-1,16.867469879518072417,0.0,NULL,NULL);
INSERT INTO cpu_core_records VALUES(1,1,0,19.047619047619047449,0.0,1400000,NULL);
INSERT INTO cpu_core_records VALUES(1,1,1,19.047619047619047449,0.0,1400000,NULL);
INSERT INTO cpu_core_records VALUES(1,1,2,14.285714285714286476,0.0,1400000,NULL);
INSERT INTO cpu_core_records VALUES(1,1,3,20.0,0.0,1400000,NULL);
INSERT INTO cpu_core_records VALUES(1,1,4,19.047619047619047449,0.0,1800000,NULL);
INSERT INTO cpu_core_records VALUES(1,1,5,14.285714285714286476,0.0,1800000,NULL);
INSERT INTO cpu_core_records VALUES(1,1,6,19.047619047619047449,0.0,1800000,NULL);
INSERT INTO cpu_core_records VALUES(1,1,7,10.0,0.0,2300000,NULL);
INSERT INTO cpu_core_records VALUES(1,2,-1,86.538461538461532995,0.0,NULL,NULL);
INSERT INTO cpu_core_records VALUES(1,2,0,100.0,0.0,1800000,NULL);
INSERT INTO cpu_core_records VALUES(1,2,1,85.0,0.0,1800000,NULL);
INSERT INTO cpu_core_records VALUES(1,2,2,89.473684210526315038,0.0,1800000,NULL);
INSERT INTO cpu_core_records VALUES(1,2,3,85.0,0.0,1800000,NULL);
INSERT INTO cpu_core_records VALUES(1,2,4,100.0,0.0,2400000,NULL);
INSERT INTO cpu_core_records VALUES(1,2,5,94.736842105263164622,0.0,2400000,NULL);
INSERT INTO cpu_core_records VALUES(1,2,6,68.421052631578945122,0.0,2400000,NULL);
INSERT INTO cpu_core_records VALUES(1,2,7,71.428571428571430599,0.0,3000000,NULL);
INSERT INTO cpu_core_records VALUES(1,3,-1,86.826347305389219854,0.0,NULL,NULL);
INSERT INTO cpu_core_records VALUES(1,3,0,85.714285714285708191,0.0,1800000,NULL);
INSERT INTO cpu_core_records VALUES(1,3,1,100.0,0.0,1800000,NULL);
INSERT INTO cpu_core_records VALUES(1,3,2,66.666666666666671405,0.0,1800000,NULL);
INSERT INTO cpu_core_records VALUES(1,3,3,85.714285714285708191,0.0,1800000,NULL);
INSERT INTO cpu_core_records VALUES(1,3,4,100.0,0.0,2400000,NULL);
INSERT INTO cpu_core_records VALUES(1,3,5,100.0,0.0,2400000,NULL);
INSERT INTO cpu_core_records VALUES(1,3,6,61.904761904761905098,0.0,2400000,NULL);
INSERT INTO cpu_core_records VALUES(1,3,7,95.0,0.0,3000000,NULL);
INSERT INTO cpu_core_records VALUES(1,4,-1,16.981132075471698783,0.0,NULL,NULL);
INSERT INTO cpu_core_records VALUES(1,4,0,30.0,0.0,1700000,NULL);
INSERT INTO cpu_core_records VALUES(1,4,1,15.789473684210525661,0.0,1700000,NULL);
INSERT INTO cpu_core_records VALUES(1,4,2,15.0,0.0,1700000,NULL);
INSERT INTO cpu_core_records VALUES(1,4,3,15.0,0.0,1700000,NULL);
INSERT INTO cpu_core_records VALUES(1,4,4,20.0,0.0,1700000,NULL);
INSERT INTO cpu_core_records VALUES(1,4,5,15.0,0.0,1700000,NULL);
INSERT INTO cpu_core_records VALUES(1,4,6,15.0,0.0,1700000,NULL);
INSERT INTO cpu_core_records VALUES(1,4,7,10.0,0.0,2900000,NULL);
INSERT INTO cpu_core_records VALUES(2,0,-1,NULL,NULL,NULL,NULL);
INSERT INTO cpu_core_records VALUES(2,0,0,NULL,NULL,NULL,NULL);
INSERT INTO cpu_core_records VALUES(2,0,1,NULL,NULL,NULL,NULL);
INSERT INTO cpu_core_records VALUES(2,1,-1,40.0,0.0,NULL,NULL);
INSERT INTO cpu_core_records VALUES(2,1,0,40.0,0.0,NULL,NULL);
INSERT INTO cpu_core_records VALUES(2,1,1,40.0,0.0,NULL,NULL);
INSERT INTO cpu_core_records VALUES(3,0,-1,NULL,NULL,NULL,NULL);
INSERT INTO cpu_core_records VALUES(3,0,0,NULL,NULL,1800000,NULL);
INSERT INTO cpu_core_records VALUES(3,1,-1,33.333333333333335702,0.0,NULL,NULL);
INSERT INTO cpu_core_records VALUES(3,1,0,33.333333333333335702,0.0,1800000,NULL);
INSERT INTO cpu_core_records VALUES(3,2,-1,33.333333333333335702,0.0,NULL,NULL);
INSERT INTO cpu_core_records VALUES(3,2,0,33.333333333333335702,0.0,1800000,NULL);
INSERT INTO cpu_core_records VALUES(4,0,-1,NULL,NULL,NULL,NULL);
INSERT INTO cpu_core_records VALUES(4,0,0,NULL,NULL,NULL,NULL);
INSERT INTO cpu_core_records VALUES(4,0,1,NULL,NULL,NULL,NULL);
INSERT INTO cpu_core_records VALUES(4,0,2,NULL,NULL,NULL,NULL);
INSERT INTO cpu_core_records VALUES(4,0,3,NULL,NULL,NULL,NULL);
INSERT INTO cpu_core_records VALUES(4,0,4,NULL,NULL,NULL,NULL);
INSERT INTO cpu_core_records VALUES(4,0,5,NULL,NULL,NULL,NULL);
INSERT INTO cpu_core_records VALUES(4,0,6,NULL,NULL,NULL,NULL);
INSERT INTO cpu_core_records VALUES(4,0,7,NULL,NULL,NULL,NULL);
INSERT INTO cpu_core_records VALUES(4,1,-1,17.391304347826086029,0.0,NULL,NULL);
INSERT INTO cpu_core_records VALUES(4,1,0,0.0,0.0,1800000,NULL);
INSERT INTO cpu_core_records VALUES(4,1,1,0.0,0.0,1800000,NULL);
INSERT INTO cpu_core_records VALUES(4,1,2,13.043478260869564522,0.0,1800000,NULL);
INSERT INTO cpu_core_records VALUES(4,1,3,13.043478260869564522,0.0,1800000,NULL);
INSERT INTO cpu_core_records VALUES(4,1,4,65.217391304347827941,0.0,2257023,NULL);
INSERT INTO cpu_core_records VALUES(4,1,5,21.739130434782609313,0.0,2290754,NULL);
INSERT INTO cpu_core_records VALUES(4,1,6,13.043478260869564522,0.0,2400000,NULL);
INSERT INTO cpu_core_records VALUES(4,1,7,13.043478260869564522,0.0,2400000,NULL);
INSERT INTO cpu_core_records VALUES(5,0,-1,NULL,NULL,NULL,NULL);
INSERT INTO cpu_core_records VALUES(5,0,0,NULL,NULL,NULL,NULL);
INSERT INTO cpu_core_records VALUES(5,0,1,NULL,NULL,NULL,NULL);
INSERT INTO cpu_core_records VALUES(5,0,2,NULL,NULL,NULL,NULL);
INSERT INTO cpu_core_records VALUES(5,0,3,NULL,NULL,NULL,NULL);
INSERT INTO cpu_core_records VALUES(5,0,4,NULL,NULL,NULL,NULL);
INSERT INTO cpu_core_records VALUES(5,0,5,NULL,NULL,NULL,NULL);
INSERT INTO cpu_core_records VALUES(5,0,6,NULL,NULL,NULL,NULL);
INSERT INTO cpu_core_records VALUES(5,0,7,NULL,NULL,NULL,NULL);
INSERT INTO cpu_core_records VALUES(5,1,-1,12.5,0.0,NULL,NULL);
INSERT INTO cpu_core_records VALUES(5,1,0,4.3478260869565215074,0.0,1785571,NULL);
INSERT INTO cpu_core_records VALUES(5,1,1,0.0,0.0,1800000,NULL);
INSERT INTO cpu_core_records VALUES(5,1,2,13.043478260869564522,0.0,1800000,NULL);
INSERT INTO cpu_core_records VALUES(5,1,3,13.043478260869564522,0.0,1800000,NULL);
INSERT INTO cpu_core_records VALUES(5,1,4,21.739130434782609313,0.0,2266514,NULL);
INSERT INTO cpu_core_records VALUES(5,1,5,21.739130434782609313,0.0,2302969,NULL);
INSERT INTO cpu_core_records VALUES(5,1,6,13.043478260869564522,0.0,2400000,NULL);
INSERT INTO cpu_core_records VALUES(5,1,7,13.043478260869564522,0.0,2400000,NULL);
CREATE TABLE cpu_task_records (
	recording_id INTEGER NOT NULL,
	task INTEGER NOT NULL,       -- from 0, as they first appear
	pid INTEGER,                 -- this and tid as the capture gives them
	tid INTEGER,
	first_name TEXT NOT NULL,
	name TEXT NOT NULL,          -- the latest
	process TEXT,                -- of a thread, where the capture names it
	process_id INTEGER,          -- pid, or what the rows around a thread imply
	is_thread INTEGER NOT NULL,
	is_main INTEGER NOT NULL,    -- the main thread of its process
	start_ticks INTEGER,         -- after boot
	PRIMARY KEY (recording_id, task)
) WITHOUT ROWID;
INSERT INTO cpu_task_records VALUES(1,0,540,NULL,'surfaceflinger','surfaceflinger',NULL,540,0,0,1540);
INSERT INTO cpu_task_records VALUES(1,1,1210,NULL,'system_server','system_server',NULL,1210,0,0,2210);
INSERT INTO cpu_task_records VALUES(1,2,3377,NULL,'.example.backup','.example.backup',NULL,3377,0,0,4377);
INSERT INTO cpu_task_records VALUES(1,3,5002,NULL,'om.example.tide','om.example.tide',NULL,5002,0,0,6002);
INSERT INTO cpu_task_records VALUES(1,4,5002,5002,'om.example.tide','om.example.tide',NULL,5002,1,1,6002);
INSERT INTO cpu_task_records VALUES(1,5,5002,5021,'RenderThread','RenderThread',NULL,5002,1,0,6021);
INSERT INTO cpu_task_records VALUES(1,6,5002,5022,'DefaultDispatch','DefaultDispatch',NULL,5002,1,0,6022);
INSERT INTO cpu_task_records VALUES(2,0,48,NULL,'tide (ui)','tide (ui)',NULL,48,0,0,4000);
CREATE TABLE cpu_task_row_records (
	recording_id INTEGER NOT NULL,
	sample INTEGER NOT NULL,
	position INTEGER NOT NULL,    -- within the sample, from 0
	task INTEGER NOT NULL,
	name TEXT,                    -- NULL if it is the task's first name
	ticks INTEGER,                -- utime + stime
	printed_pct REAL,             -- on the scale of its source
	core_pct REAL,                -- over the interval; 100 is one core
	machine_pct REAL,             -- 100 is all cores
	is_suspect INTEGER NOT NULL,  -- its load is impossible
	PRIMARY KEY (recording_id, sample, position)
) WITHOUT ROWID;
INSERT INTO cpu_task_row_records VALUES(1,0,0,0,NULL,0,NULL,NULL,NULL,0);
INSERT INTO cpu_task_row_records VALUES(1,0,1,1,NULL,0,NULL,NULL,NULL,0);
INSERT INTO cpu_task_row_records VALUES(1,0,2,2,NULL,0,NULL,NULL,NULL,0);
INSERT INTO cpu_task_row_records VALUES(1,0,3,3,NULL,0,NULL,NULL,NULL,0);
INSERT INTO cpu_task_row_records VALUES(1,0,4,4,NULL,0,NULL,NULL,NULL,0);
INSERT INTO cpu_task_row_records VALUES(1,0,5,5,NULL,0,NULL,NULL,NULL,0);
INSERT INTO cpu_task_row_records VALUES(1,0,6,6,NULL,0,NULL,NULL,NULL,0);
INSERT INTO cpu_task_row_records VALUES(1,1,0,0,NULL,3,NULL,15.0,1.8072289156626506478,0);
INSERT INTO cpu_task_row_records VALUES(1,1,1,1,NULL,1,NULL,5.0,0.60240963855421691963,0);
INSERT INTO cpu_task_row_records VALUES(1,1,2,2,NULL,0,NULL,0.0,0.0,0);
INSERT INTO cpu_task_row_records VALUES(1,1,3,3,NULL,11,NULL,55.0,6.6265060240963853388,0);
INSERT INTO cpu_task_row_records VALUES(1,1,4,4,NULL,5,NULL,25.0,3.0120481927710844871,0);
INSERT INTO cpu_task_row_records VALUES(1,1,5,5,NULL,3,NULL,15.0,1.8072289156626506478,0);
INSERT INTO cpu_task_row_records VALUES(1,1,6,6,NULL,2,NULL,10.0,1.2048192771084338392,0);
INSERT INTO cpu_task_row_records VALUES(1,2,0,0,NULL,5,NULL,10.0,1.2820512820512821594,0);
INSERT INTO cpu_task_row_records VALUES(1,2,1,1,NULL,4,NULL,15.0,1.9230769230769231281,0);
INSERT INTO cpu_task_row_records VALUES(1,2,2,2,NULL,109,NULL,545.0,69.871794871794875802,0);
INSERT INTO cpu_task_row_records VALUES(1,2,3,3,NULL,19,NULL,40.0,5.1282051282051286378,0);
INSERT INTO cpu_task_row_records VALUES(1,2,4,4,NULL,9,NULL,20.0,2.5641025641025643189,0);
INSERT INTO cpu_task_row_records VALUES(1,2,5,5,NULL,5,NULL,10.0,1.2820512820512821594,0);
INSERT INTO cpu_task_row_records VALUES(1,2,6,6,NULL,4,NULL,10.0,1.2820512820512821594,0);
INSERT INTO cpu_task_row_records VALUES(1,3,0,0,NULL,7,NULL,9.5238095238095237249,1.1976047904191615689,0);
INSERT INTO cpu_task_row_records VALUES(1,3,1,1,NULL,7,NULL,14.285714285714286476,1.7964071856287424644,0);
INSERT INTO cpu_task_row_records VALUES(1,3,2,2,NULL,224,NULL,547.61904761904759198,68.862275449101801429,0);
INSERT INTO cpu_task_row_records VALUES(1,3,3,3,NULL,28,NULL,42.857142857142854095,5.3892215568862278374,0);
INSERT INTO cpu_task_row_records VALUES(1,3,4,4,NULL,13,NULL,19.047619047619047449,2.3952095808383231378,0);
INSERT INTO cpu_task_row_records VALUES(1,3,5,5,NULL,7,NULL,9.5238095238095237249,1.1976047904191615689,0);
INSERT INTO cpu_task_row_records VALUES(1,3,6,6,NULL,6,NULL,9.5238095238095237249,1.1976047904191615689,0);
INSERT INTO cpu_task_row_records VALUES(1,4,0,0,NULL,10,NULL,15.789473684210525661,1.8867924528301887043,0);
INSERT INTO cpu_task_row_records VALUES(1,4,1,1,NULL,9,NULL,10.526315789473684958,1.2578616352201257289,0);
INSERT INTO cpu_task_row_records VALUES(1,4,2,2,NULL,224,NULL,0.0,0.0,0);
INSERT INTO cpu_task_row_records VALUES(1,4,3,3,NULL,37,NULL,47.368421052631582311,5.660377358490565669,0);
INSERT INTO cpu_task_row_records VALUES(1,4,4,4,NULL,18,NULL,26.315789473684208844,3.1446540880503146553,0);
INSERT INTO cpu_task_row_records VALUES(1,4,5,5,NULL,11,NULL,21.052631578947369917,2.5157232704402514578,0);
INSERT INTO cpu_task_row_records VALUES(1,4,6,6,NULL,7,NULL,5.2631578947368424792,0.62893081761006286445,0);
INSERT INTO cpu_task_row_records VALUES(2,0,0,0,NULL,49,NULL,NULL,NULL,0);
INSERT INTO cpu_task_row_records VALUES(2,1,0,0,NULL,80,NULL,31.0,15.499999999999999999,0);
CREATE TABLE meta (
	key TEXT PRIMARY KEY,
	value INTEGER
) WITHOUT ROWID;
INSERT INTO meta VALUES('version of atrace',1);
INSERT INTO meta VALUES('version of cpu',1);
INSERT INTO meta VALUES('version of events',1);
INSERT INTO meta VALUES('version of framestats',4);
INSERT INTO meta VALUES('version of macrobenchmark',1);
INSERT INTO meta VALUES('version of perfetto',1);
INSERT INTO meta VALUES('version of sf-latency',1);
INSERT INTO meta VALUES('version of stage-table',4);
INSERT INTO meta VALUES('version of subjects of summaries',1);
INSERT INTO meta VALUES('version of subjects of tracks',1);
INSERT INTO meta VALUES('version of summaries',2);
CREATE TABLE run_records (
	id INTEGER PRIMARY KEY,
	name TEXT NOT NULL UNIQUE,
	origin TEXT NOT NULL,           -- the path that was first imported into the run
	root TEXT NOT NULL,             -- what the locations of all its files start with, up to a slash
	time_unix_ms INTEGER NOT NULL,  -- as given, or else of the first import
	notes TEXT,                     -- a JSON object of the user's key=value notes
	import_number INTEGER NOT NULL  -- the highest is the run imported last
);
INSERT INTO run_records VALUES(1,'saved','/captures/in','/captures/in/',1773100800000,'{"commit":"4f2a9c1"}',1);
CREATE TABLE file_records (
	id INTEGER PRIMARY KEY,
	run_id INTEGER NOT NULL,
	location TEXT NOT NULL,  -- absolute; a member follows its archive's path
	digest INTEGER,          -- XXH3 of the content
	size_bytes INTEGER,
	format TEXT,             -- NULL if it was not recognised
	record_count INTEGER,    -- summaries, frames and samples in it; NULL once part of it was forgotten
	device TEXT,             -- this and the rest are the options that it was imported with
	scenario TEXT,
	iteration TEXT,
	package TEXT,
	model TEXT,
	interval_ns INTEGER,
	forgiveness_ns INTEGER,
	reported_twice INTEGER NOT NULL,
	since_first_dump INTEGER NOT NULL,
	cores INTEGER
, importers_version INTEGER NOT NULL DEFAULT 1);
INSERT INTO file_records VALUES(1,1,'/captures/in/busy/cpu.txt',-5898689401132403150,8638,'proc',5,NULL,'busy',NULL,NULL,NULL,NULL,NULL,0,0,NULL,3);
INSERT INTO file_records VALUES(2,1,'/captures/in/busy/gfx.txt',-6682904635522762639,16408,'gfxinfo',45,NULL,'busy',NULL,NULL,NULL,NULL,NULL,0,0,NULL,3);
INSERT INTO file_records VALUES(3,1,'/captures/in/polls/gfx.txt',-7224256677841410046,14850,'gfxinfo',40,NULL,'polls',NULL,NULL,NULL,NULL,NULL,0,0,NULL,3);
INSERT INTO file_records VALUES(4,1,'/captures/in/sources/cpu',3125730632276162822,608,'proc',2,NULL,'sources',NULL,NULL,NULL,NULL,NULL,0,0,NULL,3);
INSERT INTO file_records VALUES(5,1,'/captures/in/sources/empty-table',-4960624648162287459,346,'gfxinfo',1,NULL,'sources',NULL,NULL,NULL,NULL,NULL,0,0,NULL,3);
INSERT INTO file_records VALUES(6,1,'/captures/in/sources/graphicsstats',1061345185691789461,1238,'graphicsstats-proto',1,NULL,'sources',NULL,NULL,NULL,NULL,NULL,0,0,NULL,3);
INSERT INTO file_records VALUES(7,1,'/captures/in/sources/macrobenchmark',3317899081012478542,453,'macrobenchmark',6,NULL,'sources',NULL,NULL,NULL,NULL,NULL,0,0,NULL,3);
INSERT INTO file_records VALUES(8,1,'/captures/in/sources/mixed',-1352020938981943445,11694,'gfxinfo',11,NULL,'sources',NULL,NULL,NULL,NULL,NULL,0,0,NULL,3);
INSERT INTO file_records VALUES(9,1,'/captures/in/sources/perfetto',561728788223777412,997,'perfetto',6,NULL,'sources',NULL,NULL,NULL,NULL,NULL,0,0,NULL,3);
INSERT INTO file_records VALUES(10,1,'/captures/in/sources/sf-latency',-3885389987859813895,548,'sf-latency',10,NULL,'sources',NULL,NULL,NULL,NULL,NULL,0,0,NULL,3);
INSERT INTO file_records VALUES(11,1,'/captures/in/sources/sf-timestats',2408082924913004826,371,'sf-timestats',1,NULL,'sources',NULL,NULL,NULL,NULL,NULL,0,0,NULL,3);
INSERT INTO file_records VALUES(12,1,'/captures/in/traced/feed.perfetto-trace',-8693965649800108977,24381,'perfetto',14,NULL,'traced',NULL,NULL,NULL,NULL,NULL,0,0,NULL,3);
INSERT INTO file_records VALUES(13,1,'/captures/in/traced/feed.txt',1934495377295187385,196362,'atrace',14,NULL,'traced',NULL,NULL,NULL,NULL,NULL,0,0,NULL,3);
CREATE TABLE origin_records (
	id INTEGER PRIMARY KEY,
	file_id INTEGER NOT NULL,
	scenario TEXT,
	iteration TEXT
);
INSERT INTO origin_records VALUES(1,1,'busy',NULL);
INSERT INTO origin_records VALUES(2,2,'busy',NULL);
INSERT INTO origin_records VALUES(3,3,'polls',NULL);
INSERT INTO origin_records VALUES(4,4,'sources',NULL);
INSERT INTO origin_records VALUES(5,5,'sources',NULL);
INSERT INTO origin_records VALUES(6,6,'sources',NULL);
INSERT INTO origin_records VALUES(7,7,'sources/scroll','0');
INSERT INTO origin_records VALUES(8,7,'sources/scroll','1');
INSERT INTO origin_records VALUES(9,8,'sources',NULL);
INSERT INTO origin_records VALUES(10,9,'sources',NULL);
INSERT INTO origin_records VALUES(11,10,'sources',NULL);
INSERT INTO origin_records VALUES(12,11,'sources',NULL);
INSERT INTO origin_records VALUES(13,12,'traced',NULL);
INSERT INTO origin_records VALUES(14,13,'traced',NULL);
CREATE TABLE fact_records (
	file_id INTEGER NOT NULL,
	key TEXT NOT NULL,
	value TEXT NOT NULL,
	PRIMARY KEY (file_id, key)
) WITHOUT ROWID;
INSERT INTO fact_records VALUES(7,'android_sdk','34');
INSERT INTO fact_records VALUES(7,'device_model','Synthetic Phone');
INSERT INTO fact_records VALUES(7,'fingerprint','example/tide/tide:14/AB1/42:user/release-keys');
INSERT INTO fact_records VALUES(8,'android_release','14');
INSERT INTO fact_records VALUES(8,'android_sdk','34');
INSERT INTO fact_records VALUES(8,'device_model','Synthetic Phone');
INSERT INTO fact_records VALUES(8,'fingerprint','example/tide/tide:14/AB1.260310.001/42:user/release-keys');
INSERT INTO fact_records VALUES(9,'android_sdk','34');
INSERT INTO fact_records VALUES(9,'debuggable','com.example.tide');
INSERT INTO fact_records VALUES(9,'fingerprint','example/tide/tide:14/AB1/42:user/release-keys');
CREATE TABLE anchor_records (
	origin_id INTEGER NOT NULL,
	line INTEGER NOT NULL,
	uptime_ms INTEGER NOT NULL,    -- monotonic clock
	realtime_ms INTEGER NOT NULL,  -- boot clock, which also runs during sleep
	PRIMARY KEY (origin_id, line)
) WITHOUT ROWID;
INSERT INTO anchor_records VALUES(2,2,5000910,91400910);
INSERT INTO anchor_records VALUES(3,2,5000324,91400324);
INSERT INTO anchor_records VALUES(3,64,5000576,91400576);
INSERT INTO anchor_records VALUES(5,1,9000,9000);
INSERT INTO anchor_records VALUES(9,5,5000142,91400142);
INSERT INTO anchor_records VALUES(9,71,5000174,91400174);
INSERT INTO anchor_records VALUES(9,138,5000,9000);
INSERT INTO anchor_records VALUES(10,0,4999000,5000000);
INSERT INTO anchor_records VALUES(13,0,5000000,5000000);
CREATE TABLE diagnostic_records (
	file_id INTEGER NOT NULL,
	line INTEGER,
	severity TEXT NOT NULL,  -- note or warning
	topic INTEGER NOT NULL,  -- equal for messages of one kind
	message TEXT NOT NULL
);
INSERT INTO diagnostic_records VALUES(5,8,'warning',4109286122,'this table has no column OldestInputEvent, AnimationStart, PerformTraversalsStart, DrawStart, so its stages and causes may differ from the device''s');
INSERT INTO diagnostic_records VALUES(8,145,'warning',3411216560,'"No process found for: com.example.gone". The app was not running, or its name has a suffix such as .debug. Start it, or find its name with: adb shell pm list packages');
INSERT INTO diagnostic_records VALUES(8,146,'warning',3521701491,'com.example.tide:remote did not answer the dump; it was frozen, busy or dying. Bring it to the front and dump again');
INSERT INTO diagnostic_records VALUES(9,NULL,'warning',2956801318,'com.example.tide is debuggable, which slows it down; measure a release build');
INSERT INTO diagnostic_records VALUES(11,1,'note',1139183333,'SurfaceFlinger itself presented 2 of its 64 frames late; that is no app''s jank');
CREATE TABLE track_records (
	id INTEGER PRIMARY KEY,
	run_id INTEGER NOT NULL,
	identity INTEGER NOT NULL,  -- a hash of the device, the kind, the process and the window
	kind TEXT NOT NULL,
	is_positional INTEGER NOT NULL,  -- its keys are places in one file
	package TEXT,
	process TEXT,
	pid INTEGER,
	window_name TEXT,
	window_id TEXT,
	plan BLOB  -- a cache: how the frames are replayed, and the last frame that this rests on
);
INSERT INTO track_records VALUES(1,1,-4356880142736700757,'framestats',0,'com.example.tide','com.example.tide',5002,'com.example.tide/com.example.tide.MainActivity','11135ea6',X'10d4c0f20f80a4e80300000000060800808080808080808040808080808080808040');
INSERT INTO track_records VALUES(2,1,5380732268338835448,'framestats',0,'com.example.tide','com.example.tide',5001,'com.example.tide/com.example.tide.MainActivity','1112c06f',X'0ad4c0f20f80a4e80300000000000a00808080808080808040808080808080808040');
INSERT INTO track_records VALUES(3,1,2615218167352214662,'framestats',0,'com.example.idle','com.example.idle',77,'com.example.idle/.Main',NULL,NULL);
INSERT INTO track_records VALUES(4,1,-518088333425520088,'macrobenchmark',1,NULL,NULL,NULL,NULL,NULL,X'00ffffffffffffffffff010000000000000000808080808080808040808080808080808040');
INSERT INTO track_records VALUES(5,1,-5557247528395711697,'macrobenchmark',1,NULL,NULL,NULL,NULL,NULL,X'00ffffffffffffffffff010000000000000000808080808080808040808080808080808040');
INSERT INTO track_records VALUES(6,1,-8444605007908087438,'framestats',0,'com.example.tide','com.example.tide',4821,'com.example.tide/com.example.tide.MainActivity','10a381c3',X'10d4c0f20f80a4e80300000000040800808080808080808040808080808080808040');
INSERT INTO track_records VALUES(7,1,632191152156971973,'stage-table',0,'com.example.tide','com.example.tide:remote',7,'com.example.tide/Main','1f',X'00d4c0f20f0000000000000000808080808080808040808080808080808040');
INSERT INTO track_records VALUES(8,1,8783222823890547151,'perfetto',0,'com.example.tide','com.example.tide',48,'TX - com.example.tide/Main#1',NULL,X'00ffffffffffffffffff010000000000000000808080808080808040808080808080808040');
INSERT INTO track_records VALUES(9,1,-4011623095374780875,'sf-latency',0,NULL,NULL,NULL,NULL,NULL,X'00d4c0f20f0000000000000800808080808080808040808080808080808040');
INSERT INTO track_records VALUES(10,1,366016358428971474,'perfetto',0,'com.example.tide','com.example.tide',4821,'TX - com.example.tide/com.example.tide.MainActivity#0',NULL,X'00d4c0f20f0000000000000a00808080808080808040808080808080808040');
INSERT INTO track_records VALUES(11,1,-2638722805144003252,'atrace',0,'om.example.tide','om.example.tide',4821,'',NULL,X'00d4c0f20f0000000000000a00808080808080808040808080808080808040');
CREATE TABLE table_records (
	id INTEGER PRIMARY KEY,
	track_id INTEGER NOT NULL,
	origin_id INTEGER NOT NULL,
	line INTEGER,                  -- of the first row
	time_ns INTEGER NOT NULL,      -- of the dump
	period INTEGER NOT NULL,       -- as in summary_records; 0 without a summary
	summary_id INTEGER,
	process_summary_id INTEGER,
	printed_frames INTEGER,        -- the total of the summary that gives the period
	row_count INTEGER NOT NULL,
	finished_rows INTEGER NOT NULL,
	lost_frames INTEGER NOT NULL,  -- derived: counted since the dump before, but never printed
	first_order INTEGER NOT NULL,  -- the keys of the first and the last row
	first_tiebreak INTEGER NOT NULL,
	last_order INTEGER NOT NULL,
	last_tiebreak INTEGER NOT NULL,
	unfinished_keys BLOB           -- packed keys of the rows that this dump prints unfinished
);
INSERT INTO table_records VALUES(1,1,2,58,5000910000000,8281955247008292841,2,1,43,43,43,0,5000123949662,5000116666662,5000905562045,5000899999964,X'');
INSERT INTO table_records VALUES(2,2,3,44,5000324000000,7430263529109586149,4,3,12,12,12,0,5000120905196,5000116666662,5000321065640,5000316666654,X'');
INSERT INTO table_records VALUES(3,2,3,106,5000576000000,7430263529109586149,6,5,24,24,24,0,5000120905196,5000116666662,5000572968153,5000566666644,X'');
INSERT INTO table_records VALUES(4,3,5,9,9000000000,7359717474286542313,7,NULL,0,0,0,0,2305843009213693952,2305843009213693952,-2305843009213693952,-2305843009213693952,X'');
INSERT INTO table_records VALUES(5,4,7,NULL,1,0,NULL,NULL,NULL,2,2,0,0,0,1,0,X'');
INSERT INTO table_records VALUES(6,5,8,NULL,1,0,NULL,NULL,NULL,2,2,0,0,0,1,0,X'');
INSERT INTO table_records VALUES(7,6,9,61,5000142000000,1144112321602162167,10,9,2,2,2,0,5000120905196,5000116666662,5000137189064,5000133333328,X'');
INSERT INTO table_records VALUES(8,6,9,127,5000174000000,1144112321602162167,12,11,4,4,4,0,5000120905196,5000116666662,5000170225371,5000166666660,X'');
INSERT INTO table_records VALUES(9,7,9,143,5000000000,0,NULL,NULL,NULL,1,1,0,5000000000,0,5000000000,0,X'');
INSERT INTO table_records VALUES(10,8,10,NULL,5000033333332,0,NULL,NULL,NULL,3,3,0,5000000000000,2,5000033333332,10,X'');
INSERT INTO table_records VALUES(11,9,11,3,5000097666664,0,NULL,NULL,NULL,5,4,0,5000031000000,0,5000097666664,0,X'80d7929185a30200');
INSERT INTO table_records VALUES(12,9,11,12,5000147666662,0,NULL,NULL,NULL,5,4,0,5000080999998,0,5000147666662,0,X'fc98eac085a30200');
INSERT INTO table_records VALUES(13,10,13,NULL,5000221006000,0,NULL,NULL,NULL,12,12,0,5000001022000,2001,5000221006000,2045,X'');
INSERT INTO table_records VALUES(14,11,14,NULL,6000217709000,0,NULL,NULL,NULL,12,12,0,6000001022000,9585000,6000217709000,8166000,X'');
CREATE TABLE chunk_records (
	track_id INTEGER NOT NULL,
	first_order INTEGER NOT NULL,
	first_tiebreak INTEGER NOT NULL,
	last_order INTEGER NOT NULL,
	last_tiebreak INTEGER NOT NULL,
	table_id INTEGER NOT NULL,      -- the earliest dump that prints these frames finished
	first_row_id INTEGER NOT NULL,  -- in the table of the track's kind; the other rows follow it, in replay order
	row_count INTEGER NOT NULL,
	unfinished_rows INTEGER NOT NULL,
	state BLOB NOT NULL,    -- the tracker's, before the first frame
	profile BLOB NOT NULL,  -- the counters and histograms that these frames add
	timings BLOB NOT NULL   -- start, duration and verdict of each counted frame
);
INSERT INTO chunk_records VALUES(1,5000123949662,5000116666662,5000905562045,5000899999964,1,1,43,0,X'000000000000',X'2c1411010f14010a14060101000302050302040405070601080109010d040e011001140215031602170118021b011c011d000108010e02020307040305060602070109000000000000003c2b',X'ffffffff8c04000026812d2e20eea9012a50fe00328245012a50fe00b4645b012a50fe00620035012a50fe0050725e012a50fe0082b700012a50fe0040b3fe002a50fe0068fbfa002a50fe00067e62012a50fe0090e53b012a50fe0088f7fc002a50fe00c673e6002a50fe0029c44e032a50fe00676d15032a50fe00bf2ae9032a50fe001d0a29032a50fe000514520354a0fc01d5038f032a50fe007f3afc0354a0fc0167d36c032a50fe000dd248022a50fe0081399f022a50fe00872c72032a50fe003f285a022a50fe008ffd55022a50fe009b996e0454a0fc01c9ec1f032a50fe0041f557022a50fe00cf323b022a50fe0061973b0454a0fc0141a53f0354a0fc0136a251012a50fe006eb8fc002a50fe007e8d5f012a50fe0052ed5c012a50fe00a663e4002a50fe008a1a27012a50fe00b262f3002a50fe00281d58012a50fe008e01b4002a50fe0072d3af012a50fe005c463a012a50fe00d8c42301');
INSERT INTO chunk_records VALUES(2,5000120905196,5000116666662,5000321065640,5000316666654,2,44,12,0,X'000000000000',X'0d030001030202010300010100020101020303010401050109010d01130000000000000000003c0c',X'ffffffff8c04000026812d2ed25a00012a50fe00886ab9012a50fe00c475b1002a50fe007e24c6002a50fe002cc12e012a50fe0066fc10012a50fe004ab448012a50fe003d00f00254a0fc01dafbcf002a50fe000f2f2e022a50fe00927b0a012a50fe00226ad800');
INSERT INTO chunk_records VALUES(2,5000337950362,5000333333320,5000572968153,5000566666644,3,56,12,0,X'02e48dafc187a30201000000',X'0d030001010202010300010200010204030104010701080111011e0000000000000000003c0c',X'ffffffff8c0400004893173b89d58b047ef0fa02195ea20254a0fc01ba51f0002a50fe00ea35a8002a50fe007c7bfd002a50fe009cea25012a50fe005a7b71012a50fe002effa2002a50fe00da89fe002a50fe00e632a4012a50fe002442f9002a50fe0066d40801');
INSERT INTO chunk_records VALUES(4,0,0,1,0,5,1,2,0,X'000000000000',X'03010000000000000000010200000000000000000000',X'000000004054890000000000c0cf6a00');
INSERT INTO chunk_records VALUES(5,0,0,1,0,6,3,2,0,X'000000000000',X'030200000000000000000101000111000000000000000000',X'0000000000127a000000000001639f02');
INSERT INTO chunk_records VALUES(6,5000120905196,5000116666662,5000137189064,5000133333328,7,68,2,0,X'000000000000',X'030101010101010101010101020105000101010103000000000000003c02',X'ffffffff8c04000026812d2e04594f012a50fe004aa6ea00');
INSERT INTO chunk_records VALUES(6,5000156721181,5000149999994,5000170225371,5000166666660,8,70,2,0,X'02f485d18286a30201000000',X'03010101010101010101010101010700010201000000000000003c02',X'ffffffff8c0400007a212a3098af7e012a50fe00b62ac200');
INSERT INTO chunk_records VALUES(7,5000000000,0,5000000000,0,9,1,1,0,X'000000000000',X'02010000000000000000010102000000000000000000',X'00000000c0e1e400');
INSERT INTO chunk_records VALUES(8,5000000000000,2,5000033333332,10,10,1,3,0,X'000000000000',X'04020000000000000000010308000000000001040201010000010201010101010101000000',X'ffffffff8b04000000869eeb80ba8c012a50fe0081ba8c012a50fe0080ba8c01');
INSERT INTO chunk_records VALUES(9,5000031000000,0,5000097666664,0,11,1,5,0,X'000000000000',X'050000000000000000000000000001041000000000003c04',X'ffffffff8c040000eaa5102a54a0fc012a50fe0054a0fc012a50fe0054a0fc012a50fe0054a0fc01');
INSERT INTO chunk_records VALUES(9,5000114333330,0,5000147666662,0,12,6,3,0,X'd0d9dcd085a3020000000000',X'040000000000000000000000000001031000000000003c03',X'ffffffff8c04000092e6092e54a0fc012a50fe0054a0fc012a50fe0054a0fc01');
INSERT INTO chunk_records VALUES(10,5000001022000,2001,5000221006000,2045,13,4,12,0,X'000000000000',X'0d06000000000000000001030303040305011c02210000000000010d06010100000106010101010101010000003c0c',X'ffffffff8c04000030e84827ea7635010065fe005b3f3f05b0846402ebd86005a8796d02cbb90801482c4a00aa8d2c01183fda008aa51b01887efd00cae040014859fe006a4a3201a0f1fe00ba6d2301e8ebfd006b724304f014ea01bbcefe0080174500da3afa00');
INSERT INTO chunk_records VALUES(11,6000001022000,9585000,6000217709000,8166000,14,1,12,0,X'000000000000',X'0d040000000000000000010202030304040119012001210000000000000000003c0c',X'ffffffff7405000030f8edfbd08224010065fe00c1884305c0ec6e02b0e4dd00d8ff8b0070c30701b8edfe00c064e400f895fd00612e2b05289b5d02902f0301482e9d0090f82001e093fe0030492b01c045fe00a172990350279101b08d2a01f0c16b00e034f900');
CREATE TABLE framestats_rows (
	sync_start INTEGER NOT NULL,           -- monotonic ns
	intended_vsync INTEGER NOT NULL,       -- ns after sync_start
	flags INTEGER,
	frame_timeline_vsync_id INTEGER,
	vsync INTEGER,                         -- ns after sync_start
	oldest_input_event INTEGER,
	newest_input_event INTEGER,
	input_event_id INTEGER,
	handle_input_start INTEGER,            -- ns after sync_start
	animation_start INTEGER,               -- ns after sync_start
	perform_traversals_start INTEGER,      -- ns after sync_start
	draw_start INTEGER,                    -- ns after sync_start
	frame_deadline INTEGER,                -- ns after sync_start
	frame_start_time INTEGER,              -- ns after sync_start
	frame_interval INTEGER,
	workload_target INTEGER,
	animation_time INTEGER,                -- ns after sync_start
	animation_counter INTEGER,
	sync_queued INTEGER,                   -- ns after sync_start
	issue_draw_commands_start INTEGER,     -- ns after sync_start
	swap_buffers INTEGER,                  -- ns after sync_start
	frame_completed INTEGER,               -- ns after sync_start
	dequeue_buffer_duration INTEGER,
	queue_buffer_duration INTEGER,
	gpu_completed INTEGER,                 -- ns after sync_start
	swap_buffers_completed INTEGER,        -- ns after sync_start
	display_present_time INTEGER,
	command_submission_completed INTEGER,  -- ns after sync_start
	copy_table_id INTEGER,                 -- the dump whose cells these are, if not the chunk's
	line_offset INTEGER NOT NULL,          -- from the table's line
	verdict INTEGER NOT NULL,              -- derived: 0 smooth, 1 janky, 2 skipped, 3 unfinished, 4 impossible
	duration_ns INTEGER,                   -- derived
	id INTEGER PRIMARY KEY
);
INSERT INTO framestats_rows VALUES(5000123949662,-7283000,0,300007,-7283000,NULL,NULL,-530904575,-6831336,-6443840,-5105655,-2303610,9383666,-6839336,16666666,NULL,NULL,NULL,-60000,388101,3833511,6733880,33249,639993,6733880,5113497,0,3833511,NULL,0,0,13956880,1);
INSERT INTO framestats_rows VALUES(5000138100714,-4767386,0,300008,-4767386,NULL,NULL,513207677,-4424486,-3987793,-2615621,-1849031,11899280,-4432486,16666666,NULL,NULL,NULL,-60000,359824,3168191,5958879,30687,304230,5958879,3776652,0,3168191,NULL,1,0,10666265,2);
INSERT INTO framestats_rows VALUES(5000155544934,-5544940,0,300009,-5544940,NULL,NULL,-827248108,-5215085,-4899827,-3446499,-2179607,11121726,-5223085,16666666,NULL,NULL,NULL,-60000,302757,3444136,5898446,49379,388866,5898446,4221868,0,3444136,NULL,2,0,11383386,3);
INSERT INTO framestats_rows VALUES(5000172283278,-5616618,0,300010,-5616618,NULL,NULL,1294333494,-5306233,-5044836,-4294301,-1522099,11050048,-5314233,16666666,NULL,NULL,NULL,-60000,332955,2385233,4568743,19640,175737,4568743,2736707,0,2385233,NULL,3,0,10125361,4);
INSERT INTO framestats_rows VALUES(5000188794657,-5461331,0,300011,-5461331,NULL,NULL,121575445,-5223646,-4857923,-3312278,-1415009,11205335,-5231646,16666666,NULL,NULL,NULL,-60000,352382,3744700,6082101,30488,387315,6082101,4519331,0,3744700,NULL,4,0,11483432,5);
INSERT INTO framestats_rows VALUES(5000204136935,-4136943,0,300012,-4136943,NULL,NULL,-1647854643,-3759471,-3515295,-2449577,-1170046,12529723,-3767471,16666666,NULL,NULL,NULL,-60000,222578,2042655,4335154,39228,308374,4335154,2659404,0,2042655,NULL,5,0,8412097,6);
INSERT INTO framestats_rows VALUES(5000221031356,-4364698,0,300013,-4364698,NULL,NULL,-48893238,-4072681,-3736385,-2522032,-1164357,12301968,-4080681,16666666,NULL,NULL,NULL,-60000,379545,2418515,4041318,37194,194498,4041318,2807511,0,2418515,NULL,6,0,8346016,7);
INSERT INTO framestats_rows VALUES(5000237842057,-4508733,0,300014,-4508733,NULL,NULL,-1344074372,-4248396,-3948179,-3129767,-1421974,12157933,-4256396,16666666,NULL,NULL,NULL,-60000,306458,1771364,3775447,54550,143802,3775447,2058969,0,1771364,NULL,7,0,8224180,8);
INSERT INTO framestats_rows VALUES(5000256679323,-6679333,0,300015,-6679333,NULL,NULL,756757176,-6472691,-6243743,-5607451,-1806706,9987333,-6480691,16666666,NULL,NULL,NULL,-60000,326843,2035785,4996670,32874,256769,4996670,2549323,0,2035785,NULL,8,0,11616003,9);
INSERT INTO framestats_rows VALUES(5000271862141,-5195485,0,300016,-5195485,NULL,NULL,-1765919028,-4855137,-4506084,-3652556,-1276601,11471181,-4863137,16666666,NULL,NULL,NULL,-60000,373687,2870075,5215819,55292,296494,5215819,3463064,0,2870075,NULL,9,0,10351304,10);
INSERT INTO framestats_rows VALUES(5000287017022,-3683700,0,300017,-3683700,NULL,NULL,1764421326,-3490426,-3305499,-2683162,-1531859,12982966,-3498426,16666666,NULL,NULL,NULL,-60000,320400,3033427,4665520,26876,236539,4665520,3506505,0,3033427,NULL,10,0,8289220,11);
INSERT INTO framestats_rows VALUES(5000303260671,-3260683,0,300018,-3260683,NULL,NULL,-808435193,-2995518,-2712970,-1820275,-1351906,13405983,-3003518,16666666,NULL,NULL,NULL,-60000,342336,2491262,4350776,18686,217949,4350776,2927160,0,2491262,NULL,11,0,7551459,12);
INSERT INTO framestats_rows VALUES(5000329261032,-12594378,0,300019,-12594378,NULL,NULL,1065296025,-11310036,-10652178,-8239134,-3878649,4072288,-11318036,16666666,NULL,NULL,NULL,-60000,1486867,8672937,15212458,31052,657820,15212458,9988577,0,8672937,NULL,12,1,27746836,13);
INSERT INTO framestats_rows VALUES(5000348123681,-14790361,0,300020,-14790361,NULL,NULL,-1610133462,-14038825,-13398635,-11616253,-3476296,1876305,-14046825,16666666,NULL,NULL,NULL,-60000,593390,6291611,11137594,31010,722778,11137594,7737168,0,6291611,NULL,13,1,25867955,14);
INSERT INTO framestats_rows VALUES(5000365060770,-15060784,0,300021,-15060784,NULL,NULL,-1949611044,-14022285,-13017606,-10304500,-5140142,1605882,-14030285,16666666,NULL,NULL,NULL,-60000,812656,8499563,17805455,17638,1168073,17805455,10835709,0,8499563,NULL,14,1,32806239,15);
INSERT INTO framestats_rows VALUES(5000376599952,-9933300,0,300022,-9933300,NULL,NULL,1300822418,-9110813,-7936753,-5626939,-3981434,6733366,-9118813,16666666,NULL,NULL,NULL,-60000,1056063,10430718,16637306,49110,963767,16637306,12358252,0,10430718,NULL,15,1,26510606,16);
INSERT INTO framestats_rows VALUES(5000399785285,-16451967,0,300023,-16451967,NULL,NULL,-662062831,-15741196,-14569616,-11767757,-4406432,214699,-15749196,16666666,NULL,NULL,NULL,-60000,864998,6705669,11463395,20944,682286,11463395,8070242,0,6705669,NULL,16,1,27855362,17);
INSERT INTO framestats_rows VALUES(5000431711854,-15045204,0,300025,-15045204,NULL,NULL,-1339531146,-14344402,-13557047,-8092845,-2522697,1621462,-14352402,16666666,NULL,NULL,NULL,-60000,1336289,8798688,14866934,25549,511988,14866934,9822665,0,8798688,NULL,17,1,29852138,18);
INSERT INTO framestats_rows VALUES(5000450423566,-17090250,0,300026,-17090250,NULL,NULL,1333962094,-15589850,-14459227,-10174540,-7079922,-423584,-15597850,16666666,NULL,NULL,NULL,-60000,1069362,9048140,16400597,51189,1174484,16400597,11397108,0,9048140,NULL,18,1,33430847,19);
INSERT INTO framestats_rows VALUES(5000482026968,-15360320,0,300028,-15360320,NULL,NULL,-774792096,-13885883,-12938402,-10856424,-4769274,1306346,-13893883,16666666,NULL,NULL,NULL,-60000,510515,7118315,13431507,32707,617506,13431507,8353328,0,7118315,NULL,19,1,28731827,20);
INSERT INTO framestats_rows VALUES(5000492959526,-9626212,0,300029,-9626212,NULL,NULL,-1442668513,-8702807,-7983975,-5958361,-2376204,7040454,-8710807,16666666,NULL,NULL,NULL,-60000,798123,5337257,9597186,52415,458130,9597186,6253518,0,5337257,NULL,20,1,19163398,21);
INSERT INTO framestats_rows VALUES(5000511044656,-11044676,0,300030,-11044676,NULL,NULL,-84130534,-10174280,-9413028,-7354509,-2861560,5621990,-10182280,16666666,NULL,NULL,NULL,-60000,1036085,6465837,11010012,50214,559542,11010012,7584922,0,6465837,NULL,21,1,21994688,22);
INSERT INTO framestats_rows VALUES(5000531283755,-14617109,0,300031,-14617109,NULL,NULL,54132754,-13650480,-12450118,-9813563,-5545912,2049557,-13658480,16666666,NULL,NULL,NULL,-60000,777093,7520125,14349966,19736,916281,14349966,9352688,0,7520125,NULL,22,1,28907075,23);
INSERT INTO framestats_rows VALUES(5000542503261,-9169949,0,300032,-9169949,NULL,NULL,155004041,-8397331,-7746250,-5008098,-2546038,7496717,-8405331,16666666,NULL,NULL,NULL,-60000,990356,6461410,10621538,45699,666292,10621538,7793994,0,6461410,NULL,23,1,19731487,24);
INSERT INTO framestats_rows VALUES(5000560401518,-10401540,0,300033,-10401540,NULL,NULL,-1262497878,-9692435,-9084552,-6978780,-3229989,6265126,-9700435,16666666,NULL,NULL,NULL,-60000,778485,3864679,9253411,24505,623439,9253411,5111558,0,3864679,NULL,24,1,19594951,25);
INSERT INTO framestats_rows VALUES(5000589303387,-22636743,0,300034,-22636743,NULL,NULL,-1077511229,-21872132,-20968861,-18118793,-7498424,-5970077,-21880132,16666666,NULL,NULL,NULL,-60000,1240132,7737638,14601830,34218,931500,14601830,9600639,0,7737638,NULL,25,1,37178573,26);
INSERT INTO framestats_rows VALUES(5000613316722,-13316746,0,300036,-13316746,NULL,NULL,-1116358449,-12543321,-11453141,-8596683,-5106878,3349920,-12551321,16666666,NULL,NULL,NULL,-60000,1183634,7277312,12955194,44645,891861,12955194,9061034,0,7277312,NULL,26,1,26211940,27);
INSERT INTO framestats_rows VALUES(5000625963289,-9296647,0,300037,-9296647,NULL,NULL,760249469,-8295225,-7680116,-5715047,-2184810,7370019,-8303225,16666666,NULL,NULL,NULL,-60000,819000,6829308,10422777,35067,927909,10422777,8685127,0,6829308,NULL,27,1,19659424,28);
INSERT INTO framestats_rows VALUES(5000643515692,-10182384,0,300038,-10182384,NULL,NULL,951258179,-9421322,-8669464,-6091084,-3372301,6484282,-9429322,16666666,NULL,NULL,NULL,-60000,628975,4405496,8594647,36997,402159,8594647,5209814,0,4405496,NULL,28,1,18717031,29);
INSERT INTO framestats_rows VALUES(5000668620795,-18620821,0,300039,-18620821,NULL,NULL,-1859156670,-17574098,-16283674,-13584535,-2589557,-1954155,-17582098,16666666,NULL,NULL,NULL,-60000,729938,9052655,16946299,55421,752226,16946299,10557108,0,9052655,NULL,29,1,35507120,30);
INSERT INTO framestats_rows VALUES(5000699504998,-16171692,0,300041,-16171692,NULL,NULL,-2122821858,-15075157,-12980163,-8343735,-3483175,494974,-15083157,16666666,NULL,NULL,NULL,-60000,1292926,5784431,11139668,33473,621361,11139668,7027153,0,5784431,NULL,30,1,27251360,31);
INSERT INTO framestats_rows VALUES(5000721424700,-4758062,0,300043,-4758062,NULL,NULL,1782855869,-4342602,-4004686,-2853681,-1488391,11908604,-4350602,16666666,NULL,NULL,NULL,-60000,315123,4114289,6365517,41469,171241,6365517,4456771,0,4114289,NULL,31,0,11063579,32);
INSERT INTO framestats_rows VALUES(5000737246437,-3913133,0,300044,-3913133,NULL,NULL,-1363850941,-3668871,-3400581,-2471521,-1668389,12753533,-3676871,16666666,NULL,NULL,NULL,-60000,355858,2865833,4428010,28106,305544,4428010,3476921,0,2865833,NULL,32,0,8281143,33);
INSERT INTO framestats_rows VALUES(5000756396522,-6396552,0,300045,-6396552,NULL,NULL,-1902938317,-5917974,-5691182,-4810914,-1241857,10270114,-5925974,16666666,NULL,NULL,NULL,-60000,395285,2708754,5183127,49819,250761,5183127,3210276,0,2708754,NULL,33,0,11519679,34);
INSERT INTO framestats_rows VALUES(5000771246695,-4580059,0,300046,-4580059,NULL,NULL,-1524345566,-4156096,-3799064,-2533184,-1533539,12086607,-4164096,16666666,NULL,NULL,NULL,-60000,415014,2301789,6913582,29934,266591,6913582,2834972,0,2301789,NULL,34,0,11433641,35);
INSERT INTO framestats_rows VALUES(5000787324104,-3990802,0,300047,-3990802,NULL,NULL,16509067,-3716512,-3495589,-2813321,-1389495,12675864,-3724512,16666666,NULL,NULL,NULL,-60000,256045,1599556,3553057,58205,249725,3553057,2099006,0,1599556,NULL,35,0,7483859,36);
INSERT INTO framestats_rows VALUES(5000803833752,-3833784,0,300048,-3833784,NULL,NULL,-21250140,-3482892,-3114963,-2091961,-1406756,12832882,-3490892,16666666,NULL,NULL,NULL,-60000,314723,3706626,5896173,28823,388257,5896173,4483140,0,3706626,NULL,36,0,9669957,37);
INSERT INTO framestats_rows VALUES(5000820963013,-4296379,0,300049,-4296379,NULL,NULL,-1077424204,-3956307,-3621820,-2727331,-1363127,12370287,-3964307,16666666,NULL,NULL,NULL,-60000,364681,1955066,3738878,19331,308706,3738878,2572478,0,1955066,NULL,37,0,7975257,38);
INSERT INTO framestats_rows VALUES(5000839238259,-5904959,0,300050,-5904959,NULL,NULL,488751632,-5638756,-5132749,-4065660,-1682149,10761707,-5646756,16666666,NULL,NULL,NULL,-60000,460324,2603896,5430965,58004,448911,5430965,3501718,0,2603896,NULL,38,0,11275924,39);
INSERT INTO framestats_rows VALUES(5000852767647,-2767681,0,300051,-2767681,NULL,NULL,-620829740,-2302108,-2055374,-1399313,-806921,13898985,-2310108,16666666,NULL,NULL,NULL,-60000,290735,1928419,3190758,46324,203601,3190758,2335621,0,1928419,NULL,39,0,5898439,40);
INSERT INTO framestats_rows VALUES(5000873977354,-7310722,0,300052,-7310722,NULL,NULL,2016397059,-6679858,-5898482,-4588108,-3132386,9355944,-6687858,16666666,NULL,NULL,NULL,-60000,432833,3750499,6899351,31656,475540,6899351,4701580,0,3750499,NULL,40,0,14150073,41);
INSERT INTO framestats_rows VALUES(5000888081887,-4748589,0,300053,-4748589,NULL,NULL,1086323632,-4450740,-4145842,-2612131,-1062513,11918077,-4458740,16666666,NULL,NULL,NULL,-60000,410838,3236910,5609569,36165,174258,5609569,3585427,0,3236910,NULL,41,0,10298158,42);
INSERT INTO framestats_rows VALUES(5000905562045,-5562081,0,300054,-5562081,NULL,NULL,278793139,-5307630,-5020664,-3679139,-2405847,11104585,-5315630,16666666,NULL,NULL,NULL,-60000,395817,2653508,4058603,18701,240387,4058603,3134283,0,2653508,NULL,42,0,9560684,43);
INSERT INTO framestats_rows VALUES(5000120905196,-4238534,0,NULL,-4238534,9223372036854775807,0,NULL,-3982926,-3688687,-2583180,-1254697,NULL,NULL,NULL,NULL,NULL,NULL,-60000,340909,3718226,4221699,53865,251736,NULL,NULL,NULL,NULL,3,0,0,8400233,44);
INSERT INTO framestats_rows VALUES(5000145428286,-12094958,0,NULL,-12094958,9223372036854775807,0,NULL,-11939757,-11693383,-10648129,-1388949,NULL,NULL,NULL,NULL,NULL,NULL,-60000,301838,2016479,2429366,51187,206443,NULL,NULL,NULL,NULL,3,1,0,14464324,45);
INSERT INTO framestats_rows VALUES(5000153635382,-3635388,0,NULL,-3635388,9223372036854775807,0,NULL,-3248119,-2961491,-2098239,-1432198,NULL,NULL,NULL,NULL,NULL,NULL,-60000,220130,1486931,2239622,17414,376345,NULL,NULL,NULL,NULL,3,2,0,5815010,46);
INSERT INTO framestats_rows VALUES(5000171061626,-4394966,0,NULL,-4394966,9223372036854775807,0,NULL,-4210085,-4000213,-3060892,-1016590,NULL,NULL,NULL,NULL,NULL,NULL,-60000,300799,1702518,2157769,58494,227625,NULL,NULL,NULL,NULL,3,3,0,6492735,47);
INSERT INTO framestats_rows VALUES(5000188794657,-5461331,0,NULL,-5461331,9223372036854775807,0,NULL,-5223646,-4857923,-3312278,-1415009,NULL,NULL,NULL,NULL,NULL,NULL,-60000,352382,3744700,4519331,30488,387315,NULL,NULL,NULL,NULL,3,4,0,9920662,48);
INSERT INTO framestats_rows VALUES(5000205166534,-5166542,0,NULL,-5166542,9223372036854775807,0,NULL,-4825039,-4340740,-2898361,-1214859,NULL,NULL,NULL,NULL,NULL,NULL,-60000,346474,3217735,3838661,16024,310463,NULL,NULL,NULL,NULL,3,5,0,8945203,49);
INSERT INTO framestats_rows VALUES(5000223625008,-6958350,0,NULL,-6958350,9223372036854775807,0,NULL,-6549512,-6179989,-5212764,-1503821,NULL,NULL,NULL,NULL,NULL,NULL,-60000,439301,3308365,3872631,53319,282133,NULL,NULL,NULL,NULL,3,6,0,10770981,50);
INSERT INTO framestats_rows VALUES(5000240451257,-7117933,0,NULL,-7117933,9223372036854775807,0,NULL,-6780496,-6452584,-5308835,-1800827,NULL,NULL,NULL,NULL,NULL,NULL,-60000,13831386,16887245,17583633,16134,348194,NULL,NULL,NULL,NULL,3,7,1,24641566,51);
INSERT INTO framestats_rows VALUES(5000270603975,-3937319,0,NULL,-3937319,9223372036854775807,0,NULL,-3774474,-3570784,-2893753,-2279680,NULL,NULL,NULL,NULL,NULL,NULL,-60000,368945,2516764,2937894,46181,210565,NULL,NULL,NULL,NULL,3,8,0,6815213,52);
INSERT INTO framestats_rows VALUES(5000299329411,-15996089,0,NULL,-15996089,9223372036854775807,0,NULL,-15673793,-15343251,-14178747,-1159409,NULL,NULL,NULL,NULL,NULL,NULL,-60000,205601,1877949,2354478,23089,238264,NULL,NULL,NULL,NULL,3,9,1,18290567,53);
INSERT INTO framestats_rows VALUES(5000305257726,-5257738,0,NULL,-5257738,9223372036854775807,0,NULL,-4809738,-4484967,-3255340,-1259787,NULL,NULL,NULL,NULL,NULL,NULL,-60000,270655,3064482,3534367,39551,234942,NULL,NULL,NULL,NULL,3,10,0,8732105,54);
INSERT INTO framestats_rows VALUES(5000321065640,-4398986,0,NULL,-4398986,9223372036854775807,0,NULL,-4203843,-4004750,-3313109,-1967570,NULL,NULL,NULL,NULL,NULL,NULL,-60000,255390,2260297,2752487,38069,246095,NULL,NULL,NULL,NULL,3,11,0,7091473,55);
INSERT INTO framestats_rows VALUES(5000337950362,-4617042,0,NULL,-4617042,9223372036854775807,0,NULL,-4175819,-3696326,-2219758,-1498475,NULL,NULL,NULL,NULL,NULL,NULL,-60000,30539240,32629804,33579474,28226,474835,NULL,NULL,NULL,NULL,NULL,12,1,38136516,56);
INSERT INTO framestats_rows VALUES(5000402981611,-19648293,0,NULL,-19648293,9223372036854775807,0,NULL,-19422487,-19105606,-2074013,-1129818,NULL,NULL,NULL,NULL,NULL,NULL,-60000,274141,1804978,2509383,28477,352202,NULL,NULL,NULL,NULL,NULL,13,1,22097676,57);
INSERT INTO framestats_rows VALUES(5000421894495,-5227845,0,NULL,-5227845,9223372036854775807,0,NULL,-4901940,-4643967,-3025563,-1671130,NULL,NULL,NULL,NULL,NULL,NULL,-60000,285297,1809316,2706936,49747,448810,NULL,NULL,NULL,NULL,NULL,14,0,7874781,58);
INSERT INTO framestats_rows VALUES(5000436761369,-3428053,0,NULL,-3428053,9223372036854775807,0,NULL,-3119250,-2801133,-2046870,-1048473,NULL,NULL,NULL,NULL,NULL,NULL,-60000,291564,1621644,2143872,41910,261114,NULL,NULL,NULL,NULL,NULL,15,0,5511925,59);
INSERT INTO framestats_rows VALUES(5000454578610,-4578628,0,NULL,-4578628,9223372036854775807,0,NULL,-4166611,-3762900,-2758053,-1989754,NULL,NULL,NULL,NULL,NULL,NULL,-60000,329646,3239586,3787482,33074,273948,NULL,NULL,NULL,NULL,NULL,16,0,8306110,60);
INSERT INTO framestats_rows VALUES(5000472808782,-6142134,0,NULL,-6142134,9223372036854775807,0,NULL,-5884836,-5597783,-4248589,-2349647,NULL,NULL,NULL,NULL,NULL,NULL,-60000,398571,3038152,3548920,44037,255384,NULL,NULL,NULL,NULL,NULL,17,0,9631054,61);
INSERT INTO framestats_rows VALUES(5000490916493,-7583179,0,NULL,-7583179,9223372036854775807,0,NULL,-7118606,-6670208,-5030255,-1715809,NULL,NULL,NULL,NULL,NULL,NULL,-60000,292668,4060441,4584002,19772,261780,NULL,NULL,NULL,NULL,NULL,18,0,12107181,62);
INSERT INTO framestats_rows VALUES(5000502433021,-2433041,0,NULL,-2433041,9223372036854775807,0,NULL,-2231887,-2010109,-1375654,-914503,NULL,NULL,NULL,NULL,NULL,NULL,-60000,426573,2592476,2968038,37062,187781,NULL,NULL,NULL,NULL,NULL,19,0,5341079,63);
INSERT INTO framestats_rows VALUES(5000522219845,-5553199,0,NULL,-5553199,9223372036854775807,0,NULL,-5293453,-4911919,-4026488,-1964256,NULL,NULL,NULL,NULL,NULL,NULL,-60000,317653,2306816,2847518,33542,270351,NULL,NULL,NULL,NULL,NULL,20,0,8340717,64);
INSERT INTO framestats_rows VALUES(5000543636327,-10303015,0,NULL,-10303015,9223372036854775807,0,NULL,-10025631,-9836051,-8891749,-933490,NULL,NULL,NULL,NULL,NULL,NULL,-60000,478336,3020095,3526060,40612,252982,NULL,NULL,NULL,NULL,NULL,21,0,13769075,65);
INSERT INTO framestats_rows VALUES(5000554606658,-4606680,0,NULL,-4606680,9223372036854775807,0,NULL,-4350617,-3989711,-2919684,-2036978,NULL,NULL,NULL,NULL,NULL,NULL,-60000,309161,3128687,3621018,29913,246165,NULL,NULL,NULL,NULL,NULL,22,0,8167698,66);
INSERT INTO framestats_rows VALUES(5000572968153,-6301509,0,NULL,-6301509,9223372036854775807,0,NULL,-5991214,-5475706,-4625789,-2247914,NULL,NULL,NULL,NULL,NULL,NULL,-60000,392857,2044049,2436430,39283,196190,NULL,NULL,NULL,NULL,NULL,23,0,8677939,67);
INSERT INTO framestats_rows VALUES(5000120905196,-4238534,0,300007,-4238534,NULL,NULL,365262088,-3982926,-3688687,-2583180,-1254697,12428132,-3990926,16666666,NULL,NULL,NULL,-60000,340909,3718226,6810140,53865,251736,6810140,4221699,0,3718226,8,0,0,10988674,68);
INSERT INTO framestats_rows VALUES(5000137189064,-3855736,0,300008,-3855736,NULL,NULL,359158073,-3522474,-3173417,-2539864,-1341467,12810930,-3530474,16666666,NULL,NULL,NULL,-60000,321480,2178868,3893261,35453,280225,3893261,2739318,0,2178868,8,1,0,7688997,69);
INSERT INTO framestats_rows VALUES(5000156721181,-6721187,0,300009,-6721187,NULL,NULL,710190855,-6361086,-5807736,-4693683,-1673837,9945479,-6369086,16666666,NULL,NULL,NULL,-60000,538231,4091665,5878665,26455,368870,5878665,4829405,0,4091665,NULL,2,0,12539852,70);
INSERT INTO framestats_rows VALUES(5000170225371,-3558711,0,300010,-3558711,NULL,NULL,656828586,-3363698,-3177055,-2186563,-1219191,13107955,-3371698,16666666,NULL,NULL,NULL,-60000,229662,1278520,2863748,42233,214340,2863748,1707200,0,1278520,NULL,3,0,6362459,71);
CREATE TABLE stage_table_rows (
	dump_time INTEGER NOT NULL,  -- the dump's Uptime in ns, or without one the table's line
	position INTEGER NOT NULL,
	draw_ns INTEGER,
	prepare_ns INTEGER,
	process_ns INTEGER,
	execute_ns INTEGER,
	copy_table_id INTEGER,
	line_offset INTEGER NOT NULL,
	verdict INTEGER NOT NULL,
	duration_ns INTEGER,
	id INTEGER PRIMARY KEY
);
INSERT INTO stage_table_rows VALUES(5000000000,0,1250000,500000,3750000,2000000,NULL,0,0,7500000,1);
CREATE TABLE macrobenchmark_rows (
	position INTEGER NOT NULL,     -- within the iteration
	tiebreak INTEGER NOT NULL,     -- always 0
	cpu_time_ns INTEGER NOT NULL,  -- frameDurationCpuMs
	overrun_ns INTEGER,            -- frameOverrunMs
	copy_table_id INTEGER,
	line_offset INTEGER NOT NULL,
	verdict INTEGER NOT NULL,
	duration_ns INTEGER,
	id INTEGER PRIMARY KEY
);
INSERT INTO macrobenchmark_rows VALUES(0,0,4500000,-9000000,NULL,0,0,4500000,1);
INSERT INTO macrobenchmark_rows VALUES(1,0,3500000,-9500000,NULL,0,0,3500000,2);
INSERT INTO macrobenchmark_rows VALUES(0,0,4000000,-8000000,NULL,0,0,4000000,3);
INSERT INTO macrobenchmark_rows VALUES(1,0,22000000,5500000,NULL,0,1,22000000,4);
CREATE TABLE sf_latency_rows (
	present_time INTEGER NOT NULL,  -- monotonic ns
	tiebreak INTEGER NOT NULL,      -- always 0
	previous_present_time INTEGER,  -- of the row above in its poll; ns after present_time, like the next two
	desired_present_time INTEGER,
	frame_ready_time INTEGER,
	period_ns INTEGER,              -- of the display, when it was polled
	copy_table_id INTEGER,
	line_offset INTEGER NOT NULL,
	verdict INTEGER NOT NULL,
	duration_ns INTEGER,
	id INTEGER PRIMARY KEY
);
INSERT INTO sf_latency_rows VALUES(5000031000000,0,NULL,-31000000,-22000000,16666666,NULL,0,2,NULL,1);
INSERT INTO sf_latency_rows VALUES(5000047666666,0,-16666666,-31000000,-22000000,16666666,NULL,1,0,16666666,2);
INSERT INTO sf_latency_rows VALUES(5000064333332,0,-16666666,-31000000,-22000000,16666666,NULL,2,0,16666666,3);
INSERT INTO sf_latency_rows VALUES(5000080999998,0,-16666666,-31000000,-22000000,16666666,NULL,3,0,16666666,4);
INSERT INTO sf_latency_rows VALUES(5000097666664,0,-16666666,-31000000,-22000000,16666666,12,4,0,16666666,5);
INSERT INTO sf_latency_rows VALUES(5000114333330,0,-16666666,-31000000,-22000000,16666666,NULL,2,0,16666666,6);
INSERT INTO sf_latency_rows VALUES(5000130999996,0,-16666666,-31000000,-22000000,16666666,NULL,3,0,16666666,7);
INSERT INTO sf_latency_rows VALUES(5000147666662,0,-16666666,-31000000,-22000000,16666666,NULL,4,0,16666666,8);
CREATE TABLE perfetto_rows (
	packet_time INTEGER NOT NULL,  -- ns, on the clock that the packet came with
	cookie INTEGER NOT NULL,
	boot_time INTEGER NOT NULL,    -- the start on the boot clock; ns after packet_time, like the next five
	start_time INTEGER NOT NULL,   -- this and the next four are monotonic
	end_time INTEGER,
	expected_start INTEGER,
	deadline INTEGER,
	present_time INTEGER,
	token INTEGER,
	jank_type INTEGER,
	present_type INTEGER,
	is_buffer INTEGER,
	copy_table_id INTEGER,
	line_offset INTEGER NOT NULL,
	verdict INTEGER NOT NULL,
	duration_ns INTEGER,
	id INTEGER PRIMARY KEY
);
INSERT INTO perfetto_rows VALUES(5000000000000,2,0,-1000000000,-987000000,-1000000000,-988000000,-985000000,100,1,1,1,NULL,0,0,13000000,1);
INSERT INTO perfetto_rows VALUES(5000016666666,6,0,-1000000000,-987000000,-1000000000,-988000000,-985000000,101,64,2,1,NULL,0,1,13000000,2);
INSERT INTO perfetto_rows VALUES(5000033333332,10,0,-1000000000,-987000000,-1000000000,-988000000,-985000000,102,1,1,1,NULL,0,0,13000000,3);
INSERT INTO perfetto_rows VALUES(5000001022000,2001,0,0,10140533,-22000,16644000,NULL,1000,1,1,1,NULL,0,0,10140533,4);
INSERT INTO perfetto_rows VALUES(5000017694000,2005,0,0,44015533,-28000,16638000,NULL,1002,64,2,1,NULL,0,1,44015533,5);
INSERT INTO perfetto_rows VALUES(5000057836000,2009,0,0,45116533,-23504000,-6838000,NULL,1004,64,2,1,NULL,0,1,45116533,6);
INSERT INTO perfetto_rows VALUES(5000098565000,2013,0,0,8674533,-30901000,-14235000,NULL,1006,64,2,1,NULL,0,1,8674533,7);
INSERT INTO perfetto_rows VALUES(5000103426000,2017,0,0,9848533,-2430000,14236000,NULL,1008,1,1,1,NULL,0,0,9848533,8);
INSERT INTO perfetto_rows VALUES(5000117729000,2021,0,0,9294533,-67000,16599000,NULL,1010,1,1,1,NULL,0,0,9294533,9);
INSERT INTO perfetto_rows VALUES(5000134342000,2025,0,0,10514533,-14000,16652000,NULL,1012,1,1,1,NULL,0,0,10514533,10);
INSERT INTO perfetto_rows VALUES(5000151011000,2029,0,0,10036533,-17000,16649000,NULL,1014,1,1,1,NULL,0,0,10036533,11);
INSERT INTO perfetto_rows VALUES(5000167719000,2033,0,0,9549533,-59000,16607000,NULL,1016,1,1,1,NULL,0,0,9549533,12);
INSERT INTO perfetto_rows VALUES(5000184360000,2037,0,0,35764533,-34000,16632000,NULL,1018,64,2,1,NULL,0,1,35764533,13);
INSERT INTO perfetto_rows VALUES(5000216478000,2041,0,0,8349533,-15486000,1180000,NULL,1020,64,2,1,NULL,0,1,8349533,14);
INSERT INTO perfetto_rows VALUES(5000221006000,2045,0,0,8199533,-3348000,13318000,NULL,1022,1,1,1,NULL,0,0,8199533,15);
CREATE TABLE measurement_records (
	origin_id INTEGER NOT NULL,
	package TEXT,
	name TEXT NOT NULL,
	value REAL NOT NULL,
	unit TEXT
);
INSERT INTO measurement_records VALUES(7,NULL,'timeToInitialDisplayMs',311.5,'ms');
INSERT INTO measurement_records VALUES(8,NULL,'timeToInitialDisplayMs',298.0,'ms');
CREATE TABLE summary_records (
	id INTEGER PRIMARY KEY,
	origin_id INTEGER NOT NULL,
	process_summary_id INTEGER,     -- of a window: its process's summary in the same dump
	period INTEGER NOT NULL,        -- derived: a hash that the dumps of one counting period share
	rank_major INTEGER NOT NULL,    -- derived: with rank_minor, orders the dumps of a period
	rank_minor INTEGER NOT NULL,
	cache BLOB NOT NULL,            -- derived: the numbers below, packed for reports
	is_echo INTEGER NOT NULL,       -- Android 6 repeats the process's counters under each window
	source TEXT NOT NULL,
	package TEXT,
	process TEXT,
	pid INTEGER,
	window_name TEXT,
	window_id TEXT,
	line INTEGER,
	uptime_ms INTEGER,              -- of the dump; monotonic
	stats_since_ns INTEGER,         -- monotonic
	version_code INTEGER,
	start_unix_ms INTEGER,
	end_unix_ms INTEGER,
	pipeline INTEGER,               -- 1 OpenGL, 2 Vulkan
	is_filtered INTEGER NOT NULL,
	is_saved_file INTEGER NOT NULL, -- a graphicsstats `total` file
	total_frames INTEGER,
	janky_frames INTEGER,
	janky_frames_legacy INTEGER,
	missed_vsync INTEGER,
	high_input_latency INTEGER,
	slow_ui_thread INTEGER,
	slow_bitmap_upload INTEGER,
	slow_issue_draw INTEGER,
	missed_deadline INTEGER,
	missed_deadline_legacy INTEGER,
	p50_ms INTEGER,
	p90_ms INTEGER,
	p95_ms INTEGER,
	p99_ms INTEGER,
	histogram TEXT,                 -- a JSON object from label in ms to frames, without empty buckets
	gpu_histogram TEXT,
	present_histogram TEXT,
	timeline_frames INTEGER,        -- from here on timestats only; 0 means that jank was not measured
	app_janky_frames INTEGER,
	system_janky_frames INTEGER,
	dropped_frames INTEGER,
	late_acquire_frames INTEGER,
	bad_desired_present_frames INTEGER,
	buffer_stuffing INTEGER,
	app_deadline_missed INTEGER,
	app_resynced_jitter INTEGER,
	unknown_jank INTEGER,
	sf_cpu_deadline_missed INTEGER,
	sf_gpu_deadline_missed INTEGER,
	sf_scheduling INTEGER,
	display_hal INTEGER,
	prediction_error INTEGER
);
INSERT INTO summary_records VALUES(1,2,NULL,8426278703916393463,43,320058252,X'00180d9dbbe20481c0caf384a30200000000005700173b41492c1411010f14010a14060101000302050302040405070601080109010d040e011001140215031602170118021b011c011d000108010e0202030704030506060207010900000000',0,'gfxinfo','com.example.tide','com.example.tide',5002,NULL,NULL,6,5000910,5000000000000,NULL,NULL,NULL,NULL,0,0,43,19,16,0,14,19,0,9,19,5,11,29,32,36,'{"5":1,"7":3,"8":5,"9":2,"10":4,"11":7,"13":1,"14":1,"18":1,"19":4,"21":1,"25":1,"26":2,"27":3,"28":2,"29":1,"32":2,"34":1,"36":1}','{"2":8,"3":14,"4":2,"5":7,"6":3,"7":6,"8":2,"10":1}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO summary_records VALUES(2,2,1,8281955247008292841,43,320058252,X'0018459dbbe204e1a0caf384a30200000000005700173b41492c1411010f14010a14060101000302050302040405070601080109010d040e011001140215031602170118021b011c011d000108010e0202030704030506060207010900000000',0,'gfxinfo','com.example.tide','com.example.tide',5002,'com.example.tide/com.example.tide.MainActivity','11135ea6',34,5000910,4999999998000,NULL,NULL,NULL,NULL,0,0,43,19,16,0,14,19,0,9,19,5,11,29,32,36,'{"5":1,"7":3,"8":5,"9":2,"10":4,"11":7,"13":1,"14":1,"18":1,"19":4,"21":1,"25":1,"26":2,"27":3,"28":2,"29":1,"32":2,"34":1,"36":1}','{"2":8,"3":14,"4":2,"5":7,"6":3,"7":6,"8":2,"10":1}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO summary_records VALUES(3,3,NULL,5802425417375417683,12,320020745,X'00120d89b2e20481c0caf384a30200000000001900112531310d030001030202010300010100020101020303010401050109010d0113000000000000',0,'gfxinfo','com.example.tide','com.example.tide',5001,NULL,NULL,6,5000324,5000000000000,NULL,NULL,NULL,NULL,0,0,12,2,NULL,0,2,1,1,0,2,NULL,8,18,24,24,'{"5":1,"6":2,"7":1,"8":3,"9":1,"10":1,"14":1,"18":1,"24":1}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO summary_records VALUES(4,3,3,7430263529109586149,12,320020745,X'00123789b2e204e1a0caf384a30200000000001900112531310d030001030202010300010100020101020303010401050109010d0113000000000000',0,'gfxinfo','com.example.tide','com.example.tide',5001,'com.example.tide/com.example.tide.MainActivity','1112c06f',27,5000324,4999999998000,NULL,NULL,NULL,NULL,0,0,12,2,NULL,0,2,1,1,0,2,NULL,8,18,24,24,'{"5":1,"6":2,"7":1,"8":3,"9":1,"10":1,"14":1,"18":1,"24":1}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO summary_records VALUES(5,3,NULL,5802425417375417683,24,320036873,X'0012890181b6e20481c0caf384a30200000000003100112d314d1905000103030301050001030002010202070302040105010701080109010d01110113011e000000000000',0,'gfxinfo','com.example.tide','com.example.tide',5001,NULL,NULL,68,5000576,5000000000000,NULL,NULL,NULL,NULL,0,0,24,4,NULL,0,2,2,2,0,4,NULL,8,22,24,38,'{"5":3,"6":2,"7":2,"8":7,"9":2,"10":1,"12":1,"13":1,"14":1,"18":1,"22":1,"24":1,"38":1}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO summary_records VALUES(6,3,5,7430263529109586149,24,320036873,X'0012b30181b6e204e1a0caf384a30200000000003100112d314d1905000103030301050001030002010202070302040105010701080109010d01110113011e000000000000',0,'gfxinfo','com.example.tide','com.example.tide',5001,'com.example.tide/com.example.tide.MainActivity','1112c06f',89,5000576,4999999998000,NULL,NULL,NULL,NULL,0,0,24,4,NULL,0,2,2,2,0,4,NULL,8,22,24,38,'{"5":3,"6":2,"7":2,"8":7,"9":2,"10":1,"12":1,"13":1,"14":1,"18":1,"22":1,"24":1,"38":1}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO summary_records VALUES(7,5,NULL,7359717474286542313,0,576002,X'000409d18c0181a8d6b90700000000000100000000000100000000000001000000000000000000',0,'gfxinfo','com.example.idle','com.example.idle',77,'com.example.idle/.Main',NULL,4,9000,1000000000,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO summary_records VALUES(8,6,NULL,-5284895456847941127,1773133260000,19210,X'0614000000b50381b094ec9a67c193d3ef9a670000d9040000000000ad0203000201010201030001070024013d0241033904180513060e0708080409010a020b0117011a00010a00a2010169021503020400000000',0,'graphicsstats','com.example.tide',NULL,NULL,NULL,NULL,NULL,NULL,NULL,218,1773129600000,1773133260000,NULL,0,0,300,2,NULL,1,0,0,1,0,2,NULL,NULL,NULL,NULL,NULL,'{"5":7,"6":36,"7":61,"8":65,"9":57,"10":24,"11":19,"12":14,"13":8,"14":4,"15":1,"16":2,"28":1,"31":1}','{"1":10,"2":162,"3":105,"4":21,"5":2}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO summary_records VALUES(9,9,NULL,2128942460320508985,2,320009100,X'0018139dafe20481c0caf384a302000000000005001515151503010101010101010101010102010500010101010300000000',0,'gfxinfo','com.example.tide','com.example.tide',4821,NULL,NULL,9,5000142,5000000000000,NULL,NULL,NULL,NULL,0,0,2,0,0,0,0,0,0,0,0,0,10,10,10,10,'{"7":1,"10":1}','{"2":1,"4":1}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO summary_records VALUES(10,9,9,1144112321602162167,2,320009100,X'00184b9dafe204e1a0caf384a302000000000005001515151503010101010101010101010102010500010101010300000000',0,'gfxinfo','com.example.tide','com.example.tide',4821,'com.example.tide/com.example.tide.MainActivity','10a381c3',37,5000142,4999999998000,NULL,NULL,NULL,NULL,0,0,2,0,0,0,0,0,0,0,0,0,10,10,10,10,'{"7":1,"10":1}','{"2":1,"4":1}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO summary_records VALUES(11,9,NULL,2128942460320508985,4,320011148,X'00189701ddafe20481c0caf384a30200000000000900151919190501010101010101010101010101020105010700010301010300000000',0,'gfxinfo','com.example.tide','com.example.tide',4821,NULL,NULL,75,5000174,5000000000000,NULL,NULL,NULL,NULL,0,0,4,0,0,0,0,0,0,0,0,0,10,12,12,12,'{"6":1,"7":1,"10":1,"12":1}','{"2":3,"4":1}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO summary_records VALUES(12,9,11,1144112321602162167,4,320011148,X'0018cf01ddafe204e1a0caf384a30200000000000900151919190501010101010101010101010101020105010700010301010300000000',0,'gfxinfo','com.example.tide','com.example.tide',4821,'com.example.tide/com.example.tide.MainActivity','10a381c3',103,5000174,4999999998000,NULL,NULL,NULL,NULL,0,0,4,0,0,0,0,0,0,0,0,0,10,12,12,12,'{"6":1,"7":1,"10":1,"12":1}','{"2":3,"4":1}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO summary_records VALUES(13,12,NULL,-4855457009406898763,1773129660000,3843,X'05061300000081b094ec9a67c1d99bec9a6700007900000000003d04000000000000000000000000013210071103210000',0,'sf-timestats','com.example.tide',NULL,NULL,'SurfaceView[com.example.tide/com.example.tide.Main](BLAST)#12','displayRefreshRate=60 renderRate=60 uid=10120',9,NULL,NULL,NULL,1773129600000,1773129660000,NULL,0,0,60,3,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"16":50,"17":7,"33":3}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE event_records (
	origin_id INTEGER NOT NULL,
	kind TEXT NOT NULL,
	source TEXT NOT NULL,                 -- the sort of place: log, event-log, anr-trace and so on
	line INTEGER,
	is_of_earlier_boot INTEGER NOT NULL,
	duration_ns INTEGER,
	pid INTEGER,
	tid INTEGER,
	process TEXT,
	package TEXT,                         -- only where it is not that of the process
	name TEXT,                            -- a component, a method, a handler
	value REAL,                           -- in the unit of its kind
	details TEXT,                         -- a JSON object
	clock TEXT,                           -- local, local-no-year, unix or monotonic; NULL without a time
	time_ns INTEGER,                      -- of its end, as printed. Local time counts as if in UTC, and no year as 2000
	utc_offset_s INTEGER,                 -- only if it was printed
	digest INTEGER NOT NULL               -- of the printed text, which is not kept
);
CREATE TABLE counted_event_records (
	origin_id INTEGER NOT NULL,           -- this, the source and the line are of the record that stands for it
	kind TEXT NOT NULL,
	source TEXT NOT NULL,
	line INTEGER,
	is_of_earlier_boot INTEGER NOT NULL,
	duration_ns INTEGER,
	pid INTEGER,
	tid INTEGER,
	process TEXT,
	package TEXT,
	name TEXT,
	value REAL,
	details TEXT,
	sources INTEGER NOT NULL,             -- a bit for each source that tells of it
	axis INTEGER NOT NULL,                -- 0 local time, 1 the monotonic clock, 2 the lines of its file
	moment INTEGER NOT NULL,              -- of its end on that axis: ms, or a line
	has_year INTEGER NOT NULL,            -- otherwise the year of a local time is a guess
	time_unix_ms INTEGER,                 -- of its end
	start_ns INTEGER,                     -- on the frames' clock
	is_start_approximate INTEGER NOT NULL,
	unit TEXT,
	is_context INTEGER NOT NULL           -- such as the span of a log; the view leaves these out
);
CREATE TABLE atrace_rows (
	trace_time INTEGER NOT NULL,  -- the start of doFrame; ns on the trace's clock
	length_ns INTEGER NOT NULL,
	start_time INTEGER NOT NULL,  -- the same on the monotonic clock, if the trace has that; ns after trace_time
	period_ns INTEGER,            -- of the display, if the trace shows it
	copy_table_id INTEGER,
	line_offset INTEGER NOT NULL,
	verdict INTEGER NOT NULL,
	duration_ns INTEGER,
	id INTEGER PRIMARY KEY
);
INSERT INTO atrace_rows VALUES(6000001022000,9585000,0,16666666,NULL,0,0,9585000,1);
INSERT INTO atrace_rows VALUES(6000017694000,44156000,0,16666666,NULL,0,1,44156000,2);
INSERT INTO atrace_rows VALUES(6000058518000,7271000,0,16666666,NULL,0,0,7271000,3);
INSERT INTO atrace_rows VALUES(6000067693000,8643000,0,16666666,NULL,0,0,8643000,4);
INSERT INTO atrace_rows VALUES(6000084400000,7484000,0,16666666,NULL,0,0,7484000,5);
INSERT INTO atrace_rows VALUES(6000101019000,43358000,0,16666666,NULL,0,1,43358000,6);
INSERT INTO atrace_rows VALUES(6000140708000,8493000,0,16666666,NULL,0,0,8493000,7);
INSERT INTO atrace_rows VALUES(6000151009000,9469000,0,16666666,NULL,0,0,9469000,8);
INSERT INTO atrace_rows VALUES(6000167693000,9807000,0,16666666,NULL,0,0,9807000,9);
INSERT INTO atrace_rows VALUES(6000184357000,30194000,0,16666666,NULL,0,1,30194000,10);
INSERT INTO atrace_rows VALUES(6000210647000,9783000,0,16666666,NULL,0,0,9783000,11);
INSERT INTO atrace_rows VALUES(6000217709000,8166000,0,16666666,NULL,0,0,8166000,12);
CREATE TABLE trace_process_records (
	id INTEGER PRIMARY KEY,
	origin_id INTEGER NOT NULL,
	package TEXT,
	process TEXT,
	pid INTEGER NOT NULL,
	main_tid INTEGER,
	render_tid INTEGER,
	rule TEXT NOT NULL,                -- how its frames were found
	trace_start_ns INTEGER NOT NULL,   -- the trace's first and last event
	trace_end_ns INTEGER NOT NULL,
	period_ns INTEGER NOT NULL,
	period_basis INTEGER NOT NULL,     -- 0 given, 1 the vsync counter, 2 the spacing of frames, 3 assumed
	blind_spots INTEGER NOT NULL       -- a bit for each thing that the trace cannot tell
);
INSERT INTO trace_process_records VALUES(1,13,'com.example.tide','com.example.tide',4821,4821,4850,'timeline',5000000000000,5000234192000,16666666,1,64);
INSERT INTO trace_process_records VALUES(2,14,'om.example.tide','om.example.tide',4821,4821,4850,'paired',6000000000000,6000234178000,16666666,1,328);
CREATE TABLE trace_activity_records (
	id INTEGER PRIMARY KEY,
	thread INTEGER NOT NULL,  -- 0 main, 1 render
	part INTEGER NOT NULL,    -- 0 on the critical path, 1 off it, 2 on it but outside the frame's own slices
	cause TEXT NOT NULL,
	state INTEGER NOT NULL,   -- 0 unknown, 1 running, 2 runnable, 3 sleeping, 4 uninterruptible
	slice TEXT NOT NULL,      -- the innermost, with ids and numbers folded
	example TEXT,             -- one such name as written, if that differs
	peer TEXT                 -- whom it ran behind, called or was woken by
);
INSERT INTO trace_activity_records VALUES(16777216,0,2,'other',0,'(no slice)',NULL,NULL);
INSERT INTO trace_activity_records VALUES(16777217,0,2,'cpu_wait',2,'(no slice)',NULL,NULL);
INSERT INTO trace_activity_records VALUES(16777218,0,2,'other',1,'(no slice)',NULL,NULL);
INSERT INTO trace_activity_records VALUES(16777219,0,0,'other',1,'Choreographer#doFrame #','Choreographer#doFrame 1000',NULL);
INSERT INTO trace_activity_records VALUES(16777220,0,0,'other',1,'input',NULL,NULL);
INSERT INTO trace_activity_records VALUES(16777221,0,0,'other',1,'animation',NULL,NULL);
INSERT INTO trace_activity_records VALUES(16777222,0,0,'binding',1,'RV OnBindView',NULL,NULL);
INSERT INTO trace_activity_records VALUES(16777223,0,0,'cpu_wait',2,'RV OnBindView',NULL,NULL);
INSERT INTO trace_activity_records VALUES(16777224,0,0,'binding',1,'PriceFormatter.format',NULL,NULL);
INSERT INTO trace_activity_records VALUES(16777225,0,0,'other',1,'traversal',NULL,NULL);
INSERT INTO trace_activity_records VALUES(16777226,0,0,'layout',1,'layout',NULL,NULL);
INSERT INTO trace_activity_records VALUES(16777227,0,0,'other',1,'draw',NULL,NULL);
INSERT INTO trace_activity_records VALUES(16777228,0,0,'recording',1,'Record View#draw()',NULL,NULL);
INSERT INTO trace_activity_records VALUES(16777229,0,0,'other',3,'draw',NULL,NULL);
INSERT INTO trace_activity_records VALUES(16777230,0,1,'other',0,'draw',NULL,NULL);
INSERT INTO trace_activity_records VALUES(16777231,1,2,'cpu_wait',2,'(no slice)',NULL,NULL);
INSERT INTO trace_activity_records VALUES(16777232,1,2,'other',1,'(no slice)',NULL,NULL);
INSERT INTO trace_activity_records VALUES(16777233,0,1,'other',0,'traversal',NULL,NULL);
INSERT INTO trace_activity_records VALUES(16777234,0,1,'other',0,'Choreographer#doFrame #','Choreographer#doFrame 1000',NULL);
INSERT INTO trace_activity_records VALUES(16777235,1,0,'other',1,'DrawFrames #','DrawFrames 1000',NULL);
INSERT INTO trace_activity_records VALUES(16777236,1,0,'drawing',1,'prepareTree',NULL,NULL);
INSERT INTO trace_activity_records VALUES(16777237,1,0,'other',1,'dequeueBuffer',NULL,NULL);
INSERT INTO trace_activity_records VALUES(16777238,1,0,'drawing',1,'flush commands',NULL,NULL);
INSERT INTO trace_activity_records VALUES(16777239,1,0,'other',1,'eglSwapBuffersWithDamageKHR',NULL,NULL);
INSERT INTO trace_activity_records VALUES(16777240,1,0,'other',1,'queueBuffer',NULL,NULL);
INSERT INTO trace_activity_records VALUES(16777241,1,2,'buffer_wait',0,'(the GPU)',NULL,NULL);
INSERT INTO trace_activity_records VALUES(16777242,0,2,'buffer_wait',0,'(an earlier slow frame)',NULL,NULL);
INSERT INTO trace_activity_records VALUES(16777243,0,2,'other',3,'(no slice)',NULL,NULL);
INSERT INTO trace_activity_records VALUES(16777244,0,0,'cpu_wait',2,'Record View#draw()',NULL,NULL);
INSERT INTO trace_activity_records VALUES(16777245,1,0,'cpu_wait',2,'prepareTree',NULL,NULL);
INSERT INTO trace_activity_records VALUES(16777246,0,0,'cpu_wait',2,'PriceFormatter.format',NULL,NULL);
INSERT INTO trace_activity_records VALUES(16777247,0,0,'cpu_wait',2,'animation',NULL,'compressor in com.example.backup');
INSERT INTO trace_activity_records VALUES(16777248,1,0,'cpu_wait',2,'queueBuffer',NULL,NULL);
INSERT INTO trace_activity_records VALUES(16777249,0,1,'other',0,'input',NULL,NULL);
INSERT INTO trace_activity_records VALUES(16777250,0,1,'other',0,'animation',NULL,NULL);
INSERT INTO trace_activity_records VALUES(16777251,0,1,'other',0,'RV OnBindView',NULL,NULL);
INSERT INTO trace_activity_records VALUES(16777252,0,1,'other',0,'PriceFormatter.format',NULL,NULL);
INSERT INTO trace_activity_records VALUES(16777253,0,1,'other',0,'layout',NULL,NULL);
INSERT INTO trace_activity_records VALUES(16777254,0,1,'other',0,'Record View#draw()',NULL,NULL);
INSERT INTO trace_activity_records VALUES(16777255,1,1,'other',0,'prepareTree',NULL,NULL);
INSERT INTO trace_activity_records VALUES(16777256,1,1,'other',0,'dequeueBuffer',NULL,NULL);
INSERT INTO trace_activity_records VALUES(16777257,1,1,'other',0,'flush commands',NULL,NULL);
INSERT INTO trace_activity_records VALUES(16777258,1,1,'other',0,'eglSwapBuffersWithDamageKHR',NULL,NULL);
INSERT INTO trace_activity_records VALUES(16777259,1,1,'other',0,'queueBuffer',NULL,NULL);
INSERT INTO trace_activity_records VALUES(16777260,0,0,'cpu_wait',2,'PriceFormatter.format',NULL,'kworker/u#:#');
INSERT INTO trace_activity_records VALUES(16777261,1,0,'cpu_wait',2,'flush commands',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554432,0,2,'other',0,'(no slice)',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554433,0,2,'other',1,'(no slice)',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554434,0,0,'other',1,'Choreographer#doFrame',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554435,0,0,'other',1,'input',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554436,0,0,'other',1,'animation',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554437,0,0,'binding',1,'RV OnBindView',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554438,0,0,'cpu_wait',2,'RV OnBindView',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554439,0,0,'binding',1,'PriceFormatter.format',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554440,0,0,'other',1,'traversal',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554441,0,0,'layout',1,'layout',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554442,0,0,'other',1,'draw',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554443,0,0,'recording',1,'Record View#draw()',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554444,0,0,'other',3,'draw',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554445,0,1,'other',0,'draw',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554446,1,2,'other',1,'(no slice)',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554447,0,1,'other',0,'traversal',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554448,0,1,'other',0,'Choreographer#doFrame',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554449,1,0,'other',1,'DrawFrame',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554450,1,0,'drawing',1,'prepareTree',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554451,1,0,'other',1,'dequeueBuffer',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554452,1,0,'drawing',1,'flush commands',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554453,1,0,'other',1,'eglSwapBuffersWithDamageKHR',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554454,1,0,'other',1,'queueBuffer',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554455,0,2,'other',3,'(no slice)',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554456,0,2,'cpu_wait',2,'(no slice)',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554457,1,2,'cpu_wait',2,'(no slice)',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554458,0,0,'cpu_wait',2,'PriceFormatter.format',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554459,1,0,'cpu_wait',2,'DrawFrame',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554460,1,0,'cpu_wait',2,'queueBuffer',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554461,1,0,'cpu_wait',2,'flush commands',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554462,0,0,'binding',1,'obtainView',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554463,0,0,'binding',3,'obtainView',NULL,'price loader in om.example.tide');
INSERT INTO trace_activity_records VALUES(33554464,0,0,'cpu_wait',2,'obtainView',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554465,0,0,'cpu_wait',2,'Record View#draw()',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554466,0,1,'other',0,'input',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554467,0,1,'other',0,'animation',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554468,0,1,'other',0,'RV OnBindView',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554469,0,1,'other',0,'PriceFormatter.format',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554470,0,1,'other',0,'obtainView',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554471,0,1,'other',0,'layout',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554472,0,1,'other',0,'Record View#draw()',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554473,1,1,'other',0,'DrawFrame',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554474,1,1,'other',0,'prepareTree',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554475,1,1,'other',0,'dequeueBuffer',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554476,1,1,'other',0,'flush commands',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554477,1,1,'other',0,'eglSwapBuffersWithDamageKHR',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554478,1,1,'other',0,'queueBuffer',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554479,0,0,'cpu_wait',2,'input',NULL,NULL);
INSERT INTO trace_activity_records VALUES(33554480,1,0,'cpu_wait',2,'DrawFrame',NULL,'kworker/u#:#');
CREATE TABLE path_time_records (
	id INTEGER PRIMARY KEY,
	pace INTEGER NOT NULL,         -- 0 smooth, 1 slow, 2 late in the compositor, 3 late but not janky
	frame_count INTEGER NOT NULL,
	start_ns INTEGER NOT NULL,     -- this and the next are of the first frame
	duration_ns INTEGER NOT NULL,
	follows_ns INTEGER,            -- the start of the slow frame that filled the buffer queue
	main_running_ns INTEGER NOT NULL,  -- these six are of the time on the critical path
	main_little_ns INTEGER NOT NULL,
	main_mean_khz INTEGER,
	render_running_ns INTEGER NOT NULL,
	render_little_ns INTEGER NOT NULL,
	render_mean_khz INTEGER,
	times_us TEXT NOT NULL         -- a JSON object, by the activity's number
);
INSERT INTO path_time_records VALUES(16777216,0,7,5000001022000,9585000,NULL,32220000,1000,2307703,30367000,0,2249468,'{"0":[2,267,9,21,2453,14,2655,235,4921,14,15917,14,6202,7,4678,356,7,7,7,4762,3775,7,17787,14,4015,3889,5667,12,288,231]}');
INSERT INTO path_time_records VALUES(16777217,1,1,5000017694000,43460000,NULL,4005000,0,2200000,3704000,0,2400000,'{"27":2,"1":[25,1,3,324,3,316],"8":685,"30":[142,35498],"9":[2,1843,2,826,1,448,13,1,1,1,647,371,1,2231,2,451],"32":98,"25":556}');
INSERT INTO path_time_records VALUES(16777218,1,1,5000057836000,44561000,5000017694000,4956000,0,2200000,4494000,0,2200000,'{"26":23457,"2":2,"27":2,"1":43,"3":[3,284,3,322],"8":688,"31":35093,"9":[2,2698,2,952,1,638,19,1,1,1,741,562,1,2729,2,458,556]}');
INSERT INTO path_time_records VALUES(16777219,1,1,5000098565000,8119000,5000057836000,4261000,0,2399953,3808000,3808000,1800000,'{"26":30860,"2":2,"27":2,"1":37,"3":[3,332,2,375],"8":[604,2,2072,2,867,1,527,51,1,1,1,673,408,1,2156,2,567,556]}');
INSERT INTO path_time_records VALUES(16777220,1,1,5000184360000,35209000,NULL,4374000,0,2200000,3690000,0,2400000,'{"27":2,"1":[31,1,3,358,3,424,117,674],"44":224,"31":26734,"9":[2,1989,2,918,1,630,70,1,1,1,676,535,1,2106,2,369,556]}');
INSERT INTO path_time_records VALUES(16777221,1,1,5000216478000,7794000,5000184360000,3799000,3798000,1800105,3736000,0,2400000,'{"26":15449,"2":2,"27":2,"1":33,"3":[3,353,2,264],"8":[611,2,1796,2,764,1,689,63,1,1,1,483,563,1,2145],"45":197,"23":[2,541,556]}');
INSERT INTO path_time_records VALUES(33554432,0,9,6000001022000,9585000,NULL,41324000,4174000,2221571,36083000,0,2283253,'{"0":[21,12,27,3193,18,3309,331,6402,18,20352,18,7975,29,6077,9,9,9,5970,5157,9,19832,18,5088,16,281,336,148,20,249,193]}');
INSERT INTO path_time_records VALUES(33554433,1,1,6000017694000,44156000,NULL,4350000,0,2200000,3854000,0,2200000,'{"23":[2,25],"1":[1,3,324,3,316],"7":685,"26":142,"30":[2,35499,39],"8":[2,2082,2,930],"33":154,"12":[1,622],"25":20,"14":[1,1,1,638,562,1,2124],"29":98,"21":[2,526]}');
INSERT INTO path_time_records VALUES(33554434,1,1,6000101019000,43358000,NULL,4296000,4296000,1800000,4184000,0,2200000,'{"23":[2,20],"1":[1,3,368],"47":175,"4":[3,306],"7":740,"30":[2,34423,47],"8":[2,1984,2,885,1,676],"25":14,"14":[1,1,1,875,641,1,2155,2,509],"48":219}');
INSERT INTO path_time_records VALUES(33554435,1,1,6000184357000,30194000,NULL,3861000,0,2400000,4609000,0,2200000,'{"23":[2,28],"1":[1,3,381,3,291],"7":731,"30":[2,21650,23],"8":[2,1678,2,767,1,730],"25":51,"14":[1,1,1,950,622,1,2440,2,593]}');
CREATE TABLE trace_frame_records (
	id INTEGER PRIMARY KEY,
	start_ns INTEGER NOT NULL,     -- after the trace's start
	duration_ns INTEGER NOT NULL,
	overrun_ns INTEGER,
	delay_ns INTEGER NOT NULL,     -- from when it was due until it started
	is_janky INTEGER NOT NULL,
	pace INTEGER NOT NULL,         -- as above, or 4 where events are missing
	cause TEXT,
	main_running_ns INTEGER,       -- over the whole doFrame
	main_runnable_ns INTEGER,
	main_sleeping_ns INTEGER,
	main_uninterruptible_ns INTEGER,
	main_io_wait_ns INTEGER,
	main_binder_ns INTEGER,
	render_running_ns INTEGER,     -- over the whole DrawFrame
	render_runnable_ns INTEGER,
	render_sleeping_ns INTEGER,
	render_uninterruptible_ns INTEGER,
	render_io_wait_ns INTEGER,
	render_binder_ns INTEGER,
	main_self_ns TEXT,             -- a JSON object, by "=" and a slice's name, or by an activity that has the name
	render_self_ns TEXT,
	deadline_ns INTEGER            -- after its start; only if it has an anatomy
);
INSERT INTO trace_frame_records VALUES(16777216,1022000,9585000,-6503467,22000,0,0,NULL,4405000,307000,588000,0,0,NULL,4926000,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO trace_frame_records VALUES(16777217,103426000,9293000,-4387467,2430000,0,0,NULL,4742000,248000,550000,0,0,NULL,4287000,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO trace_frame_records VALUES(16777218,117729000,8739000,-7304467,67000,0,0,NULL,4188000,11000,681000,0,0,NULL,4478000,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO trace_frame_records VALUES(16777219,134342000,9959000,-6137467,14000,0,0,NULL,5236000,55000,628000,0,0,NULL,4669000,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO trace_frame_records VALUES(16777220,151011000,9481000,-6612467,17000,0,0,NULL,4894000,139000,644000,0,0,NULL,4491000,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO trace_frame_records VALUES(16777221,167719000,8994000,-7057467,59000,0,0,NULL,4668000,29000,527000,0,0,NULL,4253000,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO trace_frame_records VALUES(16777222,221006000,7644000,-5118467,3348000,0,0,NULL,4099000,15000,779000,0,0,NULL,3256000,231000,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO trace_frame_records VALUES(16777223,17694000,43460000,27377533,28000,1,1,'cpu_wait',4007000,35699000,389000,0,0,NULL,3703000,98000,0,0,0,NULL,'{"=Choreographer#doFrame 1002":4000,"33":[324000,35501000,316000,827000],"17":3000,"37":1843000,"14":451000,"38":826000}','{"=DrawFrames 1002":647000,"39":[371000,1000,2231000,2000,549000]}',16638000);
INSERT INTO trace_frame_records VALUES(16777224,57836000,44561000,51954533,23504000,1,1,'cpu_wait',4957000,35145000,586000,0,0,NULL,4493000,0,0,0,0,NULL,'{"=Choreographer#doFrame 1004":4000,"33":[284000,35096000,322000,688000],"17":3000,"37":2698000,"14":641000,"38":952000}','{"=DrawFrames 1004":741000,"39":[562000,1000,2729000,2000,458000]}',-6838000);
INSERT INTO trace_frame_records VALUES(16777225,98565000,8119000,22909533,30901000,1,1,'buffer_wait',4262000,63000,464000,0,0,NULL,3807000,0,0,0,0,NULL,'{"=Choreographer#doFrame 1006":4000,"33":[332000,2000,375000,604000],"17":3000,"37":2072000,"14":530000,"38":867000}','{"=DrawFrames 1006":673000,"39":[408000,1000,2156000,2000,567000]}',-14235000);
INSERT INTO trace_frame_records VALUES(16777226,184360000,35209000,19132533,34000,1,1,'cpu_wait',4376000,27095000,610000,0,0,NULL,3689000,0,0,0,0,NULL,'{"=Choreographer#doFrame 1018":4000,"33":[358000,26737000,541000,898000],"17":3000,"37":1989000,"14":633000,"38":918000}','{"=DrawFrames 1018":676000,"39":[535000,1000,2106000,2000,369000]}',16632000);
INSERT INTO trace_frame_records VALUES(16777227,216478000,7794000,7169533,15486000,1,1,'buffer_wait',3800000,58000,631000,0,0,NULL,3735000,197000,0,0,0,NULL,'{"=Choreographer#doFrame 1020":4000,"33":[353000,2000,264000,611000],"17":3000,"37":1796000,"14":692000,"38":764000}','{"=DrawFrames 1020":483000,"39":[563000,1000,2342000,2000,541000]}',NULL);
INSERT INTO trace_frame_records VALUES(33554432,1022000,9585000,NULL,22000,0,0,NULL,4405000,307000,588000,0,0,NULL,4926000,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO trace_frame_records VALUES(33554433,58518000,7271000,NULL,16000,0,0,NULL,3783000,40000,551000,0,0,NULL,3451000,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO trace_frame_records VALUES(33554434,67693000,8643000,NULL,29000,0,0,NULL,4546000,77000,637000,0,0,NULL,4023000,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO trace_frame_records VALUES(33554435,84400000,7484000,NULL,70000,0,0,NULL,4175000,38000,570000,0,0,NULL,3284000,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO trace_frame_records VALUES(33554436,140708000,8493000,NULL,70000,0,0,NULL,4361000,64000,763000,0,0,NULL,4085000,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO trace_frame_records VALUES(33554437,151009000,9469000,NULL,15000,0,0,NULL,5130000,139000,625000,0,0,NULL,4201000,20000,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO trace_frame_records VALUES(33554438,167693000,9807000,NULL,33000,0,0,NULL,5441000,74000,569000,0,0,NULL,4090000,249000,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO trace_frame_records VALUES(33554439,210647000,9783000,NULL,24000,0,0,NULL,5062000,146000,753000,0,0,NULL,4395000,193000,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO trace_frame_records VALUES(33554440,217709000,8166000,NULL,51000,0,0,NULL,4436000,133000,502000,0,0,NULL,3619000,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO trace_frame_records VALUES(33554441,17694000,44156000,NULL,28000,1,1,'binding',4352000,370000,36086000,0,0,NULL,3853000,98000,0,0,0,NULL,'{"16":4000,"34":[324000,3000,316000,827000,35540000],"15":3000,"39":2082000,"13":625000,"40":1084000}','{"41":[638000,562000,1000,2222000,2000,526000]}',16666666);
INSERT INTO trace_frame_records VALUES(33554442,101019000,43358000,NULL,23000,1,1,'binding',4298000,238000,35083000,0,0,NULL,4183000,219000,0,0,0,NULL,'{"16":4000,"34":[543000,3000,306000,740000,34472000],"15":3000,"39":1984000,"13":679000,"40":885000}','{"41":[1094000,641000,1000,2155000,2000,509000]}',16666666);
INSERT INTO trace_frame_records VALUES(33554443,184357000,30194000,NULL,31000,1,1,'binding',3863000,75000,22328000,0,0,NULL,4608000,0,0,0,0,NULL,'{"16":4000,"34":[381000,3000,291000,731000,21675000],"15":3000,"39":1678000,"13":733000,"40":767000}','{"41":[950000,622000,1000,2440000,2000,593000]}',16666666);
CREATE TABLE anatomy_bar_records (
	id INTEGER PRIMARY KEY,
	frame_number INTEGER NOT NULL,
	thread INTEGER NOT NULL,
	start_ns INTEGER NOT NULL,     -- after the frame's start
	duration_ns INTEGER NOT NULL,
	name TEXT,                     -- NULL for a state
	depth INTEGER NOT NULL,
	cause TEXT,
	state INTEGER NOT NULL,
	core INTEGER,
	is_little INTEGER NOT NULL
);
INSERT INTO anatomy_bar_records VALUES(16777216,7,0,0,40095000,'Choreographer#doFrame 1002',0,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777217,7,0,1000,324000,'input',1,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777218,7,0,326000,36644000,'animation',1,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777219,7,0,327000,1143000,'RV OnBindView',2,'binding',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777220,7,0,642000,827000,'PriceFormatter.format',3,'binding',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777221,7,0,36971000,3123000,'traversal',1,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777222,7,0,36972000,1843000,'layout',2,'layout',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777223,7,0,38816000,1277000,'draw',2,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777224,7,0,38817000,826000,'Record View#draw()',3,'recording',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777225,7,0,40142000,3318000,'Choreographer#doFrame 1004',0,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777226,7,0,40143000,284000,'input',1,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777227,7,0,40428000,3032000,'animation',1,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777228,7,0,40429000,1010000,'RV OnBindView',2,'binding',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777229,7,0,40750000,688000,'PriceFormatter.format',3,'binding',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777230,7,0,-1000,1327000,NULL,0,NULL,1,4,0);
INSERT INTO anatomy_bar_records VALUES(16777231,7,0,1326000,142000,NULL,0,NULL,2,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777232,7,0,1471000,35498000,NULL,0,NULL,2,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777233,7,0,36969000,2675000,NULL,0,NULL,1,4,0);
INSERT INTO anatomy_bar_records VALUES(16777234,7,0,39644000,389000,NULL,0,NULL,3,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777235,7,0,40141000,1299000,NULL,0,NULL,1,4,0);
INSERT INTO anatomy_bar_records VALUES(16777236,7,0,41440000,2020000,NULL,0,NULL,2,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777237,7,1,39659000,3801000,'DrawFrames 1002',0,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777238,7,1,39660000,371000,'prepareTree',1,'drawing',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777239,7,1,40034000,2231000,'flush commands',1,'drawing',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777240,7,1,42266000,551000,'eglSwapBuffersWithDamageKHR',1,'buffer_wait',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777241,7,1,42267000,549000,'queueBuffer',2,'buffer_wait',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777242,7,1,-28000,39673000,NULL,0,NULL,3,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777243,7,1,39658000,3059000,NULL,0,NULL,1,5,0);
INSERT INTO anatomy_bar_records VALUES(16777244,7,1,42815000,645000,NULL,0,NULL,1,5,0);
INSERT INTO anatomy_bar_records VALUES(16777245,8,0,-23504000,23457000,'Choreographer#doFrame 1002',0,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777246,8,0,-23504000,20332000,'animation',1,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777247,8,0,-3171000,3123000,'traversal',1,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777248,8,0,-3170000,1843000,'layout',2,'layout',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777249,8,0,-1326000,1277000,'draw',2,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777250,8,0,-1325000,826000,'Record View#draw()',3,'recording',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777251,8,0,0,40688000,'Choreographer#doFrame 1004',0,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777252,8,0,1000,284000,'input',1,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777253,8,0,286000,36106000,'animation',1,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777254,8,0,287000,1010000,'RV OnBindView',2,'binding',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777255,8,0,608000,688000,'PriceFormatter.format',3,'binding',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777256,8,0,36393000,4294000,'traversal',1,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777257,8,0,36394000,2698000,'layout',2,'layout',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777258,8,0,39093000,1593000,'draw',2,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777259,8,0,39094000,952000,'Record View#draw()',3,'recording',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777260,8,0,40729000,3832000,'Choreographer#doFrame 1006',0,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777261,8,0,40730000,332000,'input',1,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777262,8,0,41063000,981000,'animation',1,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777263,8,0,41064000,979000,'RV OnBindView',2,'binding',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777264,8,0,41438000,604000,'PriceFormatter.format',3,'binding',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777265,8,0,42045000,2516000,'traversal',1,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777266,8,0,42046000,2072000,'layout',2,'layout',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777267,8,0,44119000,442000,'draw',2,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777268,8,0,44120000,441000,'Record View#draw()',3,'recording',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777269,8,0,-23504000,20331000,NULL,0,NULL,2,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777270,8,0,-3173000,2675000,NULL,0,NULL,1,4,0);
INSERT INTO anatomy_bar_records VALUES(16777271,8,0,-498000,389000,NULL,0,NULL,3,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777272,8,0,-1000,1299000,NULL,0,NULL,1,4,0);
INSERT INTO anatomy_bar_records VALUES(16777273,8,0,1298000,35093000,NULL,0,NULL,2,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777274,8,0,36391000,3656000,NULL,0,NULL,1,4,0);
INSERT INTO anatomy_bar_records VALUES(16777275,8,0,40047000,586000,NULL,0,NULL,3,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777276,8,0,40728000,3833000,NULL,0,NULL,1,4,0);
INSERT INTO anatomy_bar_records VALUES(16777277,8,1,-483000,3801000,'DrawFrames 1002',0,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777278,8,1,-482000,371000,'prepareTree',1,'drawing',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777279,8,1,-108000,2231000,'flush commands',1,'drawing',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777280,8,1,2124000,551000,'eglSwapBuffersWithDamageKHR',1,'buffer_wait',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777281,8,1,2125000,549000,'queueBuffer',2,'buffer_wait',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777282,8,1,40068000,4493000,'DrawFrames 1004',0,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777283,8,1,40069000,562000,'prepareTree',1,'drawing',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777284,8,1,40634000,2729000,'flush commands',1,'drawing',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777285,8,1,43364000,460000,'eglSwapBuffersWithDamageKHR',1,'buffer_wait',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777286,8,1,43365000,458000,'queueBuffer',2,'buffer_wait',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777287,8,1,-23504000,23007000,NULL,0,NULL,3,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777288,8,1,-484000,3059000,NULL,0,NULL,1,5,0);
INSERT INTO anatomy_bar_records VALUES(16777289,8,1,2673000,646000,NULL,0,NULL,1,5,0);
INSERT INTO anatomy_bar_records VALUES(16777290,8,1,3319000,36729000,NULL,0,NULL,3,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777291,8,1,40067000,4494000,NULL,0,NULL,1,5,0);
INSERT INTO anatomy_bar_records VALUES(16777292,9,0,-30901000,30860000,'Choreographer#doFrame 1004',0,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777293,9,0,-30901000,26564000,'animation',1,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777294,9,0,-4336000,4294000,'traversal',1,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777295,9,0,-4335000,2698000,'layout',2,'layout',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777296,9,0,-1636000,1593000,'draw',2,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777297,9,0,-1635000,952000,'Record View#draw()',3,'recording',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777298,9,0,0,4789000,'Choreographer#doFrame 1006',0,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777299,9,0,1000,332000,'input',1,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777300,9,0,334000,981000,'animation',1,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777301,9,0,335000,979000,'RV OnBindView',2,'binding',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777302,9,0,709000,604000,'PriceFormatter.format',3,'binding',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777303,9,0,1316000,3472000,'traversal',1,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777304,9,0,1317000,2072000,'layout',2,'layout',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777305,9,0,3390000,1397000,'draw',2,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777306,9,0,3391000,867000,'Record View#draw()',3,'recording',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777307,9,0,4861000,3258000,'Choreographer#doFrame 1008',0,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777308,9,0,4862000,390000,'input',1,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777309,9,0,5253000,1145000,'animation',1,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777310,9,0,5254000,1143000,'RV OnBindView',2,'binding',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777311,9,0,5696000,700000,'PriceFormatter.format',3,'binding',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777312,9,0,6399000,1720000,'traversal',1,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777313,9,0,6400000,1719000,'layout',2,'layout',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777314,9,0,-30901000,26563000,NULL,0,NULL,2,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777315,9,0,-4338000,3656000,NULL,0,NULL,1,4,0);
INSERT INTO anatomy_bar_records VALUES(16777316,9,0,-682000,586000,NULL,0,NULL,3,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777317,9,0,-1000,4260000,NULL,0,NULL,1,4,0);
INSERT INTO anatomy_bar_records VALUES(16777318,9,0,4259000,464000,NULL,0,NULL,3,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777319,9,0,4860000,3259000,NULL,0,NULL,1,4,0);
INSERT INTO anatomy_bar_records VALUES(16777320,9,1,-661000,4493000,'DrawFrames 1004',0,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777321,9,1,-660000,562000,'prepareTree',1,'drawing',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777322,9,1,-95000,2729000,'flush commands',1,'drawing',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777323,9,1,2635000,460000,'eglSwapBuffersWithDamageKHR',1,'buffer_wait',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777324,9,1,2636000,458000,'queueBuffer',2,'buffer_wait',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777325,9,1,4312000,3807000,'DrawFrames 1006',0,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777326,9,1,4313000,408000,'prepareTree',1,'drawing',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777327,9,1,4724000,2156000,'flush commands',1,'drawing',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777328,9,1,6881000,569000,'eglSwapBuffersWithDamageKHR',1,'buffer_wait',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777329,9,1,6882000,567000,'queueBuffer',2,'buffer_wait',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777330,9,1,-30901000,30220000,NULL,0,NULL,3,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777331,9,1,-662000,4495000,NULL,0,NULL,1,5,0);
INSERT INTO anatomy_bar_records VALUES(16777332,9,1,3833000,427000,NULL,0,NULL,3,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777333,9,1,4311000,3808000,NULL,0,NULL,1,1,1);
INSERT INTO anatomy_bar_records VALUES(16777334,10,0,0,32081000,'Choreographer#doFrame 1018',0,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777335,10,0,1000,358000,'input',1,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777336,10,0,360000,28176000,'animation',1,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777337,10,0,361000,1439000,'RV OnBindView',2,'binding',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777338,10,0,901000,898000,'PriceFormatter.format',3,'binding',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777339,10,0,28537000,3543000,'traversal',1,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777340,10,0,28538000,1989000,'layout',2,'layout',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777341,10,0,30528000,1551000,'draw',2,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777342,10,0,30529000,918000,'Record View#draw()',3,'recording',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777343,10,0,32118000,3091000,'Choreographer#doFrame 1020',0,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777344,10,0,32119000,353000,'input',1,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777345,10,0,32473000,877000,'animation',1,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777346,10,0,32474000,875000,'RV OnBindView',2,'binding',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777347,10,0,32737000,611000,'PriceFormatter.format',3,'binding',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777348,10,0,33351000,1858000,'traversal',1,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777349,10,0,33352000,1796000,'layout',2,'layout',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777350,10,0,-1000,784000,NULL,0,NULL,1,4,0);
INSERT INTO anatomy_bar_records VALUES(16777351,10,0,783000,117000,NULL,0,NULL,2,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777352,10,0,900000,674000,NULL,0,NULL,1,4,0);
INSERT INTO anatomy_bar_records VALUES(16777353,10,0,1574000,224000,NULL,0,NULL,2,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777354,10,0,1801000,26734000,NULL,0,NULL,2,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777355,10,0,28535000,2913000,NULL,0,NULL,1,4,0);
INSERT INTO anatomy_bar_records VALUES(16777356,10,0,31448000,610000,NULL,0,NULL,3,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777357,10,0,32117000,3092000,NULL,0,NULL,1,0,1);
INSERT INTO anatomy_bar_records VALUES(16777358,10,1,31520000,3689000,'DrawFrames 1018',0,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777359,10,1,31521000,535000,'prepareTree',1,'drawing',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777360,10,1,32059000,2106000,'flush commands',1,'drawing',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777361,10,1,34166000,371000,'eglSwapBuffersWithDamageKHR',1,'buffer_wait',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777362,10,1,34167000,369000,'queueBuffer',2,'buffer_wait',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777363,10,1,-34000,31483000,NULL,0,NULL,3,NULL,0);
INSERT INTO anatomy_bar_records VALUES(16777364,10,1,31519000,3690000,NULL,0,NULL,1,5,0);
INSERT INTO anatomy_bar_records VALUES(33554432,9,0,0,40808000,'Choreographer#doFrame',0,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554433,9,0,1000,324000,'input',1,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554434,9,0,326000,36686000,'animation',1,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554435,9,0,327000,1143000,'RV OnBindView',2,'binding',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554436,9,0,642000,827000,'PriceFormatter.format',3,'binding',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554437,9,0,1471000,35540000,'obtainView',2,'binding',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554438,9,0,37013000,3794000,'traversal',1,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554439,9,0,37014000,2082000,'layout',2,'layout',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554440,9,0,39097000,1709000,'draw',2,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554441,9,0,39098000,1084000,'Record View#draw()',3,'recording',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554442,9,0,40824000,3332000,'Choreographer#doFrame',0,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554443,9,0,40825000,295000,'input',1,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554444,9,0,41121000,914000,'animation',1,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554445,9,0,41122000,912000,'RV OnBindView',2,'binding',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554446,9,0,41438000,595000,'PriceFormatter.format',3,'binding',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554447,9,0,42036000,2120000,'traversal',1,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554448,9,0,42037000,1795000,'layout',2,'layout',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554449,9,0,43833000,323000,'draw',2,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554450,9,0,43834000,322000,'Record View#draw()',3,'recording',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554451,9,0,-1000,1327000,NULL,0,NULL,1,4,0);
INSERT INTO anatomy_bar_records VALUES(33554452,9,0,1326000,142000,NULL,0,NULL,2,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554453,9,0,1472000,35499000,NULL,0,NULL,3,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554454,9,0,37010000,3017000,NULL,0,NULL,1,4,0);
INSERT INTO anatomy_bar_records VALUES(33554455,9,0,40027000,154000,NULL,0,NULL,2,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554456,9,0,40183000,587000,NULL,0,NULL,3,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554457,9,0,40823000,3333000,NULL,0,NULL,1,4,0);
INSERT INTO anatomy_bar_records VALUES(33554458,9,1,40205000,3951000,'DrawFrame',0,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554459,9,1,40206000,562000,'prepareTree',1,'drawing',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554460,9,1,40771000,2222000,'flush commands',1,'drawing',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554461,9,1,42994000,528000,'eglSwapBuffersWithDamageKHR',1,'buffer_wait',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554462,9,1,42995000,526000,'queueBuffer',2,'buffer_wait',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554463,9,1,-28000,40212000,NULL,0,NULL,3,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554464,9,1,40204000,2690000,NULL,0,NULL,1,5,0);
INSERT INTO anatomy_bar_records VALUES(33554465,9,1,42992000,1164000,NULL,0,NULL,1,5,0);
INSERT INTO anatomy_bar_records VALUES(33554466,10,0,0,39619000,'Choreographer#doFrame',0,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554467,10,0,1000,543000,'input',1,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554468,10,0,545000,35521000,'animation',1,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554469,10,0,546000,1046000,'RV OnBindView',2,'binding',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554470,10,0,851000,740000,'PriceFormatter.format',3,'binding',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554471,10,0,1593000,34472000,'obtainView',2,'binding',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554472,10,0,36067000,3551000,'traversal',1,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554473,10,0,36068000,1984000,'layout',2,'layout',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554474,10,0,38053000,1564000,'draw',2,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554475,10,0,38054000,885000,'Record View#draw()',3,'recording',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554476,10,0,39689000,3669000,'Choreographer#doFrame',0,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554477,10,0,39690000,345000,'input',1,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554478,10,0,40036000,1170000,'animation',1,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554479,10,0,40037000,1168000,'RV OnBindView',2,'binding',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554480,10,0,40337000,867000,'PriceFormatter.format',3,'binding',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554481,10,0,41207000,2151000,'traversal',1,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554482,10,0,41208000,2082000,'layout',2,'layout',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554483,10,0,-1000,369000,NULL,0,NULL,1,0,1);
INSERT INTO anatomy_bar_records VALUES(33554484,10,0,368000,175000,NULL,0,NULL,2,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554485,10,0,543000,1051000,NULL,0,NULL,1,0,1);
INSERT INTO anatomy_bar_records VALUES(33554486,10,0,1594000,34423000,NULL,0,NULL,3,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554487,10,0,36064000,2876000,NULL,0,NULL,1,0,1);
INSERT INTO anatomy_bar_records VALUES(33554488,10,0,38940000,660000,NULL,0,NULL,3,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554489,10,0,39688000,3670000,NULL,0,NULL,1,4,0);
INSERT INTO anatomy_bar_records VALUES(33554490,10,1,38956000,4402000,'DrawFrame',0,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554491,10,1,38957000,641000,'prepareTree',1,'drawing',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554492,10,1,39601000,2155000,'flush commands',1,'drawing',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554493,10,1,41757000,511000,'eglSwapBuffersWithDamageKHR',1,'buffer_wait',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554494,10,1,41758000,509000,'queueBuffer',2,'buffer_wait',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554495,10,1,-23000,38964000,NULL,0,NULL,3,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554496,10,1,38955000,4183000,NULL,0,NULL,1,5,0);
INSERT INTO anatomy_bar_records VALUES(33554497,10,1,43138000,219000,NULL,0,NULL,2,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554498,11,0,0,26266000,'Choreographer#doFrame',0,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554499,11,0,1000,381000,'input',1,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554500,11,0,383000,22700000,'animation',1,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554501,11,0,384000,1022000,'RV OnBindView',2,'binding',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554502,11,0,674000,731000,'PriceFormatter.format',3,'binding',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554503,11,0,1407000,21675000,'obtainView',2,'binding',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554504,11,0,23084000,3181000,'traversal',1,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554505,11,0,23085000,1678000,'layout',2,'layout',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554506,11,0,24764000,1500000,'draw',2,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554507,11,0,24765000,767000,'Record View#draw()',3,'recording',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554508,11,0,26290000,3904000,'Choreographer#doFrame',0,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554509,11,0,26291000,365000,'input',1,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554510,11,0,26657000,1296000,'animation',1,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554511,11,0,26658000,1294000,'RV OnBindView',2,'binding',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554512,11,0,27219000,732000,'PriceFormatter.format',3,'binding',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554513,11,0,27954000,2240000,'traversal',1,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554514,11,0,27955000,2239000,'layout',2,'layout',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554515,11,0,-1000,1409000,NULL,0,NULL,1,4,0);
INSERT INTO anatomy_bar_records VALUES(33554516,11,0,1408000,21650000,NULL,0,NULL,3,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554517,11,0,23081000,2452000,NULL,0,NULL,1,4,0);
INSERT INTO anatomy_bar_records VALUES(33554518,11,0,25533000,678000,NULL,0,NULL,3,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554519,11,0,26289000,833000,NULL,0,NULL,1,4,0);
INSERT INTO anatomy_bar_records VALUES(33554520,11,0,27122000,96000,NULL,0,NULL,2,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554521,11,0,27218000,2976000,NULL,0,NULL,1,4,0);
INSERT INTO anatomy_bar_records VALUES(33554522,11,1,25586000,4608000,'DrawFrame',0,NULL,0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554523,11,1,25587000,622000,'prepareTree',1,'drawing',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554524,11,1,26212000,2440000,'flush commands',1,'drawing',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554525,11,1,28653000,595000,'eglSwapBuffersWithDamageKHR',1,'buffer_wait',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554526,11,1,28654000,593000,'queueBuffer',2,'buffer_wait',0,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554527,11,1,-31000,25565000,NULL,0,NULL,3,NULL,0);
INSERT INTO anatomy_bar_records VALUES(33554528,11,1,25585000,4609000,NULL,0,NULL,1,5,0);
CREATE TABLE report_records (
	run_id INTEGER PRIMARY KEY,
	checksum INTEGER NOT NULL,  -- of the packed bytes, the build that packed them, and the run's name and root
	packed BLOB NOT NULL
);
CREATE INDEX cpu_snapshot_records_by_origin ON cpu_snapshot_records (origin_id);
CREATE INDEX cpu_recording_records_by_folder ON cpu_recording_records (run_id, folder, source, device, scenario, iteration);
CREATE INDEX run_records_by_import ON run_records (import_number);
CREATE INDEX file_records_by_location ON file_records (run_id, location);
CREATE INDEX origin_records_by_file ON origin_records (file_id);
CREATE INDEX diagnostic_records_by_file ON diagnostic_records (file_id);
CREATE UNIQUE INDEX track_records_by_identity ON track_records (run_id, identity);
CREATE INDEX table_records_by_time ON table_records (track_id, time_ns);
CREATE INDEX table_records_by_origin ON table_records (origin_id);
CREATE INDEX table_records_with_losses ON table_records (lost_frames) WHERE lost_frames > 0;
CREATE UNIQUE INDEX chunk_records_by_key ON chunk_records (track_id, first_order, first_tiebreak);
CREATE INDEX measurement_records_by_origin ON measurement_records (origin_id);
CREATE INDEX summary_records_by_origin ON summary_records (origin_id);
CREATE INDEX summary_records_by_period ON summary_records (period, rank_major, rank_minor);
CREATE INDEX event_records_by_origin ON event_records (origin_id);
CREATE INDEX counted_event_records_by_origin ON counted_event_records (origin_id);
CREATE INDEX trace_process_records_by_origin ON trace_process_records (origin_id);
CREATE VIEW cpu_sample_places AS
SELECT s.*, u.name AS run, r.device, r.scenario, r.iteration, r.source, r.cores,
	coalesce(nullif(substr(r.location, length(u.root) + 1), ''), '.') AS recording,
	(SELECT path FROM origin_places WHERE id = s.origin_id) AS path,
	CASE WHEN flags & 1 THEN 'repeated' WHEN flags & 2 THEN 'broken' WHEN flags & 128 THEN 'false total'
		WHEN flags & 4 THEN 'restart'
		WHEN flags & 8 THEN 'cores changed' WHEN flags & 16 THEN 'stale' WHEN flags & 32 THEN 'brief' END AS mark
FROM cpu_recording_records r JOIN run_records u ON u.id = r.run_id JOIN cpu_sample_records s ON s.recording_id = r.id;
CREATE VIEW cpu_samples AS
SELECT run, device, scenario, iteration, recording, s.source, s.sample, time_ns, clock, nullif(core, -1) AS core,
	busy_pct, iowait_pct, freq_khz, limit_khz, span_ns, mark, s.cores,
	CASE core WHEN -1 THEN busy_pct * speed_pct / 100 END AS normalised_pct,
	CASE core WHEN -1 THEN load_average END AS load_average,
	json_extract(stat, stat_key || '[0]') AS user_ticks,
	json_extract(stat, stat_key || '[1]') AS nice_ticks,
	json_extract(stat, stat_key || '[2]') AS system_ticks,
	json_extract(stat, stat_key || '[3]') AS idle_ticks,
	json_extract(stat, stat_key || '[4]') AS iowait_ticks,
	json_extract(stat, stat_key || '[5]') AS irq_ticks,
	json_extract(stat, stat_key || '[6]') AS softirq_ticks,
	json_extract(stat, stat_key || '[7]') AS steal_ticks,
	path, s.line
FROM cpu_sample_places s LEFT JOIN cpu_snapshot_records n ON n.id = s.snapshot_id
	JOIN (SELECT *, CASE core WHEN -1 THEN '$.cpu' ELSE '$.cpu' || core END AS stat_key FROM cpu_core_records)
	USING (recording_id, sample);
CREATE VIEW task_samples AS
SELECT run, device, scenario, iteration, recording, source, s.sample, time_ns, clock, pid, tid,
	coalesce(w.name, t.first_name) AS name, ticks, printed_pct, core_pct, machine_pct, process, is_thread,
	start_ticks, coalesce(mark, CASE WHEN is_suspect THEN 'suspect' END) AS mark
FROM cpu_sample_places s JOIN cpu_task_row_records w USING (recording_id, sample)
	JOIN cpu_task_records t USING (recording_id, task);
CREATE VIEW file_places AS
SELECT f.id, f.run_id, r.name AS run, f.device, f.scenario, f.iteration,
	substr(f.location, length(r.root) + 1) AS path, f.location, f.format, f.size_bytes, f.since_first_dump
FROM file_records f JOIN run_records r ON r.id = f.run_id;
CREATE VIEW origin_places AS
SELECT o.id, o.file_id, f.run_id, f.run, f.device, o.scenario, o.iteration, f.path, f.since_first_dump
FROM origin_records o JOIN file_places f ON f.id = o.file_id;
CREATE VIEW runs AS
SELECT name AS run, origin, time_unix_ms, notes FROM run_records;
CREATE VIEW files AS
SELECT run, device, scenario, iteration, path, format, size_bytes,
	(SELECT CAST(value AS INTEGER) FROM fact_records WHERE file_id = f.id AND key = 'android_sdk') AS android_sdk,
	(SELECT value FROM fact_records WHERE file_id = f.id AND key = 'fingerprint') AS fingerprint,
	(SELECT value FROM fact_records WHERE file_id = f.id AND key = 'device_model') AS device_model
FROM file_places f WHERE format IS NOT NULL;
CREATE VIEW chunk_places AS
SELECT r.name AS run, o.device, o.scenario, o.iteration, o.path, t.line, k.kind,
	k.package, k.process, k.pid, k.window_name, k.window_id,
	c.first_row_id, c.first_row_id + c.row_count - 1 AS last_row_id
FROM track_records k CROSS JOIN run_records r ON r.id = k.run_id CROSS JOIN chunk_records c ON c.track_id = k.id
	CROSS JOIN table_records t ON t.id = c.table_id CROSS JOIN origin_places o ON o.id = t.origin_id;
CREATE VIEW frames AS
SELECT t.run, t.device, t.scenario, t.iteration, t.path, t.line + f.line_offset AS line, 'framestats' AS source,
	t.package, t.process, t.pid, t.window_name, t.window_id, f.sync_start + f.intended_vsync AS start_ns,
	f.duration_ns, f.verdict <= 1 AS counted, CASE WHEN f.verdict <= 1 THEN f.verdict END AS janky,
	f.flags, f.frame_timeline_vsync_id, f.sync_start + f.intended_vsync AS intended_vsync,
	f.sync_start + f.vsync AS vsync, f.oldest_input_event, f.newest_input_event, f.input_event_id,
	f.sync_start + f.handle_input_start AS handle_input_start,
	f.sync_start + f.animation_start AS animation_start,
	f.sync_start + f.perform_traversals_start AS perform_traversals_start,
	f.sync_start + f.draw_start AS draw_start, f.sync_start + f.frame_deadline AS frame_deadline,
	f.sync_start + f.frame_start_time AS frame_start_time, f.frame_interval, f.workload_target,
	f.sync_start + f.animation_time AS animation_time, f.animation_counter,
	f.sync_start + f.sync_queued AS sync_queued, f.sync_start,
	f.sync_start + f.issue_draw_commands_start AS issue_draw_commands_start,
	f.sync_start + f.swap_buffers AS swap_buffers, f.sync_start + f.frame_completed AS frame_completed,
	f.dequeue_buffer_duration, f.queue_buffer_duration, f.sync_start + f.gpu_completed AS gpu_completed,
	f.sync_start + f.swap_buffers_completed AS swap_buffers_completed, f.display_present_time,
	f.sync_start + f.command_submission_completed AS command_submission_completed,
	NULL AS draw_ns, NULL AS prepare_ns, NULL AS process_ns, NULL AS execute_ns,
	CASE WHEN f.verdict <= 1 THEN f.frame_completed - f.frame_deadline END AS overrun_ns,
	NULL AS jank_type, NULL AS present_type, NULL AS is_buffer, NULL AS trace_time_ns,
	NULL AS desired_present_time, NULL AS frame_ready_time
FROM chunk_places t CROSS JOIN framestats_rows f ON kind = 'framestats' AND id BETWEEN first_row_id AND last_row_id
UNION ALL
SELECT f.run, f.device, f.scenario, f.iteration, f.path, f.table_line + f.line_offset, f.source,
	f.package, f.process, f.pid, f.window_name, f.window_id, f.start_ns, f.duration_ns, f.verdict <= 1, f.janky,
	NULL, f.vsync_id, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, f.deadline, NULL, f.period_ns,
	NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, f.present_time, NULL,
	f.draw_ns, f.prepare_ns, f.process_ns, f.execute_ns, f.overrun_ns,
	f.jank_type, f.present_type, f.is_buffer, f.trace_time_ns, f.desired_present_time, f.frame_ready_time
FROM other_frames f;
CREATE VIEW all_diagnostics AS
SELECT file_id, line, severity, topic, message FROM diagnostic_records
UNION ALL
SELECT o.file_id, t.line, 'warning', 0,
	printf('polled too slowly: %,d %s counted since the dump before but overwritten; a dump keeps %d rows',
		t.lost_frames, CASE t.lost_frames WHEN 1 THEN 'frame was' ELSE 'frames were' END, t.row_count)
FROM table_records t JOIN origin_records o ON o.id = t.origin_id WHERE t.lost_frames > 0;
CREATE VIEW diagnostics AS
SELECT f.run, f.device, f.scenario, f.iteration, f.path, d.line, d.severity, d.message
FROM all_diagnostics d JOIN file_places f ON f.id = d.file_id;
CREATE VIEW measurements AS
SELECT o.run, o.device, o.scenario, o.iteration, o.path, m.package, m.name, m.value, m.unit
FROM measurement_records m JOIN origin_places o ON o.id = m.origin_id;
CREATE VIEW buckets AS
SELECT s.id AS summary_id, 'frame' AS kind, CAST(b.key AS INTEGER) AS label_ms, b.value AS frames
FROM summary_records s, json_each(s.histogram) b
UNION ALL
SELECT s.id, 'gpu', CAST(b.key AS INTEGER), b.value FROM summary_records s, json_each(s.gpu_histogram) b
UNION ALL
SELECT s.id, 'present', CAST(b.key AS INTEGER), b.value FROM summary_records s, json_each(s.present_histogram) b;
CREATE VIEW events AS
SELECT o.run, o.device, o.scenario, o.iteration, o.path, e.line, e.kind, e.source, e.package, e.process, e.pid, e.tid,
	CASE e.axis WHEN 0 THEN
		substr(strftime('%Y-%m-%d %H:%M:%f', e.moment / 1000.0, 'unixepoch'), CASE WHEN e.has_year THEN 1 ELSE 6 END)
	END AS local_time,
	e.time_unix_ms, e.start_ns, CASE WHEN e.start_ns NOTNULL THEN e.is_start_approximate END AS start_is_approximate,
	e.duration_ns, e.name, e.value, e.unit, ifnull(e.details, '{}') AS details
FROM counted_event_records e JOIN origin_places o ON o.id = e.origin_id WHERE NOT e.is_context;
CREATE VIEW other_frames (
	run, device, scenario, iteration, path, table_line, source, package, process, pid, window_name, window_id,
	first_row_id, last_row_id, line_offset, verdict, duration_ns, janky, start_ns, overrun_ns,
	draw_ns, prepare_ns, process_ns, execute_ns,
	present_time, period_ns, desired_present_time, frame_ready_time,
	vsync_id, deadline, jank_type, present_type, is_buffer, trace_time_ns
) AS
SELECT t.*, line_offset, verdict, duration_ns, verdict, NULL, NULL,
	draw_ns, prepare_ns, process_ns, execute_ns,
	NULL, NULL, NULL, NULL,
	NULL, NULL, NULL, NULL, NULL, NULL
FROM chunk_places t CROSS JOIN stage_table_rows ON kind = 'stage-table' AND id BETWEEN first_row_id AND last_row_id
UNION ALL
SELECT t.*, line_offset, verdict, duration_ns, overrun_ns > 0, NULL, overrun_ns,
	NULL, NULL, NULL, NULL,
	NULL, NULL, NULL, NULL,
	NULL, NULL, NULL, NULL, NULL, NULL
FROM chunk_places t CROSS JOIN macrobenchmark_rows ON kind = 'macrobenchmark' AND id BETWEEN first_row_id AND last_row_id
UNION ALL
SELECT t.*, line_offset, verdict, duration_ns, NULL, present_time, NULL,
	NULL, NULL, NULL, NULL,
	present_time, period_ns, present_time + desired_present_time, present_time + frame_ready_time,
	NULL, NULL, NULL, NULL, NULL, NULL
FROM chunk_places t CROSS JOIN sf_latency_rows ON kind = 'sf-latency' AND id BETWEEN first_row_id AND last_row_id
UNION ALL
SELECT t.*, line_offset, verdict, duration_ns, CASE WHEN verdict <= 1 THEN verdict END,
	packet_time + start_time, CASE WHEN verdict <= 1 THEN end_time - deadline END,
	NULL, NULL, NULL, NULL,
	packet_time + present_time, NULL, NULL, NULL,
	token, packet_time + deadline, jank_type, present_type, is_buffer, packet_time + boot_time
FROM chunk_places t CROSS JOIN perfetto_rows ON kind = 'perfetto' AND id BETWEEN first_row_id AND last_row_id
UNION ALL
SELECT t.*, line_offset, verdict, duration_ns, verdict, trace_time + start_time, NULL,
	NULL, NULL, NULL, NULL,
	NULL, period_ns, NULL, NULL,
	NULL, NULL, NULL, NULL, NULL, trace_time
FROM chunk_places t CROSS JOIN atrace_rows ON kind = 'atrace' AND id BETWEEN first_row_id AND last_row_id;
CREATE VIEW trace_process_places AS
SELECT p.*, o.run_id, o.run, o.device, o.scenario, o.iteration, o.path,
	p.id << 24 AS first_id, (p.id << 24) + 16777215 AS last_id
FROM trace_process_records p JOIN origin_places o ON o.id = p.origin_id;
CREATE VIEW superseded_summaries AS
SELECT id FROM (
	SELECT s.id, row_number() OVER (
		PARTITION BY s.period, o.run_id, o.device ORDER BY s.rank_major DESC, s.rank_minor DESC, s.id DESC
	) AS place
	FROM summary_records s JOIN origin_places o ON o.id = s.origin_id
) WHERE place > 1;
CREATE VIEW summaries AS
SELECT s.id, o.run, o.device, o.scenario, o.iteration, o.path, s.line, s.source,
	s.id IN superseded_summaries AS superseded,
	s.package, s.process, s.pid, s.window_name, s.window_id, s.version_code, s.uptime_ms, s.stats_since_ns,
	s.start_unix_ms, s.end_unix_ms, s.total_frames, s.janky_frames, s.janky_frames_legacy,
	s.p50_ms, s.p90_ms, s.p95_ms, s.p99_ms, s.missed_vsync, s.high_input_latency, s.slow_ui_thread,
	s.slow_bitmap_upload, s.slow_issue_draw, s.missed_deadline, s.missed_deadline_legacy,
	s.timeline_frames, s.app_janky_frames, s.system_janky_frames, s.dropped_frames,
	s.late_acquire_frames, s.bad_desired_present_frames, s.buffer_stuffing, s.app_deadline_missed,
	s.app_resynced_jitter, s.unknown_jank, s.sf_cpu_deadline_missed, s.sf_gpu_deadline_missed,
	s.sf_scheduling, s.display_hal, s.prediction_error
FROM summary_records s JOIN origin_places o ON o.id = s.origin_id;
CREATE VIEW overlapping_trace_processes AS
SELECT * FROM (
	SELECT *, trace_start_ns <= max(trace_end_ns) OVER (by_start ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)
		OR trace_end_ns >= lead(trace_start_ns) OVER by_start AS overlaps
	FROM trace_process_places WINDOW by_start AS (PARTITION BY run_id, device, pid ORDER BY trace_start_ns, id)
) WHERE overlaps;
CREATE VIEW repeated_trace_frames AS
SELECT id FROM (
	SELECT f.id, rank() OVER (
		PARTITION BY p.run_id, p.device, p.pid, p.trace_start_ns + f.start_ns, f.duration_ns ORDER BY p.path, p.id
	) AS place
	FROM overlapping_trace_processes p CROSS JOIN trace_frame_records f ON f.id BETWEEN p.first_id AND p.last_id
) WHERE place > 1;
CREATE VIEW trace_frames AS
SELECT p.run, p.device, p.scenario, p.iteration, p.path, f.id, p.package, p.process, p.pid, p.main_tid, p.render_tid,
	p.rule, p.trace_start_ns + f.start_ns AS trace_time_ns, f.duration_ns, f.overrun_ns, f.delay_ns,
	f.is_janky AS janky, f.cause,
	f.main_running_ns, f.main_runnable_ns, f.main_sleeping_ns, f.main_uninterruptible_ns, f.main_io_wait_ns,
	f.main_binder_ns, f.render_running_ns, f.render_runnable_ns, f.render_sleeping_ns, f.render_uninterruptible_ns,
	f.render_io_wait_ns, f.render_binder_ns
FROM trace_process_places p JOIN trace_frame_records f ON f.id BETWEEN p.first_id AND p.last_id AND p.id = f.id >> 24
WHERE f.id NOT IN repeated_trace_frames;
CREATE VIEW frame_slices AS
SELECT t.run, t.device, t.scenario, t.iteration, t.path, t.package, t.pid, t.id AS frame_id, threads.name AS thread,
	CASE WHEN m.key LIKE '=%' THEN substr(m.key, 2) ELSE
		(SELECT ifnull(example, slice) FROM trace_activity_records
			WHERE id = (t.id >> 24 << 24) + m.key + ifnull(s.key, 0))
	END AS name,
	s.value AS self_ns
FROM trace_frames t CROSS JOIN trace_frame_records f ON f.id = t.id AND f.main_self_ns NOTNULL
	CROSS JOIN (SELECT 'main' AS name UNION ALL SELECT 'render') threads
	CROSS JOIN json_each(CASE threads.name WHEN 'main' THEN f.main_self_ns ELSE f.render_self_ns END) m
	CROSS JOIN json_each(m.value) s;
COMMIT;
PRAGMA application_id = 1734768754; PRAGMA user_version = 5;
