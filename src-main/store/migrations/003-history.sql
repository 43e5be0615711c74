-- Deleted jobs are counted for every page of the history, and swept out when their time is up.
CREATE INDEX deleted_jobs ON jobs (deleted_at) WHERE deleted_at IS NOT NULL;

-- The history's filter menus are read from this, and not from every row.
CREATE INDEX listed_jobs ON jobs (strategy, dictionary, length, deleted_at) WHERE deleted_at IS NULL;
