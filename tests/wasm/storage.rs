use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::Storage;

use crate::support::Mounted;

fn local() -> Storage {
    web_sys::window().unwrap().local_storage().unwrap().unwrap()
}

#[wasm_bindgen_test]
fn a_match_is_saved_in_the_area_that_the_attribute_names() {
    let session = web_sys::window().unwrap().session_storage().unwrap().unwrap();
    for (area, stored) in [("local", [true, false]), ("session", [false, true]), ("none", [false, false])] {
        let attributes = format!(r#"{{ "opponent": "human", "storage": "{area}" }}"#);
        Mounted::new("tic-tac-toe", area, &attributes).play("b2 a1");
        assert_eq!([&local(), &session].map(|storage| storage.get_item(area).unwrap().is_some()), stored);
        let marks = Mounted::new("tic-tac-toe", area, &attributes).count("[data-move][data-side]");
        assert_eq!(marks, if area == "none" { 0 } else { 2 });
    }
}

#[wasm_bindgen_test]
fn a_save_that_cannot_be_read_stays_until_it_is_discarded() {
    let nested = "[".repeat(20_000) + &"]".repeat(20_000);
    for text in
        ["{", r#"{"version":1,"game":"tic-tac-toe","__proto__":1.5}"#, &nested, &"x".repeat(2_000_000)]
    {
        local().set_item("bad", text).unwrap();
        let mut game = Mounted::new("tic-tac-toe", "bad", "{}");
        game.play("b2");
        assert_eq!(game.find(".notice .message-text").text_content().unwrap(), "notice.unreadable 0");
        assert_eq!(local().get_item("bad").unwrap().unwrap(), text);

        game.press("discard");
        assert_eq!(game.count(".notice:not([hidden])"), 0);
        assert!(local().get_item("bad").unwrap().unwrap().contains(r#""moves":"b2""#));
    }
}
