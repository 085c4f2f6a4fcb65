-- Every game stored before this was played under the defaults.
alter table cheat_games add column seats integer not null default 4;
alter table cheat_games add column claims text not null default 'adjacent';
alter table cheat_games add column ends text not null default 'two-left';

insert into same_deal_migrations (name) values ('0002_house_rules');
