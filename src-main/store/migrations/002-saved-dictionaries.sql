-- Dictionaries that were imported or downloaded. Jobs never point here: they keep their own words.
CREATE TABLE saved_dictionaries (
  -- Never reused, so it tells a dictionary from an earlier one of the same id.
  serial INTEGER PRIMARY KEY AUTOINCREMENT,
  id TEXT NOT NULL UNIQUE,
  entry TEXT NOT NULL,
  spelling TEXT NOT NULL
) STRICT;

-- One row for each length. Words are separated by spaces, and weights are a JSON array.
CREATE TABLE saved_words (
  dictionary INTEGER NOT NULL REFERENCES saved_dictionaries (serial) ON DELETE CASCADE,
  length INTEGER NOT NULL,
  answers TEXT NOT NULL,
  guesses TEXT,
  weights TEXT,
  PRIMARY KEY (dictionary, length)
) STRICT;
