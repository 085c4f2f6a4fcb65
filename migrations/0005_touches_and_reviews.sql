-- SQLite and Postgres both run this file. Once released it never changes: add another.

-- When it last changed, for `same-deal prune`. What is stored already counts from now.
alter table cheat_games add column touched_at timestamptz;
alter table cheat_tables add column touched_at timestamptz;
update cheat_games set touched_at = current_timestamp;
update cheat_tables set touched_at = current_timestamp;

-- Any row here can be deleted, and is then worked out again. Restoring an older backup with
-- pg_restore leaves this table behind.
drop table if exists cheat_reviews;
create table cheat_reviews (address text primary key, edition text not null, review text not null);

insert into same_deal_migrations (name) values ('0005_touches_and_reviews');
