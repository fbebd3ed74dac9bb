//! Dice as authors write them: `2d4+1`.

use crate::limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll {
    pub count: i64,
    pub sides: i64,
    pub bonus: i64,
}

impl Roll {
    /// The roll of no dice that always comes to this.
    pub fn fixed(total: i64) -> Self {
        Self { count: 0, sides: 1, bonus: total }
    }

    /// Reads dice, or says what is wrong with them.
    pub fn parse(text: &str) -> Result<Self, String> {
        let bare = text.replace(' ', "").to_ascii_lowercase();
        let read = || {
            let (count, rest) = bare.split_once('d')?;
            let (sides, bonus) = rest.split_at(rest.find(['+', '-']).unwrap_or(rest.len()));
            let or = |digits: &str, default| {
                if digits.is_empty() { Some(default) } else { digits.parse::<i32>().ok().map(i64::from) }
            };
            Some(Self { count: or(count, 1)?, sides: or(sides, 0)?, bonus: or(bonus, 0)? })
        };
        match read().filter(|roll| roll.count >= 0 && roll.sides >= 1) {
            Some(roll) if roll.count > limits::DICE => Err(format!("one roll is limited to {} dice", limits::DICE)),
            Some(roll) => Ok(roll),
            None => {
                Err(format!("`{}` is not dice such as \"2d6\" or \"d20+1\"", &text[..text.floor_char_boundary(300)]))
            }
        }
    }

    /// Reads a `damage`, which may also be a plain number.
    pub fn parse_damage(text: &str) -> Result<Self, String> {
        match text.trim().parse() {
            Ok(..0) => Err("`damage` cannot be less than 0".to_owned()),
            Ok(total) => Ok(Self::fixed(total)),
            Err(_) => Self::parse(text),
        }
    }

    pub fn least(self) -> i64 {
        self.bonus + self.count
    }

    pub fn most(self) -> i64 {
        self.bonus + self.count * self.sides
    }

    /// How many different totals it has.
    pub fn results(self) -> i64 {
        self.most() - self.least() + 1
    }
}
