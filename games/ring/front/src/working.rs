//! The working of a check: where its dice came from, and how they fell.

use gunbai_core::Message;
use gunbai_report::figures::signed;
use gunbai_report::{Words, say};
use gunbai_ring::{Checked, EYE, Event, Favour, Feat, ICON, RUNE, Reckoning, Rule, side_id};

use crate::teller::Teller;

impl Teller<'_> {
    pub fn working(self, check: &Checked, rule: Rule) -> Vec<String> {
        vec![self.reckoning(&check.reckoning), format!("{} ({rule})", self.fall(check))]
    }

    /// `4d against TN 16 (13 + Parry 3): rating 3d, +1d Forward (§Z1)`
    pub fn reckoning(self, reckoning: &Reckoning) -> String {
        let (words, side, check) = (self.words, reckoning.side, reckoning.check());
        let head = match reckoning.parry {
            0 => say!(words, "check-head", dice = check.dice, tn = check.tn),
            parry => {
                say!(words, "check-head-parry", dice = check.dice, tn = check.tn, own = reckoning.tn, parry)
            }
        };
        let mut parts = Vec::new();
        parts.extend((!reckoning.modifiers.is_empty()).then(|| say!(words, "check-rating", dice = reckoning.rating)));
        for modifier in &reckoning.modifiers {
            let source = Message::of("source", modifier.source).with("side", side_id(side));
            let (dice, rule) = (self.dice(signed(modifier.dice)), modifier.source.rule());
            parts.push(format!("{dice} {} ({rule})", words.say(&source)));
        }
        parts.extend(reckoning.favoured.map(|it| say!(words, "check-favoured", ability = self.ability(side, it))));
        parts.extend(
            reckoning.ill_favoured.map(|it| say!(words, "check-ill-favoured", ability = self.ability(side, it))),
        );
        parts.extend(reckoning.weary.map(|why| words.term("check-weary", why)));
        parts.extend(reckoning.miserable.then(|| say!(words, "check-miserable")));
        if parts.is_empty() { head } else { format!("{head}: {}", parts.join(", ")) }
    }

    /// `Feat die: 7; Success dice: 6★ 4 (2) → 17 against 16, a success with 1 icon`
    fn fall(self, checked: &Checked) -> String {
        let (words, cast) = (self.words, checked.cast);
        let check = checked.reckoning.check();
        let faces: Vec<String> = cast.feat.faces().iter().map(|&face| self.feat_face(face)).collect();
        let kept = faces.get(kept_die(checked)).cloned().unwrap_or_default();
        let feat = match check.favour {
            Favour::Plain => say!(words, "fall-feat", face = words.and(faces)),
            _ => say!(words, "fall-feats", faces = words.and(faces), kept),
        };
        let face = |&face: &u8| match face {
            ICON => format!("{ICON}★"),
            _ if check.counts(face) == 0 => format!("({face})"),
            _ => face.to_string(),
        };
        let faces = cast.success.faces().iter().map(face).collect::<Vec<_>>().join(" ");
        let dice = if faces.is_empty() { feat } else { say!(words, "fall-dice", feat, faces) };

        let dice = words.mark_entered(dice, cast.feat.entered || cast.success.entered);
        say!(words, "fall", dice, sum = sum(words, checked), result = self.degree(cast.fall.degree))
    }

    /// `a failure`, `a success with 2 icons`
    pub fn degree(self, degree: u8) -> String {
        say!(self.words, "degree", degree, icons = degree.saturating_sub(1))
    }

    fn feat_face(self, face: u8) -> String {
        match face {
            EYE => say!(self.words, "face-eye"),
            RUNE => say!(self.words, "face-rune"),
            number => number.to_string(),
        }
    }
}

/// Which of the Feat dice counted.
pub fn kept_die(checked: &Checked) -> usize {
    let mut faces = checked.cast.feat.faces().iter();
    faces.position(|&face| Feat::of(face, checked.reckoning.side) == checked.cast.fall.feat).unwrap_or(0)
}

/// The total against the target number, or the face that settled it.
pub fn sum(words: &Words, Checked { reckoning, cast }: &Checked) -> String {
    match cast.fall.feat {
        Feat::Best => say!(words, "fall-best"),
        Feat::Worst if reckoning.miserable => say!(words, "fall-worst"),
        _ => say!(words, "fall-total", total = cast.total, tn = reckoning.check().tn),
    }
}

/// What came of an event's check, in a word or two.
pub fn result(words: &Words, event: &Event, checked: &Checked) -> String {
    match event {
        Event::Attacked { blow: Some(blow), .. } => {
            say!(words, "picture-hit", damage = blow.damage, piercing = blow.piercing)
        }
        Event::Attacked { .. } => say!(words, "picture-miss"),
        Event::Pierced { .. } => say!(words, "picture-held", held = checked.cast.fall.passed()),
        _ => say!(words, "picture-degree", degree = checked.cast.fall.degree),
    }
}
