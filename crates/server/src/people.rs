//! What the application asks of the server about people and their channels.

use std::thread;
use std::time::{Duration, Instant};

use gunbai_app::people::{Channel, People, Person, PersonId, PushSubscription, Service};
use gunbai_app::{Kind, Refusal};
use gunbai_core::{Keyword, Seat, msg};

use crate::caller::Caller;
use crate::database::refusal;

/// How long a request waits for a bot that has only just started to learn its own name.
const INTRODUCTION: Duration = Duration::from_secs(2);
/// In seconds.
const RETRY_WHEN_DOWN: u32 = 30;

impl People for Caller {
    fn person(&self, token: &str) -> Result<Option<Person>, Refusal> {
        let Some(mut person) = self.server.database.person(token).map_err(refusal)? else { return Ok(None) };
        person.channels.iter_mut().for_each(|channel| self.server.courier.diagnose(channel));
        Ok(Some(person))
    }

    fn paper(&self, person: PersonId, name: &str) -> Result<Option<(u32, Option<String>)>, Refusal> {
        self.server.database.paper(person, name).map_err(refusal)
    }

    fn audience(&self, link: &str) -> Result<Vec<(Option<Seat>, Channel)>, Refusal> {
        let mut audience = self.server.database.audience(link).map_err(refusal)?;
        audience.iter_mut().for_each(|(_, channel)| self.server.courier.diagnose(channel));
        Ok(audience)
    }

    fn admit_newcomer(&self) -> Result<(), Refusal> {
        self.pass.add_newcomer()
    }

    fn messengers(&self) -> Vec<Service> {
        self.server.courier.channels.messengers.keys().copied().collect()
    }

    fn joining_url(&self, messenger: Service, code: &str, is_group: bool) -> Result<String, Refusal> {
        let courier = &self.server.courier;
        let url = || courier.channels.messengers.get(&messenger)?.joining_url(code, is_group);
        let began = Instant::now();
        while url().is_none() && !courier.is_down(messenger) && began.elapsed() < INTRODUCTION {
            thread::sleep(INTRODUCTION / 100);
        }
        let down = || Refusal::new(Kind::Busy(RETRY_WHEN_DOWN), msg!("server-bot-down", service = messenger.id()));
        url().ok_or_else(down)
    }

    fn push_key(&self) -> Result<String, Refusal> {
        Ok(self.server.courier.push_key(&self.server.database)?.public())
    }

    fn check_subscription(&self, subscription: &PushSubscription) -> Result<(), Refusal> {
        Ok(self.server.courier.channels.push.check(subscription)?)
    }

    fn check_webhook(&self, url: &str) -> Result<(), Refusal> {
        Ok(self.server.courier.channels.discord.check(url)?)
    }
}
