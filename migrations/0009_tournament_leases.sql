-- Until then, one server is pairing the tournament and the others leave it alone. It only saves work.
alter table tournaments add column leased_until timestamptz;
