-- SQLite and Postgres both run this file. Once released it never changes: add another.

-- Every earlier game was played with one pack.
alter table cheat_games add column packs integer not null default 1;

insert into same_deal_migrations (name) values ('0007_packs');
