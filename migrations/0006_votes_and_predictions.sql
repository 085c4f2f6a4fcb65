-- SQLite and Postgres both run this file. Once released it never changes: add another.

-- Each is null until the pupil has given it.
alter table class_pupils add column vote text;
alter table class_pupils add column prediction text;

insert into same_deal_migrations (name) values ('0006_votes_and_predictions');
