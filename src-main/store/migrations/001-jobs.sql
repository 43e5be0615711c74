-- The words that jobs were played on, by content, so that a job outlives the lists it came from.
CREATE TABLE dictionaries (
  hash TEXT PRIMARY KEY,
  content TEXT NOT NULL
) STRICT;

CREATE TABLE jobs (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  kind TEXT NOT NULL,
  experiment INTEGER NOT NULL,
  name TEXT NOT NULL,
  notes TEXT NOT NULL DEFAULT '',
  state TEXT NOT NULL CHECK (state IN ('queued', 'running', 'interrupted', 'failed', 'done')),
  error TEXT,
  created_at TEXT NOT NULL,
  -- A deleted job stays for a while, so that deleting can be undone.
  deleted_at TEXT,
  seconds REAL NOT NULL DEFAULT 0,
  engine INTEGER NOT NULL,
  settings TEXT NOT NULL,
  headline TEXT NOT NULL DEFAULT '',
  figures TEXT NOT NULL DEFAULT '{}',

  -- The lease of a queued or running job.
  owner TEXT,
  owner_host TEXT,
  owner_pid INTEGER,
  heartbeat INTEGER,

  -- What the history sorts and filters by.
  strategy TEXT AS (settings ->> '$.strategy') STORED,
  opener TEXT AS (settings ->> '$.opener') STORED,
  dictionary TEXT AS (settings ->> '$.dictionary.name') STORED,
  dictionary_hash TEXT AS (settings ->> '$.dictionary.hash') STORED REFERENCES dictionaries (hash),
  length INTEGER AS (settings ->> '$.dictionary.length') STORED,
  rules TEXT AS (settings ->> '$.rules') STORED,
  guess_limit INTEGER AS (settings ->> '$.limit') STORED,
  games REAL AS (figures ->> '$.games') STORED,
  mean REAL AS (figures ->> '$.mean') STORED,
  losses REAL AS (figures ->> '$.losses') STORED,
  worst INTEGER AS (figures ->> '$.worst') STORED
) STRICT;

CREATE INDEX jobs_by_experiment ON jobs (experiment);
CREATE INDEX jobs_by_dictionary ON jobs (dictionary_hash);
CREATE INDEX live_jobs ON jobs (owner) WHERE owner IS NOT NULL;

-- What is too large to list. Each blob here and below is deflated JSON.
CREATE TABLE job_details (
  job INTEGER PRIMARY KEY REFERENCES jobs (id) ON DELETE CASCADE,
  setup BLOB NOT NULL,
  outcome BLOB
) STRICT;

-- The finished pieces of an unfinished job, in the order in which they were absorbed.
CREATE TABLE chunks (
  id INTEGER PRIMARY KEY,
  job INTEGER NOT NULL REFERENCES jobs (id) ON DELETE CASCADE,
  key TEXT NOT NULL,
  result BLOB NOT NULL,
  UNIQUE (job, key)
) STRICT;
