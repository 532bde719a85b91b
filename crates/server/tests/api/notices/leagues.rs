//! Following a place in a tournament or a campaign.

use gunbai_standins::Kind;
use serde_json::{Value, json};

use super::{Club, SITE, all_text, count};
use crate::site::{CAVES, list, text};

impl Club {
    async fn ask(&self, link: &str, route: &str, mut input: Value) -> Value {
        input["link"] = link.into();
        self.site.post("", &format!("internal/{route}"), &input).await.ok()
    }

    async fn step(&self, kind: &str, link: &str, action: Value) -> Value {
        self.ask(link, &format!("{kind}/step"), json!({ "request": action.to_string(), "action": action })).await
    }

    /// The organiser's link, and those of Ann and Bob.
    async fn cup(&self, mut terms: Value) -> (String, [String; 2]) {
        terms["scenario"] = CAVES.into();
        let organiser = text(&self.site.post("", "internal/tournaments", &terms).await.ok()["token"]);
        let page = self.ask(&organiser, "tournament", json!({})).await;
        let entry = text(&list(&page["seat"]["links"]).iter().find(|link| link["role"] == "entrant").unwrap()["token"]);
        let players = ["a", "b"].map(|digit| digit.repeat(32));
        for (name, token) in ["Ann", "Bob"].into_iter().zip(&players) {
            self.ask(&entry, "tournament/join", json!({ "name": name, "token": token })).await;
        }
        (organiser, players)
    }

    async fn first_battle(&self, link: &str) -> String {
        text(&self.ask(link, "tournament", json!({})).await["seat"]["battles"]["r1m1"])
    }
}

#[tokio::test]
async fn a_player_is_told_to_check_in_and_then_gets_the_battle_with_its_notices() {
    let club = Club::new(Kind::Telegram);
    club.site.at(0);
    let (organiser, [ann, bob]) = club.cup(json!({ "grace": 3600 })).await;
    let people = [club.person(1, &[&ann]).await, club.person(2, &[&bob]).await];
    club.join_person(1, &people[0]).await;
    club.join_person(2, &people[1]).await;
    club.write(2, "/en");
    assert_eq!(club.belongings(&people[0]).await["leagues"], json!([ann]));

    club.step("tournament", &organiser, json!({ "do": "begin" })).await;
    let [russian, english] = [1, 2].map(|chat| all_text(&club.news(chat)));
    assert!(
        russian.contains("Тур 1, ваш соперник — Bob. Отметьтесь до ") && russian.contains("(UTC+03:00)"),
        "{russian}"
    );
    assert!(english.contains("Round 1: you meet Ann. Check in by "), "{english}");
    assert!(russian.contains(&format!("{SITE}/tournament#{ann}")) && !russian.contains(&bob), "{russian}");

    club.step("tournament", &ann, json!({ "do": "check_in", "player": "Ann" })).await;
    assert_eq!([1, 2].map(|chat| club.news(chat).len()), [0, 0]);
    club.step("tournament", &bob, json!({ "do": "check_in", "player": "Bob" })).await;
    let [russian, english] = [1, 2].map(|chat| all_text(&club.news(chat)));
    assert!(russian.contains("ваша битва началась, соперник — Bob") && russian.contains("Ваш ход."), "{russian}");
    assert!(english.contains("your battle with Ann has begun") && english.contains("Your move."), "{english}");
    for (person, link) in people.iter().zip([&ann, &bob]) {
        assert_eq!(club.belongings(person).await["battles"], json!([club.first_battle(link).await]));
    }
}

#[tokio::test]
async fn whoever_follows_late_gets_the_battle_under_way_and_an_onlooker_gets_no_seat() {
    let club = Club::new(Kind::Telegram);
    let (organiser, [ann, _]) = club.cup(json!({ "refereed": true })).await;
    let page = club.step("tournament", &organiser, json!({ "do": "begin" })).await;
    let public = text(&list(&page["seat"]["links"]).iter().find(|link| link["role"] == "public").unwrap()["token"]);
    let player = club.person(1, &[&ann]).await;
    assert_eq!(club.belongings(&player).await["battles"], json!([club.first_battle(&ann).await]));
    let stranger = club.person(2, &[&public, &organiser]).await;
    assert_eq!(club.belongings(&stranger).await["battles"], json!([]));
}

#[tokio::test]
async fn a_replaced_link_cuts_off_its_followers_and_costs_the_enemy_nothing() {
    let club = Club::new(Kind::Telegram);
    let (organiser, [ann, bob]) = club.cup(json!({})).await;
    let [thief, enemy] = [club.person(1, &[&ann]).await, club.person(2, &[&bob]).await];
    club.step("tournament", &organiser, json!({ "do": "begin" })).await;
    let battle = club.first_battle(&bob).await;
    let mut draft = club.site.get(&battle, "internal/draft").await.ok();
    draft["text"] = "half of my orders".into();
    club.site.post(&battle, "internal/draft", &draft).await.ok();

    club.ask(&ann, "league/link", json!({ "old": ann, "new": "c".repeat(32) })).await;
    let [thief, enemy] = [club.belongings(&thief).await, club.belongings(&enemy).await];
    assert_eq!([&thief["leagues"], &thief["battles"]], [&json!([]); 2]);
    assert_eq!([&enemy["leagues"], &enemy["battles"]], [&json!([bob]), &json!([battle])]);
    assert_eq!(club.site.get(&battle, "internal/draft").await.ok(), draft);
}

#[tokio::test]
async fn only_the_challenged_is_told_while_they_follow_and_the_offer_stands() {
    let club = Club::new(Kind::Telegram);
    let new = json!({ "campaign": "sengoku-clans" });
    let referee = text(&club.site.post("", "internal/campaigns", &new).await.ok()["token"]);
    let page = club.ask(&referee, "campaign", json!({})).await;
    let [takeda, uesugi, hojo] = [0, 1, 2].map(|faction| text(&page["seat"]["links"][faction]["token"]));
    for (number, link) in [(1, &takeda), (3, &hojo)] {
        club.join_person(number.into(), &club.person(number, &[link]).await).await;
    }
    let person = club.person(2, &[&uesugi]).await;
    let subscription = json!({ "person": person, "subscription": club.hooks.subscription() });
    club.site.post("", "internal/person/push", &subscription).await.ok();
    club.settle();
    club.hooks.take();
    let offer = |seconds: u32| json!({ "do": "challenge", "army": "kai", "enemy": "uesugi", "allowance": seconds });
    let withdraw = |number: u32| json!({ "do": "decline", "challenge": format!("0-1-{number}") });

    club.step("campaign", &takeda, offer(600)).await;
    assert_eq!([1, 3].map(|chat| club.news(chat).len()), [0, 0]);
    let [alert] = &club.hooks.take()[..] else { panic!("not one alert") };
    assert_eq!(alert["page"], format!("/campaign#{uesugi}"));
    assert!(text(&alert["body"]).contains("вызывает вас на бой"), "{alert}");

    // The service is down until the offer has been withdrawn.
    club.step("campaign", &takeda, withdraw(0)).await;
    (0..8).for_each(|_| club.hooks.fail_once(503, None, json!({})));
    club.step("campaign", &takeda, offer(700)).await;
    club.step("campaign", &takeda, withdraw(1)).await;
    club.settle();
    assert_eq!(club.hooks.take().len(), 0);

    let forget = json!({ "person": person, "held": [], "forgotten": [uesugi] });
    club.site.post("", "internal/person/update", &forget).await.ok();
    club.step("campaign", &takeda, offer(800)).await;
    assert_eq!(count(club.site.data.path(), "outbox"), 0);
}
