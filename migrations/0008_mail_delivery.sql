-- Until then, the player's address is taken not to exist. It is here so that loading a game needs no further join.
alter table players add column undeliverable_until timestamptz not null default '-infinity';

-- Who caused a mail: a player or an app, and their community. Other jobs, and mail from 0.1.0, have the nil id.
alter table jobs
    add column community uuid not null default '00000000-0000-0000-0000-000000000000',
    add column sender_id uuid not null default '00000000-0000-0000-0000-000000000000';

-- Finds the next sender who has mail due, without reading through another's backlog.
create index jobs_mail_by_sender on jobs (community, sender_id, due_at) where queue = 'mail' and due_at is not null;
