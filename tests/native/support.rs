//! Positions and attributes from text, and ways to damage text.

use pencil_games::game::Rules;
use pencil_games::game::rng::Rng;
use pencil_games::play::attributes::Attributes;
use pencil_games::play::history::History;
use pencil_games::play::json::Object;
use pencil_games::{dots, tictactoe};

pub static DOTS: &Rules = &dots::RULES;
pub static TICTACTOE: &Rules = &tictactoe::RULES;

pub fn record(rules: &'static Rules, size: &str, moves: &str) -> History {
    let size = rules.read_size(size).unwrap();
    History::new(rules, size, &rules.read_moves(size, moves).unwrap())
}

pub fn boxes(record: &History) -> dots::Position {
    let start = dots::Position::from_setup(record.size(), &record.setup());
    record.moves().iter().fold(start, |position, &line| position.after(line))
}

pub fn squares(record: &History) -> tictactoe::Position {
    let empty = tictactoe::Position::new(record.size().columns);
    record.moves().iter().fold(empty, |position, &square| position.after(square))
}

/// Random moves until `left` are free or the match is over.
pub fn random_record(rules: &'static Rules, size: &str, left: usize, rng: &mut Rng) -> History {
    let mut record = record(rules, size, "");
    while record.game().legal_moves().len() > left {
        record.play(rng.pick(&record.game().legal_moves())).unwrap();
    }
    record
}

pub fn attributes(rules: &'static Rules, pairs: &[(&str, &str)]) -> Attributes {
    Attributes::read(
        rules,
        &pairs.iter().fold(Object::new(), |json, &(name, text)| json.with(name, text)).into(),
    )
}

/// Damages text as a bad disk, a careless paste or another program might.
pub fn mutate(text: &str, rng: &mut Rng) -> String {
    const PIECES: [&str; 24] = [
        "",
        "-",
        " ",
        ",",
        "\n",
        "0",
        "9",
        "255",
        "256",
        "-1",
        "1.5",
        "4294967296",
        "99999999999999999999999",
        "a1",
        "z9",
        "x",
        "×",
        "\u{ff41}",
        "🙂",
        "\"",
        "null",
        "true",
        "[]",
        "{}",
    ];
    let mut characters: Vec<char> = text.chars().collect();
    for _ in 0..=rng.below(3) {
        let from = rng.below(characters.len() + 1);
        let to = (from + rng.below(4)).min(characters.len());
        characters.splice(from..to, rng.pick(&PIECES).chars());
    }
    characters.into_iter().collect()
}
