//! Every route of the API.

mod advice;
mod armies;
mod campaigns;
mod coach;
mod deadline;
mod decisions;
mod desk;
mod editor;
mod files;
mod forum;
mod house;
mod lab;
mod leagues;
mod library;
mod links;
mod notes;
mod notify;
mod pages;
mod person;
mod ruling_forms;
mod rulings;
mod sandbox;
mod start;
mod state;
mod tournaments;
mod turns;

pub use pages::of_game;

use crate::Games;
use crate::api::Method::{Post, Shared};
use crate::api::{Api, Payload, Weight};
use crate::shapes::Bar;

pub fn all(games: Games) -> Vec<Api> {
    [public(), internal()].into_iter().chain(games.iter().map(|game| game.api())).collect()
}

fn public() -> Api {
    let mut api = Api::public();
    api.get("/scenarios", "The built-in scenarios", library::scenarios);
    api.get("/schema", "The JSON Schema of a rule set's scenario files", house::schema);
    let is_slow = start::NewBattle::may_be_left_to_bots;
    api.add_slow_if(is_slow, Post(Payload::Scenario), "/battles", "Start a battle", start::start);
    api.add(Post(Payload::BattleFile), "/battles/import", "Take up a battle from its file", files::import);
    api.live("/battle", "How the battle stands", state::state);
    api.post("/battle/decision", "Submit a decision", decisions::submit);
    api.post("/battle/by-hand", "Choose the rolls to throw at the table", decisions::throw_by_hand);
    api.post("/battle/dice", "Enter dice thrown at the table", decisions::enter_dice);
    api.add(Shared(Weight::Light), "/battle/report", "The report of a turn", turns::report);
    api.add(Shared(Weight::Picture), "/battle/picture", "The picture of a turn", turns::picture);
    api.add(Shared(Weight::Light), "/battle/story", "The story of a finished battle, with its chart", turns::story);
    api.get("/battle/notes", "The referee's own paragraphs in the reports", notes::list);
    api.post("/battle/notes", "Write, change or remove the referee's paragraphs in a turn", notes::write);
    api.add(Shared(Weight::Whole), "/battle/chronicle", "Every turn so far, as one illustrated page", files::chronicle);
    let about = "The battle file; until the end, a player or onlooker gets only their views";
    api.add(Shared(Weight::Whole), "/battle/export", about, files::export);
    api.post("/battle/delete", "Delete the battle for everyone", files::delete);
    api.post("/battle/notify", "A one-time link that joins a chat to the caller's seat", notify::join);
    api.get("/battle/links", "The links that the caller may hand out", links::list);
    api.post("/battle/links", "Replace a link, or accept an invitation", links::replace);
    api
}

fn internal() -> Api {
    let mut api = Api::internal("");
    api.mention::<Bar>();
    api.get("/library", "What the server offers", library::library);
    lab::routes(&mut api);
    leagues::routes(&mut api);
    tournaments::routes(&mut api);
    campaigns::routes(&mut api);
    person::routes(&mut api);
    notify::routes(&mut api);
    api.get("/rules", "A rule reference", library::rules);
    api.get("/settings", "What a scenario may change of a rule set", house::settings);
    api.get("/house-rules", "What differs from the defaults in a battle", house::of_battle);
    api.add(Post(Payload::BattleFile), "/import", "Check a battle file", files::inspect);
    api.add(Post(Payload::Upload), "/text", "The text of a file, in whatever encoding", library::decode);
    api.post("/scenario", "Check a scenario file", library::read_scenario);
    api.post("/editor/open", "A scenario file as a document to edit", editor::open);
    api.post("/editor/proof", "An edited document as a file, and its faults", editor::proof);
    armies::routes(&mut api);
    api.add_slow_if(|_| true, Post(Payload::Scenario), "/rematch", "Start the battle again", start::rematch);
    api.live("/desk", "All that the battle page shows of the present", desk::desk);
    api.post("/ruling", "Override, rewind, or act for a seat", rulings::rule);
    api.post("/ruling/preview", "What a ruling would do", rulings::preview);
    api.get("/ruling/subjects", "What may be overridden", ruling_forms::subjects);
    api.get("/ruling/fields", "The fields of a subject", ruling_forms::fields);
    api.add(Shared(Weight::Light), "/ruling/points", "Where a rewind may go", ruling_forms::points);
    api.get("/ruling/task", "What a seat must do", ruling_forms::task);
    api.add(Shared(Weight::Whole), "/audit", "The check of the dice", rulings::audit);
    api.post("/preview", "How a decision would be read", desk::preview);
    api.get("/draft", "The seat's saved draft", deadline::draft);
    api.post("/draft", "Save the seat's draft", deadline::save_draft);
    api.post("/deadline", "Set, pause or extend the deadline", deadline::adjust);
    api.get("/advice", "A suggested decision, with reasons", advice::advise);
    api.get("/coach", "The chances of a finished battle, and its costliest decisions", coach::review);
    api.post("/adviser", "Rule on what advice is allowed", advice::allow);
    api.get("/forum", "The seats that a forum's referee speaks for", forum::correspondents);
    api.add(Shared(Weight::Light), "/forum/posts", "The public post and each player's", forum::posts);
    api.post("/forum/preview", "How a player's message would be read", forum::preview);
    api.post("/forum/play", "Take the players' messages and play the turn", forum::play);
    api.get("/forum/letter", "A player's message as it was pasted", forum::letter);
    api.post("/forum/letter", "Save a pasted message", forum::save_letter);
    api.post("/forum/by-hand", "Choose the rolls that a player throws on the forum", forum::throw_by_hand);
    api.get("/sandbox", "The seats of the caller's sandbox", sandbox::parts);
    api.post("/sandbox/preview", "How a decision would be read in the sandbox", sandbox::preview);
    api.post("/sandbox/play", "Try a turn on throwaway dice", sandbox::play);
    api.add(Shared(Weight::Light), "/turn", "A played turn", turns::turn);
    api
}
