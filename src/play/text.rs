//! Text that people give and the board shows as it is: players' names, and the length of a label.

use crate::game::error::Fault;
use crate::game::notation::fold;
use crate::game::text::Text;

/// The most characters in a name.
pub const LONGEST_NAME: usize = 40;

/// The names of the two sides, in the order of [`Player::pair`](super::roster::Player::pair).
pub type Names = [Option<Text>; 2];

/// How many characters a reader sees: accents and the parts of a joined emoji add none.
///
/// Five code points count as one at least, so that no pile of accents passes for short.
pub fn length(text: &str) -> usize {
    let (mut seen, mut points, mut last) = (0, 0, ' ');
    for character in text.chars() {
        let is_attached = matches!(
            character,
            '\u{300}'..='\u{36f}' | '\u{200d}' | '\u{20e3}' | '\u{fe0f}' | '\u{1f3fb}'..='\u{1f3ff}'
        );
        seen += usize::from(!is_attached && last != '\u{200d}');
        (points, last) = (points + 1, character);
    }
    seen.max(points / 5)
}

/// One name, with single spaces and without the controls that would turn the sentence round it. Blank is no name.
pub fn read_name(text: &str) -> Result<Option<Text>, Fault> {
    let (mut name, mut is_after_space) = (Text::default(), false);
    for character in text.chars() {
        match character {
            '\u{200b}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}' => {}
            ..=' ' | '\u{7f}'..='\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{2028}' | '\u{2029}' | '\u{3000}' => {
                is_after_space = !name.is_empty();
            }
            _ => {
                if std::mem::take(&mut is_after_space) {
                    name.push(' ');
                }
                name.push(character);
            }
        }
    }
    if length(&name) > LONGEST_NAME {
        return Err("has a name that is too long: use at most 40 characters".into());
    }
    Ok((!name.is_empty()).then_some(name))
}

/// Names with a comma between them. One that holds a comma stands in double quotes, and doubles its own.
///
/// ```
/// use pencil_games::play::text::read_names;
///
/// let names = read_names(r#"Ada, "Lovelace, A.""#).unwrap();
/// assert_eq!(names, [Some("Ada".into()), Some("Lovelace, A.".into())]);
/// ```
pub fn read_names(text: &str) -> Result<Names, Fault> {
    // The brackets come along when an array is pasted.
    let text = match text.as_bytes() {
        [b'[', b'"', .., b'"', b']'] => text.get(1..text.len() - 1).unwrap_or(text),
        _ => text,
    };
    let (mut names, mut side, mut name, mut is_quoted) = (Names::default(), 0, Text::default(), false);
    let mut characters = text.chars();
    loop {
        match characters.next() {
            Some('"') if is_quoted && characters.as_str().as_bytes().first() == Some(&b'"') => {
                characters.next();
                name.push('"');
            }
            Some('"') if is_quoted || name.bytes().all(|byte| byte == b' ') => is_quoted ^= true,
            Some(character) if is_quoted || fold(character) != ',' => name.push(character),
            end => {
                match (names.get_mut(side), read_name(&name.take())?) {
                    (Some(place), name) => *place = name,
                    (None, None) => {}
                    _ => {
                        return Err(
                            "has more than two names: put a name that holds a comma in \"quotes\"".into()
                        );
                    }
                }
                if end.is_none() {
                    return Ok(names);
                }
                side += 1;
            }
        }
    }
}
