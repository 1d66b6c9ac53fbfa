//! Cuts typed or pasted text into moves. Letters and digits count, and punctuation only separates them.

/// Folds what keyboards and word processors make of a character into its plain lower-case form. An invisible one
/// becomes a space.
pub fn fold(character: char) -> char {
    match character {
        '\u{ff01}'..='\u{ff5e}' => char::from((character as u32 - 0xfee0) as u8).to_ascii_lowercase(),
        // Arabic and Persian digits.
        '\u{660}'..='\u{669}' | '\u{6f0}'..='\u{6f9}' => char::from(b'0' + (character as u8 & 15)),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '×' | '✕' | '✖' => 'x',
        '\r' | '\u{2028}' | '\u{2029}' => '\n',
        '、' | '،' | '؛' => ',',
        '\t' | '\u{a0}' | '\u{ad}' | '\u{61c}' | '\u{3000}' | '\u{feff}' | '\u{fe00}'..='\u{fe0f}' => ' ',
        '\u{2000}'..='\u{200f}' | '\u{202a}'..='\u{202f}' | '\u{205f}'..='\u{206f}' => ' ',
        _ => character.to_ascii_lowercase(),
    }
}

/// Whether a folded character only separates. Any other symbol, such as an accent or U+FFFD, may be part of a move,
/// and so has it refused.
pub fn is_punctuation(character: char) -> bool {
    match character {
        // It may stand for a move that is missing.
        '?' => false,
        '\0'..='\u{b1}' => !character.is_ascii_alphanumeric(),
        '´' | '·' | '»' | '・' | '\u{ff61}'..='\u{ff65}' => true,
        // Quotes; arrows, shapes and bullets; East Asian punctuation; the bullets of Word's symbol fonts.
        '\u{2000}'..='\u{206f}'
        | '\u{2190}'..='\u{2bff}'
        | '\u{3000}'..='\u{301f}'
        | '\u{f000}'..='\u{f0ff}' => true,
        _ => false,
    }
}

/// A point, a number, or something that is neither.
pub struct Word {
    /// The punctuation before it.
    pub gap: String,
    pub text: String,
}

impl Word {
    fn is_number(&self) -> bool {
        self.text.bytes().all(|byte| byte.is_ascii_digit())
    }

    fn looks_like_point(&self) -> bool {
        !self.is_number() && self.text.as_bytes().last().is_some_and(u8::is_ascii_digit)
    }
}

fn is_blank(gap: &str) -> bool {
    gap.bytes().all(|byte| byte == b' ')
}

/// The folded words, and the punctuation after the last. `a 1` is one word, and `a1b1` is two.
pub fn split_words(text: &str) -> (Vec<Word>, String) {
    let mut words: Vec<Word> = Vec::new();
    let mut gap = String::new();
    for character in text.chars().map(fold) {
        if is_punctuation(character) {
            gap.push(character);
            continue;
        }
        let gap = std::mem::take(&mut gap);
        let continues = |last: &Word| match last.text.as_bytes() {
            [b'a'..=b'z'] if character.is_ascii_digit() => is_blank(&gap),
            [b'a'..=b'z', b'0'..=b'9'] if character.is_ascii_lowercase() => false,
            _ => gap.is_empty(),
        };
        match words.last_mut() {
            Some(last) if continues(last) => last.text.push(character),
            _ => words.push(Word { gap, text: character.into() }),
        }
    }
    (words, gap)
}

/// Whether `next` is the second end of a line that starts at `first`. In `c1 c2-c3` it belongs to what follows.
fn completes_line(first: &Word, next: &Word, later: &[Word]) -> bool {
    let ends_move = next.gap.bytes().any(|byte| matches!(byte, b',' | b';' | b'\n'));
    let is_taken =
        !next.gap.is_empty() && is_blank(&next.gap) && later.first().is_some_and(|word| word.gap == "-");
    next.gap == "-" || first.looks_like_point() && next.looks_like_point() && !ends_move && !is_taken
}

/// The text of each move in a list, without the moves' numbers. What cannot be a move is kept, to be refused.
pub fn split_moves(text: &str, points_per_move: usize) -> Vec<String> {
    let (words, last_gap) = split_words(text);
    let counts_from_one = words.first().is_some_and(|word| word.text == "1");
    let mut moves = Vec::new();
    let mut rest = words.as_slice();
    while let [word, after @ ..] = rest {
        rest = after;
        let next = after.first();
        let is_marked =
            matches!(next.map_or(&last_gap, |next| &next.gap).as_bytes(), [b'.' | b')' | b':', ..]);
        if word.is_number()
            && next.map_or(is_marked, |next| !next.is_number() && (is_marked || counts_from_one))
        {
            continue;
        }
        let mut text = word.text.clone();
        if let [second, later @ ..] = after
            && points_per_move == 2
            && completes_line(word, second, later)
        {
            // A path such as `a1-b1-c1-c2` stays whole, or it would be read as two lines where three may be meant.
            let path = later.iter().take_while(|word| word.gap == second.gap && !is_blank(&word.gap)).count();
            let (line, others) = after.split_at(1 + path);
            for word in line {
                text = text + &word.gap + &word.text;
            }
            rest = others;
        }
        moves.push(text);
    }
    moves
}

/// Whether text has a letter with a digit straight after it, such as `b2`. An X or an O does not count.
pub fn names_point(text: &str) -> bool {
    has_pair(text, |letter, digit| is_plain_letter(letter) && digit.is_ascii_digit())
}

/// Whether text has two letters in a row, other than the X and O of a drawing.
pub fn has_word(text: &str) -> bool {
    has_pair(text, |one, next| {
        one.is_ascii_lowercase()
            && next.is_ascii_lowercase()
            && (is_plain_letter(one) || is_plain_letter(next))
    })
}

fn is_plain_letter(character: char) -> bool {
    character.is_ascii_lowercase() && !matches!(character, 'x' | 'o')
}

fn has_pair(text: &str, test: fn(char, char) -> bool) -> bool {
    let folded = || text.chars().map(fold);
    folded().zip(folded().skip(1)).any(|(one, next)| test(one, next))
}

/// Whether text has three lines of signs with no move or word among them. A list would skip those as punctuation.
pub fn holds_drawing(text: &str) -> bool {
    let mut run = 0;
    for line in text.split(|character| fold(character) == '\n') {
        if names_point(line) || has_word(line) {
            run = 0;
        } else if line.chars().filter(|&character| !matches!(fold(character), ' ' | '>')).count() >= 3 {
            run += 1;
        }
        if run == 3 {
            return true;
        }
    }
    false
}
