//! The rules of Parchís, with one test for each sentence of the rule book.

mod barriers;
mod captures;
mod coming_out;
mod goal;
mod pairs;
mod stakes;
mod turns;
