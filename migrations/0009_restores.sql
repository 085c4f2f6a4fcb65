-- SQLite and Postgres both run this file. Once released it never changes: add another.

-- The step that a ranked game had reached in a backup that was restored. Otherwise null.
alter table cheat_games add column restored_step integer;

-- One row, by which Postgres knows that it was restored. Restoring an older backup with pg_restore
-- leaves this table behind, and its row must stay to show that.
create table if not exists database_identity (games_table text not null, written_by text not null);

insert into same_deal_migrations (name) values ('0009_restores');
