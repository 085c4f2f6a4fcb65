-- SQLite and Postgres both run this file. Once released it never changes: add another.

-- Restoring an older backup with pg_restore leaves these tables behind. Their rows can go.
drop table if exists address_salts;
drop table if exists address_limits;

-- One salt for each day, counted from 1970. Deleting it makes that day's hashes useless.
create table address_salts (day integer primary key, salt text not null);

-- For a salted hash of an address and a limit: the time at which its allowance is whole again.
create table address_limits (hash text primary key, day integer not null, whole_at bigint not null);

insert into same_deal_migrations (name) values ('0008_address_limits');
