//! The answer in a person's own words. A wrong move cannot be taken back, so any doubt makes it unclear.

use super::quoting::Typed;
use super::words;
use crate::present::mail::Answer;

/// Words that may stand beside an answer without changing it.
const FILLER: &str = "i ill will choose pick take go with option choice number the a my answer is please thanks thank \
    you ok okay actually sorry then yo me elijo escojo quiero con opcion numero n la el los por favor gracias vale \
    venga mejor perdon pues merci bitte danke grazie obrigado obrigada";
/// "Move 2" may name a piece or a die and not the second choice.
const GAME_WORDS: &str = "move piece square die mover muevo ficha casilla";
/// Beside these, "2" is "too" or "to".
const PRONOUNS: &str = "you me";
/// Only needed where a greeting has no line and punctuation of its own.
const GREETINGS: &str = "hi hello hey dear good hola buenas buenos bon bonjour bonsoir salut ola oi bom boa ciao \
    buongiorno buonasera salve hallo guten moin servus hoi hej hei moi ahoj czesc witam szia merhaba kaixo привет";
/// At the start of a line, these take back what was said above.
const SECOND_THOUGHTS: &str = "actually wait sorry oops mejor espera perdon perdona";
const HESITATIONS: &str = "wait espera";
/// Anywhere in a short line, these make its number a correction.
const CORRECTIONS: &str = "actually sorry oops mean meant make rather instead change changed scratch correction thought \
    thoughts mejor perdon digo decir cambio";
const DOUBTS: &str = "not dont wont cant never or maybe perhaps unless if instead but kidding jk ni nunca o quiza \
    quizas pero broma";
const MAX_GREETING_WORDS: usize = 4;
const MAX_CORRECTION_WORDS: usize = 15;

/// The first line after any greeting must open with the answer, and no other line may be another answer.
pub fn of(typed: &Typed) -> Option<Answer> {
    let mut lines = typed.own.iter().map(|line| words::normalize(line)).peekable();
    let mut may_be_signature = false;
    while let Some(line) = lines.next_if(|line| is_polite(line)) {
        may_be_signature |= !words::all(&line).any(|word| is_in(GREETINGS, word));
    }
    may_be_signature |= lines.next_if(|line| is_unknown_greeting(line)).is_some();
    let first = lines.next()?;
    // What looked like a greeting may have begun a signature, as in "Thanks,\n4, Mill Lane".
    if may_be_signature && !has_only_known_words(&first) {
        return None;
    }
    let answer = opening_answer(&first)?;
    if lines.peek().is_some_and(|line| is_terse_correction(line, answer)) {
        return None;
    }
    let mut others = lines.chain(typed.unsure.iter().map(|line| words::normalize(line)));
    others.all(|line| !contradicts(&line, answer)).then_some(answer)
}

/// Whether a line can neither give an answer nor change the meaning of one.
pub fn is_neutral(line: &str) -> bool {
    is_normalized_neutral(&words::normalize(line))
}

/// Whether a line is a sentence whose numbers are no answer, such as "On 6 March, Ana wrote:".
pub fn is_prose(line: &str) -> bool {
    let line = words::normalize(line);
    words::all(&line).count() > MAX_GREETING_WORDS
        && !is_doubtful(&line)
        && (line.ends_with(':') || opening_answer(&line).is_none())
}

fn is_normalized_neutral(line: &str) -> bool {
    let matters = |word| is_in(GAME_WORDS, word) || is_in(HESITATIONS, word);
    answers(line).next().is_none() && !is_doubtful(line) && !words::all(line).any(matters)
}

/// Reads "2", "option 2, please" and "2. Good luck!", but not "2 is a trap", "2, or 3?" or "2. März 2026".
fn opening_answer(line: &str) -> Option<Answer> {
    let opening = words::clauses(line).into_iter().find(|clause| !is_courtesy(clause))?;
    let answer = opening.iter().find_map(|word| Answer::from_word(word))?;
    let is_plain = opening.iter().all(|word| Answer::from_word(word).is_some() || is_in(FILLER, word));
    let is_pun = opening.windows(2).any(|pair| pair.contains(&"2") && pair.iter().any(|word| is_in(PRONOUNS, word)));
    let is_sure = !is_doubtful(line) && !words::all(line).any(|word| is_in(HESITATIONS, word));
    let is_alone = answers(line).all(|other| other == answer);
    (is_plain && !is_pun && is_sure && is_alone && !words::has_date(line)).then_some(answer)
}

/// Numbers in prose, as in a signature's address, are no second thought; "no, 3" and "sorry, make it 3" are.
fn contradicts(line: &str, answer: Answer) -> bool {
    let opens_with = |list| words::all(line).take(2).any(|word| is_in(list, word));
    let mut others = answers(line).filter(|&other| other != answer).peekable();
    let corrects =
        || words::all(line).count() <= MAX_CORRECTION_WORDS && words::all(line).any(|word| is_in(CORRECTIONS, word));
    words::all(line).next().is_some_and(|word| is_in(HESITATIONS, word))
        || others.peek().is_some() && (opens_with(SECOND_THOUGHTS) || has_only_known_words(line))
        || others.any(|other| matches!(other, Answer::Choice(_))) && corrects()
}

/// "Nein, 3" in any language, straight after the answer, where a signature would have a name.
fn is_terse_correction(line: &str, answer: Answer) -> bool {
    let last = words::all(line).last().and_then(Answer::from_word);
    words::all(line).count() <= 3 && last.is_some_and(|last| last != answer)
}

/// A line such as "Thanks!" or "Hola, Luis:".
fn is_polite(line: &str) -> bool {
    let clauses = words::clauses(line);
    !is_doubtful(line)
        && answers(line).next().is_none()
        && (is_courtesy(&clauses.concat()) || clauses.iter().all(|clause| is_courtesy(clause)))
}

fn is_courtesy(clause: &[&str]) -> bool {
    let is_name = |word: &&str| !word.contains(|c: char| c.is_numeric()) && is_normalized_neutral(word);
    let greets = clause.first().is_some_and(|word| is_in(GREETINGS, word)) && clause.len() <= MAX_GREETING_WORDS;
    greets && clause.iter().all(is_name) || clause.iter().all(|word| is_in(FILLER, word))
}

/// A few words that end as a greeting does, such as "Dzień dobry,".
fn is_unknown_greeting(line: &str) -> bool {
    line.ends_with([',', '!'])
        && words::all(line).count() <= MAX_GREETING_WORDS
        && !line.contains(|c: char| c.is_numeric())
        && is_normalized_neutral(line)
}

fn is_doubtful(line: &str) -> bool {
    line.contains('?') || words::all(line).any(|word| is_in(DOUBTS, word))
}

fn has_only_known_words(line: &str) -> bool {
    let is_known = |word| [FILLER, DOUBTS, HESITATIONS].iter().any(|list| is_in(list, word));
    words::all(line).all(|word| Answer::from_word(word).is_some() || is_known(word))
}

fn answers(line: &str) -> impl Iterator<Item = Answer> {
    words::all(line).filter_map(Answer::from_word)
}

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}
