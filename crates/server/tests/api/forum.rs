use axum::http::StatusCode;
use serde_json::{Value, json};

use crate::site::{CAVES, Site, list};

const PLAY: &str = "internal/forum/play";

/// A letter from each seat that must decide, holding its example.
async fn mail(site: &Site, referee: &str) -> Value {
    let seats = site.get(referee, "internal/forum").await.ok();
    let rolling = list(&seats).iter().any(|seat| seat["must_roll"] == true);
    let letters = list(&seats).iter().filter(|seat| seat["task"].is_array() && seat["must_roll"] == rolling);
    let letter =
        |seat: &Value| json!({ "seat": seat["own"]["seat"], "moment": seat["own"]["moment"], "text": seat["example"] });
    json!({ "letters": letters.map(letter).collect::<Value>() })
}

#[tokio::test]
async fn the_referee_alone_plays_every_game_to_its_end_and_a_repeat_plays_nothing() {
    for game in gunbai_games::GAMES {
        let site = Site::new();
        let referee = site.refereed(game.scenarios()[0].id).await;
        while site.state(&referee).await["finished"] == false {
            let mail = mail(&site, &referee).await;
            let answers: [_; 2] =
                tokio::join!(site.post(&referee, PLAY, &mail), site.post(&referee, PLAY, &mail)).into();
            let repeats = answers.map(|answer| answer.ok()).iter().filter(|answer| answer["repeated"] == true).count();
            assert_eq!(repeats, 1, "{mail}");
        }
        site.stored_battle().verify().unwrap();
        let posts = site.get(&referee, "internal/forum/posts?format=discord").await.ok();
        assert!(list(&posts).len() == 1 && list(&posts[0]["parts"]).len() > 1, "{}", game.id());
    }
}

#[tokio::test]
async fn a_faulty_missing_or_stale_letter_changes_nothing() {
    let site = Site::new();
    let [light, _, referee] = site.caves().await;
    let (sound, before) = (mail(&site, &referee).await, site.stored_lines());
    let mut faulty = sound.clone();
    faulty["letters"][1]["text"] = json!("\n\nzeppelin");
    let refused = site.post(&referee, PLAY, &faulty).await;
    assert_eq!((refused.status, &refused.body["errors"][0]["line"]), (StatusCode::UNPROCESSABLE_ENTITY, &json!(3)));
    let alone = json!({ "letters": [sound["letters"][0]] });
    assert_eq!(site.post(&referee, PLAY, &alone).await.status, StatusCode::UNPROCESSABLE_ENTITY);
    assert_eq!(site.stored_lines(), before);

    // A player who does use the app is not written over unseen, and needs no letter.
    site.decide(&light).await;
    assert_eq!(site.post(&referee, PLAY, &sound).await.status, StatusCode::CONFLICT);
    site.post(&referee, PLAY, &json!({ "letters": [sound["letters"][1]] })).await.ok();
    assert!(site.state(&light).await["you"]["sealed"].is_null());
}

#[tokio::test]
async fn dice_that_a_turn_stops_for_are_entered_once() {
    let site = Site::new();
    let referee = site.refereed(CAVES).await;
    let light = async || site.get(&referee, "internal/forum").await.ok()[0]["own"].clone();
    let change = |own: &Value, dice: Value| json!({ "seat": "light", "moment": own["moment"], "dice": dice });
    site.post(&referee, "internal/forum/dice", &change(&light().await, json!({ "by_hand": ["all"] }))).await.ok();
    site.post(&referee, PLAY, &mail(&site, &referee).await).await.ok();

    let own = light().await;
    let faces = change(&own, json!({ "faces": vec![3; own["asked"]["count"].as_u64().unwrap() as usize] }));
    for repeated in [false, true] {
        assert_eq!(site.post(&referee, "internal/forum/dice", &faces).await.ok()["repeated"], repeated);
    }
}

#[tokio::test]
async fn nobody_else_may_speak_for_a_seat_and_nobody_for_a_bot() {
    let site = Site::new();
    let [light, _, referee] = site.caves().await;
    let mail = mail(&site, &referee).await;
    let pasted = json!({ "seat": "dark", "text": "auto" });
    let dice = json!({ "seat": "dark", "moment": mail["letters"][1]["moment"], "dice": { "by_hand": [] } });
    for token in [light, site.token(&referee, "public").await] {
        let answers = [
            site.get(&token, "internal/forum").await,
            site.get(&token, "internal/forum/posts?format=text").await,
            site.post(&token, "internal/forum/preview", &pasted).await,
            site.post(&token, "internal/forum/dice", &dice).await,
            site.post(&token, PLAY, &mail).await,
        ];
        assert_eq!(answers.map(|answer| answer.status), [StatusCode::FORBIDDEN; 5]);
    }
    let with_bot = site.start(json!({ "scenario": CAVES, "seat": "referee", "bots": { "dark": "script" } })).await;
    assert_eq!(site.post(&with_bot, "internal/forum/preview", &pasted).await.status, StatusCode::FORBIDDEN);
    assert_eq!(list(&site.get(&with_bot, "internal/forum/posts?format=text").await.ok()).len(), 2);
}
