//! Random matches that OpenSpiel 2.0.2 played under its own rules must replay the same here.

use pencil_games::game::Seat;
use serde_json::Value;

use crate::support::{DOTS, TICTACTOE, record};

#[test]
fn matches_replay_to_the_same_movers_and_results() {
    let rows: Vec<Value> =
        include_str!("../fixtures/openspiel-games.jsonl").lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(rows.len(), 200);
    for row in rows {
        let rules = if row["game"] == DOTS.tag { DOTS } else { TICTACTOE };
        let record = record(rules, row["size"].as_str().unwrap(), row["moves"].as_str().unwrap());
        let movers: String = record.movers().iter().map(|&seat| ['1', '2'][seat as usize]).collect();
        let [first, second] = Seat::BOTH.map(|seat| i64::from(record.game().score(seat)));

        assert_eq!(
            (row["moves"].clone(), row["movers"].clone()),
            (record.write().to_string().into(), movers.into())
        );
        assert_eq!(row["result"], first - second);
        assert!(record.status().is_over());
        assert_eq!(
            record.status().winner(),
            (first != second).then_some(Seat::BOTH[usize::from(second > first)])
        );
    }
}
