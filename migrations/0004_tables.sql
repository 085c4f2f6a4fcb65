-- SQLite and Postgres both run this file. Once released it never changes: add another.

-- A table of friends is one row, so that a poll is one query and a move is one write.
create table cheat_tables (
  code text primary key,
  address text not null unique,
  key_hash text unique,
  revision integer not null,
  expires_at bigint,
  seed text not null,
  company text not null,
  actions text
);
create index cheat_tables_by_expiry on cheat_tables (expires_at);

insert into same_deal_migrations (name) values ('0004_tables');
