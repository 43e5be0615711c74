-- The user's own games: played here, pasted as share texts, or typed in.
CREATE TABLE my_games (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  -- Equal for two copies of one result, so that a repeated paste adds nothing.
  identity TEXT NOT NULL UNIQUE,
  added_at TEXT NOT NULL,
  -- A removed game stays, so that removing can be undone.
  removed INTEGER NOT NULL DEFAULT 0,
  dictionary TEXT NOT NULL,
  dictionary_hash TEXT AS (dictionary ->> '$.hash') STORED REFERENCES dictionaries (hash),
  game TEXT NOT NULL
) STRICT;

-- The window and the terminal each have one game on the go.
CREATE TABLE games_in_play (
  place TEXT PRIMARY KEY CHECK (place IN ('window', 'terminal')),
  dictionary_hash TEXT AS (game ->> '$.dictionary.hash') STORED REFERENCES dictionaries (hash),
  answer TEXT NOT NULL,
  game TEXT NOT NULL
) STRICT;
