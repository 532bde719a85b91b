//! Applies the deadlines that have passed, warns of those that are near, and wakes leagues.

use std::sync::Arc;
use std::time::Duration;

use gunbai_app::league::host::LeagueId;
use gunbai_app::league::{self, WakeReason};
use gunbai_app::{HostedBattle, Refusal};
use gunbai_core::deadline::Time;

use crate::database::{BattleId, refusal};
use crate::log::{isolated, logged};
use crate::state::ServerState;

/// Looking this often, and not sleeping until the next alarm, also copes with a computer that was suspended.
const TICK: Duration = Duration::from_secs(1);
const TICKS_TO_A_SWEEP: u64 = 3600;
/// A battle or a league that has failed is tried again after this many seconds.
const SNOOZE: Time = 60;

pub async fn run(server: Arc<ServerState>) {
    for tick in (0..).take_while(|_| !server.is_closing()) {
        let server = server.clone();
        let work = move || {
            apply_due(&server);
            if tick % TICKS_TO_A_SWEEP == 0 {
                logged(server.courier.sweep(&server.database, server.now()));
            }
        };
        let _ = tokio::task::spawn_blocking(work).await;
        tokio::time::sleep(TICK).await;
    }
}

/// One battle's or league's failure does not hold up the others.
pub fn apply_due(server: &ServerState) {
    let now = server.now();
    server.shared.forget_stale(now);
    for id in due(server).into_iter().take_while(|_| !server.is_closing()) {
        if !isolated(|| server.change_unasked(&server.battles.get(id)?, HostedBattle::apply_deadline)) {
            logged(server.database.snooze(id, now, now + SNOOZE).map_err(refusal));
        }
    }
    let mut leagues = server.leagues.take_news();
    leagues.extend(logged(server.database.due_leagues(now).map_err(refusal)));
    for id in leagues.into_iter().take_while(|_| !server.is_closing()) {
        if !isolated(|| wake(server, id, WakeReason::News).map(|()| true)) {
            logged(server.database.set_league_alarm(id, Some(now + SNOOZE)).map_err(refusal));
        }
    }
    for (id, reminder) in logged(server.database.reminders_due(now).map_err(refusal)) {
        let notices = logged(server.battles.get(id).map(|open| open.latest().reminders()));
        logged(server.database.remind(id, reminder, notices, now).map_err(refusal));
    }
    server.courier.look(&server.database);
}

/// Goes on from where the last run, or a backup, left off.
pub fn take_up(server: &ServerState) {
    let leagues = logged(server.database.leagues().map_err(refusal));
    if server.database.is_restored {
        let renew = |id| server.change_unasked(&server.battles.get(id)?, HostedBattle::renew_deadline);
        due(server).into_iter().for_each(|id| logged(renew(id).map(drop)));
        leagues.iter().for_each(|&id| logged(wake(server, id, WakeReason::Restored)));
    }
    // A battle may have ended just before the server stopped.
    server.leagues.tell(leagues);
}

fn wake(server: &ServerState, id: LeagueId, reason: WakeReason) -> Result<(), Refusal> {
    let woken = league::wake(&server.app, server, id, reason, server.environment()?, gunbai_native::threads(None))?;
    server.store(woken, None)
}

fn due(server: &ServerState) -> Vec<BattleId> {
    logged(server.database.due(server.now()).map_err(refusal))
}
