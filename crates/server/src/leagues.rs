//! What the application asks of the server about tournaments and campaigns.

use gunbai_app::api::Permit;
use gunbai_app::league::host::{LeagueId, Leagues, StoredLeague};
use gunbai_app::{HostedBattle, Refusal};

use crate::database::refusal;
use crate::state::ServerState;

impl Leagues for ServerState {
    fn follow(&self, token: &str) -> Result<Option<LeagueId>, Refusal> {
        self.database.follow_league(token).map_err(refusal)
    }

    fn league(&self, id: LeagueId) -> Result<Option<StoredLeague>, Refusal> {
        self.database.league(id).map_err(refusal)
    }

    fn battle(&self, id: LeagueId, key: &str) -> Result<Option<HostedBattle>, Refusal> {
        let Some(battle) = self.database.league_battle(id, key).map_err(refusal)? else { return Ok(None) };
        Ok(Some(self.open_battle(battle)?.latest()))
    }

    fn hold(&self, id: LeagueId) -> Permit {
        self.leagues.hold(id)
    }

    fn has_timer(&self) -> bool {
        true
    }
}
