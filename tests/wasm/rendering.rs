use wasm_bindgen_test::wasm_bindgen_test;

use crate::support::Mounted;

fn unsaved(tag: &str, more: &str) -> Mounted {
    Mounted::new(tag, "", &format!(r#"{{ "storage": "none", "opponent": "human" {more} }}"#))
}

#[wasm_bindgen_test]
fn a_rectangle_has_a_button_for_each_line_and_one_tab_stop() {
    let game = unsaved("dots-and-boxes", r#", "size": "4x5""#);
    let counts = ["button[part=line][data-move]", "[data-move][tabindex='0']", ".dot", ".box"]
        .map(|all| game.count(all));
    assert_eq!(counts, [49, 1, 30, 20]);
}

#[wasm_bindgen_test]
fn a_move_patches_the_board_in_place() {
    let mut game = unsaved("dots-and-boxes", "");
    let line = game.find("[data-move=b1-b2]");
    game.play("a1-b1 a2-b2 a1-a2");
    assert_eq!(
        line.get_attribute("aria-label").unwrap(),
        "line.free b1-b2separatorsides a1 3separatorsides b1 0"
    );
    game.play("b1-b2");

    assert_eq!(line, game.find("[data-newest][data-side=two][aria-disabled]"));
    assert_eq!(game.find(".box[data-side=two]").text_content().unwrap(), "mark.second");
    assert_eq!(game.find(".player.two .score").text_content().unwrap(), "1");
}

#[wasm_bindgen_test]
fn both_rows_of_a_double_win_are_marked_until_an_undo() {
    let mut game = unsaved("tic-tac-toe", "");
    game.play("b1 b2 c1 c2 a2 b3 a3 c3 a1");
    assert_eq!([game.count("[data-winning]"), game.count(".strike")], [5, 2]);
    game.press("undo");
    assert_eq!([game.count("[data-winning]"), game.count(".strike")], [0, 0]);
}

#[wasm_bindgen_test]
fn a_label_stays_text() {
    let game = unsaved("tic-tac-toe", r#", "label": "<img src=x>""#);
    assert_eq!(game.find(".game").get_attribute("aria-label").unwrap(), "<img src=x>");
    assert_eq!(game.count("img"), 0);
}

#[wasm_bindgen_test]
fn a_question_asks_for_the_focus_and_gives_it_back() {
    let mut game = unsaved("dots-and-boxes", "");
    game.play("a1-b1");
    assert_eq!(game.press("new"), r#"{"type":"button","action":"cancel"}"#);
    assert_eq!(game.count("[role=dialog]:not([hidden])"), 1);
    assert_eq!(game.press("cancel"), r#"{"type":"button","action":"new"}"#);
}

#[wasm_bindgen_test]
fn an_unknown_command_is_an_error() {
    let mut game = unsaved("tic-tac-toe", "");
    for command in [
        r#"{ "type": "undoo" }"#,
        r#"{ "type": "play" }"#,
        r#"{ "type": "press", "action": "undoo", "value": "" }"#,
    ] {
        assert!(game.instance.send(&js_sys::JSON::parse(command).unwrap(), "en").is_err(), "{command}");
    }
}
