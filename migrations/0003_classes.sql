-- SQLite and Postgres both run this file. Once released it never changes: add another.

create table classes (
  code text primary key,
  title text not null,
  scoring text not null,
  stage text not null,
  step integer not null,
  locked integer not null,
  version integer not null,
  pupils integer not null,
  joined integer not null,
  made_at bigint not null,
  salt text not null,
  token_hash text not null,
  key_hash text not null unique
);
create index classes_by_age on classes (made_at);

create table class_pupils (
  code text not null,
  number integer not null,
  name text not null,
  played integer not null,
  computer text not null,
  tally text not null,
  salt text not null,
  token_hash text not null unique,
  key_hash text not null,
  primary key (code, number),
  unique (code, key_hash)
);

create table class_games (
  code text not null,
  pupil integer not null,
  number integer not null,
  batch integer not null,
  stage text not null,
  user_pick text not null,
  computer_pick text not null,
  seed text not null,
  user_score integer not null,
  computer_score integer not null,
  primary key (code, pupil, number)
);

-- The games, added up as they arrive, so that a poll never counts them.
create table class_results (
  code text not null,
  stage text not null,
  user_pick text not null,
  computer_pick text not null,
  wins integer not null,
  losses integer not null,
  draws integer not null,
  primary key (code, stage, user_pick, computer_pick)
);

insert into same_deal_migrations (name) values ('0003_classes');
