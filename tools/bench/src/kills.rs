//! What survives when the server or a command is killed at a random moment.

use std::time::{Duration, Instant};
use std::{fs, io, thread};

use gunbai_core::Rng;
use serde_json::{Value, json};

use crate::http::Client;
use crate::rig::Rig;
use crate::site::{PracticeBattle, Server};
use crate::{Figure, Outcome};

const KILLS: usize = 200;
const AT_ONCE: usize = 8;
/// The server is killed within this long of the start of the load.
const LIFE: Duration = Duration::from_millis(300);

pub fn kills(rig: &Rig) -> Outcome<Vec<Figure>> {
    let mut rng = Rng::new(1);
    Ok(vec![server(rig, &mut rng)?, commands(rig, &mut rng)?])
}

fn within(span: Duration, rng: &mut Rng) -> Duration {
    span * rng.below(1_000) as u32 / 1_000
}

/// Both seats of a battle, who send a request again until it is acknowledged.
struct Players {
    table: PracticeBattle,
    /// The token and body of each request so far. Only the last may lack its acknowledgement.
    sent: Vec<(String, Value)>,
    acknowledged: usize,
    /// Requests that a kill left without an answer.
    cut_off: usize,
}

impl Players {
    fn is_done(&self) -> bool {
        self.acknowledged == self.table.decisions.len()
    }

    /// A server that has gone is expected. One that refuses a request, or has forgotten one, is not.
    fn play(&mut self) -> Outcome<()> {
        match self.play_to_end() {
            Err(error) if error.is::<io::Error>() => self.cut_off += self.sent.len() - self.acknowledged,
            other => other?,
        }
        Ok(())
    }

    fn play_to_end(&mut self) -> Outcome<()> {
        let PracticeBattle { client, tokens, decisions, .. } = &mut self.table;
        if let Some((token, last)) = self.sent[..self.acknowledged].last()
            && client.post(token, "/battle/decision", last)?["repeated"] != true
        {
            return Err("an acknowledged decision was lost".into());
        }
        while let Some((seat, text)) = decisions.get(self.acknowledged) {
            if self.sent.len() == self.acknowledged {
                let moment = client.get(&tokens[*seat], "/battle")?["you"]["moment"].take();
                self.sent.push((tokens[*seat].clone(), json!({ "moment": moment, "text": text })));
            }
            let (token, body) = &self.sent[self.acknowledged];
            client.post(token, "/battle/decision", body)?;
            self.acknowledged += 1;
        }
        Ok(())
    }

    /// Whether the battle verifies, and is byte for byte the one that was played with no kill.
    fn is_whole(&mut self, rig: &Rig) -> Outcome<bool> {
        let exported = self.table.client.fetch(&self.table.referee, "/battle/export")?;
        fs::write(rig.path("exported.gunbai"), &exported)?;
        Ok(rig.run("verify exported.gunbai").is_ok() && exported == fs::read(rig.path(&self.table.file))?)
    }
}

fn server(rig: &Rig, rng: &mut Rng) -> Outcome<Figure> {
    let (mut playing, mut finished): (Vec<Players>, Vec<Players>) = (Vec::new(), Vec::new());
    for _ in 0..KILLS {
        let server = Server::start(rig, "kills")?;
        finished.extend(playing.extract_if(.., |players| players.is_done()));
        while playing.len() < AT_ONCE {
            let table = PracticeBattle::lay(rig, &server, (playing.len() + finished.len()) as u32)?;
            playing.push(Players { table, sent: Vec::new(), acknowledged: 0, cut_off: 0 });
        }
        for players in &mut playing {
            players.table.client = Client::connect(&server.address)?;
        }
        thread::scope(|scope| {
            let threads: Vec<_> = playing.iter_mut().map(|players| scope.spawn(|| players.play())).collect();
            thread::sleep(within(LIFE, rng));
            drop(server);
            threads.into_iter().try_for_each(|thread| thread.join().map_err(|_| "a client failed")?)
        })?;
    }

    let server = Server::start(rig, "kills")?;
    let (mut decisions, mut cut_off, mut whole) = (0, 0, 0);
    finished.append(&mut playing);
    for players in &mut finished {
        (decisions, cut_off) = (decisions + players.acknowledged, cut_off + players.cut_off);
        players.table.client = Client::connect(&server.address)?;
        players.play_to_end()?;
        whole += usize::from(players.is_whole(rig)?);
    }
    let battles = finished.len();
    let found = format!("{whole} of {battles} battles whole; {decisions} decisions, {cut_off} requests cut off");
    Ok(Figure::new(format!("The server, killed {KILLS} times"), found, "All whole", whole == battles && cut_off > 0))
}

/// A killed `autoplay` must leave its file as it was, or as it would have been.
fn commands(rig: &Rig, rng: &mut Rng) -> Outcome<Figure> {
    let file = rig.path("killed.gunbai");
    rig.run("new sengoku-meeting killed.gunbai --seed 1")?;
    let (before, start) = (fs::read(&file)?, Instant::now());
    rig.run("autoplay killed.gunbai")?;
    let (life, after) = (start.elapsed(), fs::read(&file)?);

    let (mut untouched, mut written) = (0, 0);
    for _ in 0..KILLS {
        fs::write(&file, &before)?;
        let mut command = rig.start("autoplay killed.gunbai")?;
        // The file is written late in a run, so the kills gather there.
        thread::sleep(life / 2 + within(life * 3 / 4, rng));
        command.kill().and_then(|()| command.wait())?;
        let left = fs::read(&file)?;
        (untouched, written) = (untouched + usize::from(left == before), written + usize::from(left == after));
    }
    let found = format!("{untouched} files as before, {written} wholly written");
    let holds = untouched + written == KILLS && untouched.min(written) > 0;
    Ok(Figure::new(format!("A command, killed {KILLS} times"), found, "No other", holds))
}
