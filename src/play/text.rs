//! Text that people give and the board shows as it is: players' names, and the length of a label.

use crate::game::notation::fold;

/// The most characters in a name.
pub const LONGEST_NAME: usize = 40;

/// The names of the two sides, in the order of [`Player::pair`](super::roster::Player::pair).
pub type Names = [Option<String>; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("has a name that is too long: use at most {LONGEST_NAME} characters")]
    TooLong,
    #[error("has more than two names: put a name that holds a comma in \"quotes\"")]
    TooMany,
}

/// How many characters a reader sees: accents and the parts of a joined emoji add none.
///
/// Five code points count as one at least, so that no pile of accents passes for short.
pub fn length(text: &str) -> usize {
    let mut seen = 0;
    let mut last = ' ';
    for character in text.chars() {
        let is_attached = matches!(
            character,
            '\u{300}'..='\u{36f}' | '\u{200d}' | '\u{20e3}' | '\u{fe0f}' | '\u{1f3fb}'..='\u{1f3ff}'
        );
        seen += usize::from(!is_attached && last != '\u{200d}');
        last = character;
    }
    seen.max(text.chars().count() / 5)
}

/// One name, with single spaces and without the controls that would turn the sentence round it. Blank is no name.
pub fn read_name(text: &str) -> Result<Option<String>, NameError> {
    let mut name = String::new();
    let mut is_after_space = false;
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
        return Err(NameError::TooLong);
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
pub fn read_names(text: &str) -> Result<Names, NameError> {
    // The brackets come along when an array is pasted.
    let inner = text.strip_prefix('[').and_then(|text| text.strip_suffix(']'));
    let text = inner.filter(|inner| inner.starts_with('"') && inner.ends_with('"')).unwrap_or(text);
    let mut names = Names::default();
    for (side, name) in split_names(text).iter().enumerate() {
        match (names.get_mut(side), read_name(name)?) {
            (Some(place), name) => *place = name,
            (None, Some(_)) => return Err(NameError::TooMany),
            (None, None) => {}
        }
    }
    Ok(names)
}

fn split_names(text: &str) -> Vec<String> {
    let mut names = Vec::new();
    let mut name = String::new();
    let mut is_quoted = false;
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            '"' if is_quoted && characters.next_if_eq(&'"').is_some() => name.push('"'),
            '"' if is_quoted || name.chars().all(|letter| letter == ' ') => is_quoted = !is_quoted,
            _ if !is_quoted && fold(character) == ',' => names.push(std::mem::take(&mut name)),
            _ => name.push(character),
        }
    }
    names.push(name);
    names
}
