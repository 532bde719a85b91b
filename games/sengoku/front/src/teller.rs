//! The names of things, which every other module builds its sentences from.

use gunbai_core::{Message, Side, msg};
use gunbai_report::figures::small;
use gunbai_report::{Noun, Words, say};
use gunbai_sengoku::View;
use gunbai_sengoku::character::{CharacterId, Post};
use gunbai_sengoku::geometry::Cell;
use gunbai_sengoku::unit::UnitId;

use crate::facts::posted;

/// A view and the language to tell of it in.
#[derive(Clone, Copy)]
pub struct Teller<'a> {
    pub words: &'a Words,
    pub view: &'a View<'a>,
}

impl Teller<'_> {
    /// `#4`
    pub fn label(self, id: UnitId) -> String {
        format!("{}{}", self.words.lang().pick('#', '№'), id.0)
    }

    /// `#4, #5 and #7`
    pub fn labels(self, ids: impl IntoIterator<Item = UnitId>) -> String {
        self.words.and(ids.into_iter().map(|id| self.label(id)))
    }

    /// `#4 Red Lancers`. Russian messages put «отряд» before it and decline that.
    pub fn unit(self, id: UnitId) -> String {
        self.view.name(id).map_or_else(|| self.label(id), |name| say!(self.words, "named-unit", label = id, name))
    }

    /// A unit as a story names it: by its own name, or else by its type.
    pub fn troops(self, id: UnitId) -> Noun {
        match (self.view.own_name(id), self.view.unit_type(id)) {
            (Some(name), _) => self.words.troops(self.words.name(name)),
            (None, Some(kind)) => self.words.troops(&small(self.words.name(&kind.name))),
            (None, None) => Noun::single(self.label(id)),
        }
    }

    /// `the Red Lancers (#4)`
    pub fn labelled(self, id: UnitId) -> Noun {
        self.troops(id).noted(&self.label(id))
    }

    /// `the Red Lancers (#4, West)`
    pub fn introduced(self, id: UnitId) -> Noun {
        self.troops(id).noted(&format!("{}, {}", self.label(id), self.side(self.view.state()[id].side)))
    }

    pub fn army(self, side: Side) -> Noun {
        self.words.army(&self.side(side))
    }

    pub fn side(self, side: Side) -> String {
        self.words.name(&self.view.briefing().camps[side].name).to_owned()
    }

    pub fn character(self, id: CharacterId) -> String {
        self.words.name(&self.view.character(id).name).to_owned()
    }

    /// The side that a prompt or a preview is for.
    pub fn own_side(self) -> Side {
        self.view.side().unwrap_or(Side::First)
    }

    /// Those of a side's characters that the viewer knows to be at a post, as a list.
    pub fn characters_at(self, side: Side, post: Post) -> Option<String> {
        let names = self.words.and(posted(self.view, side, post).map(|id| self.character(id)));
        Some(names).filter(|names| !names.is_empty())
    }

    /// Where a character goes: `to #7, in the rear rank`.
    pub fn destination(self, post: Post, rear: bool) -> Message {
        match post {
            Post::Unit(id) => msg!("post-unit", unit = self.unit(id), rear),
            Post::Hq => msg!("post-hq"),
            Post::Reserve | Post::Lost | Post::Unknown => msg!("post-reserve"),
        }
    }

    /// `C4 → D4 → E5`, from the reserve if it starts in no cell.
    pub fn route(self, from: Option<Cell>, cells: impl IntoIterator<Item = Cell>) -> String {
        let start = from.map_or_else(|| say!(self.words, "state-reserve"), |cell| cell.to_string());
        [start].into_iter().chain(cells.into_iter().map(|cell| cell.to_string())).collect::<Vec<_>>().join(" → ")
    }
}
