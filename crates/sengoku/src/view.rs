//! What one viewer knows (§X1, §X2). The referee lifts every secret when the battle ends (§X3).

use gunbai_core::{BySide, Name, Side, Viewer};

use crate::board::Board;
use crate::character::{Character, CharacterId, Post, Posting};
use crate::setup::{Briefing, Listed, Setup};
use crate::standing::Standing;
use crate::state::{Staff, State};
use crate::tables::UnitType;
use crate::unit::{Place, Status, Unit, UnitId};

/// The state with every secret of the viewer's enemies taken out. The same rules then check and preview
/// orders against it as play them against the truth.
#[derive(Clone)]
pub struct View<'a> {
    setup: &'a Setup,
    state: State,
    viewer: Viewer,
}

impl<'a> View<'a> {
    #[inline]
    pub fn new(setup: &'a Setup, state: &State, viewer: Viewer) -> View<'a> {
        let staff =
            |side: Side| if viewer.knows(side.seat()) { state.staffs[side].clone() } else { open_staff(state, side) };
        let (units, grid, landmarks) = (state.units.clone(), state.grid.clone(), state.landmarks.clone());
        let staffs = BySide([staff(Side::First), staff(Side::Second)]);
        let mut view = View { setup, state: State { units, grid, landmarks, staffs, ..*state }, viewer };
        let hides = BySide::from_fn(|side| !viewer.knows(side.seat()));
        for unit in view.state.units.all.iter_mut().filter(|unit| hides[unit.side]) {
            unit.standing = Standing::default();
        }
        for unit in state.units.all.iter().filter(|unit| unit.is_secret() && hides[unit.side]) {
            view.forget(unit);
        }
        view
    }

    fn forget(&mut self, unit: &Unit) {
        let briefing = &self.setup.briefing;
        self.state.put(&briefing.field, unit.id, Place::Unknown);
        self.state[unit.id] = match briefing.secret_lists && !unit.is(Status::Seen) {
            true => Unit::absent(unit.id),
            false => Unit { place: Place::Unknown, ..self.setup.muster(unit.id, unit.side, unit.listed) },
        };
    }

    pub fn viewer(&self) -> Viewer {
        self.viewer
    }

    /// The side that the viewer commands.
    pub fn side(&self) -> Option<Side> {
        self.viewer.seat()?.commands()
    }

    pub fn knows(&self, side: Side) -> bool {
        self.viewer.knows(side.seat())
    }

    pub fn briefing(&self) -> &'a Briefing {
        &self.setup.briefing
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn board(&self) -> Board<'_> {
        Board { setup: self.setup, state: &self.state }
    }

    /// The type of a unit that the viewer knows of.
    pub fn unit_type(&self, id: UnitId) -> Option<&'a UnitType> {
        self.briefing().tables.types.get(usize::from(self.listed(id)?.kind))
    }

    /// The name that the scenario gave a unit, if any.
    pub fn own_name(&self, id: UnitId) -> Option<&'a Name> {
        self.listed(id)?.name.as_ref()
    }

    /// Its own name, or else its type's.
    pub fn name(&self, id: UnitId) -> Option<&'a Name> {
        self.own_name(id).or_else(|| Some(&self.unit_type(id)?.name))
    }

    fn listed(&self, id: UnitId) -> Option<&'a Listed> {
        let unit = self.state.unit(id)?;
        self.setup.armies[unit.side].units.get(usize::from(unit.listed))
    }

    /// A side's characters. From a secret list the enemy knows only those in sight.
    pub fn characters(&self, side: Side) -> impl Iterator<Item = (CharacterId, &'a Character, Posting)> {
        let known = self
            .state
            .postings(side)
            .filter(|(_, posting)| !self.briefing().secret_lists || posting.post != Post::Unknown);
        known.map(|(id, posting)| (id, self.setup.character(id), posting))
    }

    /// A character whom an event or [`View::characters`] has named.
    pub fn character(&self, id: CharacterId) -> &'a Character {
        self.setup.character(id)
    }

    /// The same view of another state, for planning.
    pub(crate) fn state_mut(&mut self) -> &mut State {
        &mut self.state
    }
}

/// What everyone knows of a side's staff.
fn open_staff(truth: &State, side: Side) -> Staff {
    let Staff { hq, postings, conceding, .. } = &truth.staffs[side];
    let seen = |posting: &Posting| match truth.is_secret(posting.post) {
        true => Posting::at(Post::Unknown),
        false => Posting { joins: false, ..*posting },
    };
    Staff { hq: *hq, postings: postings.iter().map(seen).collect(), conceding: *conceding, ..Staff::default() }
}
