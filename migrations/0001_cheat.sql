-- SQLite and Postgres both run this file. Once released it never changes: add another.

create table same_deal_migrations (name text primary key);

create table cheat_games (
  address text primary key,
  level text not null,
  seed text not null,
  ranked integer not null,
  step integer not null,
  actions text not null,
  calls text not null
);

-- No foreign key: a score stands even if its game was lost.
create table cheat_scores (
  address text primary key,
  level text not null,
  name text not null,
  folded_name text not null,
  turns integer not null,
  cheats integer not null,
  largest_cheat integer not null,
  won_by_cheat integer not null,
  saved_at bigint not null,
  hidden integer not null,
  -- Every order runs upwards in these, so that "stands above" is one range of an index.
  cheats_order integer not null,
  largest_cheat_order integer not null,
  date_order bigint not null
);

create index cheat_scores_by_turns
  on cheat_scores (level, hidden, turns, date_order, address, folded_name);
create index cheat_scores_by_cheats
  on cheat_scores (level, hidden, cheats_order, date_order, address, folded_name);
create index cheat_scores_by_largest_cheat
  on cheat_scores (level, hidden, largest_cheat_order, date_order, address, folded_name);

-- Each level's scores that are not hidden. Counting them would cost more than the page itself.
create table cheat_score_totals (level text primary key, total integer not null);

-- The parts of format 1 that have been brought over.
create table imports (name text primary key);

-- Each file records itself, so it counts as applied whether Netlify ran it or we did.
insert into same_deal_migrations (name) values ('0001_cheat');
