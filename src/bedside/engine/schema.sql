-- Format 1. Times are UTC, in ISO 8601. docs/store.md describes each table.

CREATE TABLE runs (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    name        TEXT NOT NULL UNIQUE,
    fingerprint TEXT,             -- of the command, if the user gave the run no name
    fresh       INTEGER NOT NULL, -- whether it uses only calls that it made itself
    horizon     INTEGER NOT NULL, -- the newest call in the store when it began
    started     TEXT NOT NULL,
    resumed     TEXT NOT NULL,
    manifest    TEXT NOT NULL
);

CREATE TABLE calls (
    id             INTEGER PRIMARY KEY AUTOINCREMENT,
    key            BLOB NOT NULL,
    attempt        INTEGER NOT NULL,
    run            INTEGER NOT NULL, -- the run that paid for it
    name           TEXT NOT NULL,
    item           TEXT NOT NULL,
    sample         INTEGER NOT NULL,
    made           TEXT NOT NULL,
    input_tokens   INTEGER,
    output_tokens  INTEGER,
    reported_model TEXT,
    settings       TEXT NOT NULL,
    departures     TEXT NOT NULL,
    ending         TEXT NOT NULL,
    stop_reason    TEXT,
    text           TEXT NOT NULL,
    reasoning      TEXT
);

CREATE INDEX calls_by_key ON calls (key);

CREATE TABLE items (
    run       INTEGER NOT NULL REFERENCES runs,
    benchmark TEXT NOT NULL,
    id        TEXT NOT NULL,
    position  INTEGER NOT NULL,
    item      TEXT NOT NULL,
    blank     TEXT NOT NULL, -- the observations that stand for it until it has been run
    PRIMARY KEY (run, benchmark, id)
);

CREATE TABLE outcomes (
    run          INTEGER NOT NULL REFERENCES runs,
    benchmark    TEXT NOT NULL,
    model        TEXT NOT NULL,
    item         TEXT NOT NULL,
    sample       INTEGER NOT NULL,
    scored       INTEGER NOT NULL,
    reasons      TEXT NOT NULL, -- why it is unscored
    observations TEXT NOT NULL,
    replies      TEXT NOT NULL,
    verdicts     TEXT NOT NULL,
    PRIMARY KEY (run, benchmark, model, item, sample)
);
