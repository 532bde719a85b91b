use std::time::Duration;

use axum::http::StatusCode;
use gunbai_core::{Bot, Lang, Side};
use serde_json::{Value, json};
use tokio::time::timeout;

use crate::site::{Answer, Site, list, text};

/// Every GET about a battle, from the server's own descriptions, so that a new route is not left out.
pub async fn readable_paths(site: &Site) -> Vec<String> {
    let mut paths = Vec::new();
    for api in ["v1", "internal"] {
        let description = site.get("", &format!("{api}/openapi.json")).await.ok();
        let needs_link = |methods: &Value| methods["get"]["security"][0].is_object();
        let routes = description["paths"].as_object().unwrap().iter().filter(|(_, methods)| needs_link(methods));
        paths.extend(routes.map(|(path, _)| path.trim_start_matches("/api/").replace("picture", "picture?format=svg")));
    }
    // These repeat every turn's report and picture, which are read as they appear.
    paths.retain(|path| !path.ends_with("/chronicle") && !path.ends_with("/export"));
    paths
}

/// All that the holders of these links can read.
pub async fn sights(site: &Site, paths: &[String], tokens: &[String]) -> Vec<Answer> {
    let mut answers = Vec::new();
    for token in tokens {
        for path in paths {
            answers.push(site.get(token, path).await);
        }
    }
    answers
}

/// Through whole battles, the enemy commander and the onlookers read the same before and after a commander's
/// private roll, and whichever decision that commander has sealed.
#[tokio::test]
async fn nothing_that_others_can_read_betrays_a_commander() {
    for game in gunbai_games::GAMES {
        let site = Site::new();
        let paths = readable_paths(&site).await;
        let referee = site.refereed(game.scenarios()[0].id).await;
        let seats = site.state(&referee).await["seats"].clone();
        let (own, enemy) = (text(&seats[0]["id"]), text(&seats[1]["id"]));
        let commander = site.token(&referee, &own).await;
        let others = [site.token(&referee, &enemy).await, site.token(&referee, "public").await];

        let mut replaced = 0;
        while let Some(next) = site.state(&referee).await["waiting_for"][0].as_str() {
            if next != own {
                site.decide(&site.token(&referee, next).await).await;
                continue;
            }
            let stage = site.get(&commander, "internal/desk").await.ok()["stage"].clone();
            let (before, decision) = (sights(&site, &paths, &others).await, site.suggested(&commander).await);
            site.submit(&commander, &decision).await.ok();
            let desk = site.get(&commander, "internal/desk").await.ok();
            if desk["stage"] != stage {
                continue;
            }
            let sealed = sights(&site, &paths, &others).await;
            if desk["battle"]["you"]["sealed"].is_null() {
                assert_eq!(sealed, before, "{}: {decision}", game.id());
                continue;
            }
            let at_random = site.stored_battle().bot_text(Side::First.seat(), Bot::Random, Lang::En).unwrap();
            let other = json!({ "moment": desk["battle"]["you"]["moment"], "text": at_random });
            site.submit(&commander, &other).await.ok();
            if site.state(&commander).await["you"]["sealed"] == other["text"] {
                assert_eq!(sights(&site, &paths, &others).await, sealed, "{}: {other}", game.id());
                replaced += usize::from(other["text"] != decision["text"]);
            }
        }
        assert!(replaced > 0, "{}", game.id());
    }
}

#[tokio::test]
async fn a_replaced_decision_wakes_nobody_else() {
    let site = Site::new();
    let [light, dark, _] = site.caves().await;
    site.decide(&light).await;
    for route in ["v1/battle", "internal/desk"] {
        let path = format!("{route}?after={}", text(&site.get(&dark, route).await.ok()["version"]));
        let mut waiting = Box::pin(site.get(&dark, &path));
        assert!(timeout(Duration::from_millis(100), &mut waiting).await.is_err());
        site.decide(&light).await;
        assert!(timeout(Duration::from_millis(300), &mut waiting).await.is_err());
    }
}

#[tokio::test]
async fn other_eyes_are_the_referees_alone_until_the_end_and_then_show_what_they_saw() {
    let site = Site::new();
    let [light, dark, referee] = site.caves().await;
    let public = site.token(&referee, "public").await;
    let routes = ["v1/battle/report?turn=0", "v1/battle/picture?turn=0&format=svg", "internal/turn?turn=0"];
    for (token, eyes) in [(&light, "dark"), (&light, "referee"), (&public, "light")] {
        for route in routes {
            assert_eq!(site.get(token, &format!("{route}&as={eyes}")).await.status, StatusCode::FORBIDDEN);
        }
    }
    while site.state(&referee).await["turn"] == 0 {
        let next = text(&site.state(&referee).await["waiting_for"][0]);
        site.decide(&site.token(&referee, &next).await).await;
    }
    let seen = site.get(&dark, routes[1]).await.ok();
    assert_eq!(site.get(&referee, &format!("{}&as=dark", routes[1])).await.ok(), seen);

    site.finish(&referee).await;
    assert_eq!(site.get(&public, &format!("{}&as=dark", routes[1])).await.ok(), seen);
    assert!(!list(&site.get(&light, "v1/battle/report?as=referee").await.ok()["posts"]).is_empty());
}
