//! What the reader understands, what it asks about, and what it must never play.

use gunbai_core::{FaultKind, Lang, Ruleset, prose};
use gunbai_sengoku::{Decision, Sengoku};

use crate::Game;
use crate::notation::{EAST_LINE, WEST, WEST_LINE, faults, ready, setup};

fn on_the_field(check: impl Fn(&Game<'_>)) {
    let setup = setup();
    check(&ready(&setup, WEST_LINE, EAST_LINE));
}

fn assert_reads(game: &Game<'_>, cases: &[(&str, &str)]) {
    for (message, meaning) in cases {
        assert_eq!(game.read(WEST, message), game.read(WEST, meaning), "{message}");
    }
}

/// The message as each answer to its first question leaves it.
fn answered(game: &Game<'_>, message: &str) -> Vec<String> {
    let fault = Sengoku::read_decision(&game.view(WEST), message).unwrap_err().remove(0);
    let apply = |answer: &gunbai_core::Answer| {
        [&message[..answer.span.start], answer.text.get(Lang::En), &message[answer.span.end..]].concat()
    };
    fault.answers.iter().map(apply).collect()
}

#[test]
fn a_unit_is_found_however_it_is_pointed_at() {
    on_the_field(|game| {
        let lancers =
            ["10", "10-й", "десятый отряд", "Красным копейщикам", "конница", "лёгкая кавалерия", "отряд с C7"];
        for words in lancers.into_iter().chain(["Lancers", "the cavalry", "№10 «Красные копейщики»", "unit 10"])
        {
            assert_reads(game, &[(&format!("{words} на D7"), "#10 to D7")]);
        }
        assert_reads(
            game,
            &[
                ("отряд со щитами отдыхает", "#8 rest"),
                ("самураи-лучники отдыхают", "#6 rest"),
                ("все лучники отдыхают", "#6 rest; #9 rest"),
                ("№1-№3 вперёд", "#1 forward; #2 forward; #3 forward"),
                ("№1 на д5, №2 на его место", "#1 to D5; #2 to C5"),
                ("№7 атакует врага перед собой", "#7 attack #11"),
            ],
        );
    });
}

#[test]
fn an_action_is_read_in_any_form_and_order() {
    on_the_field(|game| {
        assert_reads(
            game,
            &[
                ("на две клетки вперёд идёт №9", "#9 to C1"),
                ("№9 повернуть направо", "#9 face south"),
                ("№9 кругом", "#9 face west"),
                ("№2 пятится на клетку", "#2 step B6"),
                ("№3 и №7 скоординированной атакой на №11", "#3 + #7 together attack #11"),
                ("№7 поворот на север, затем атаковать №11", "#7 face north, attack #11"),
                ("Такэда не вступает в бой; №9 отдых", "#9 rest"),
                ("#9 to C1 then to E1", "#9 to C1, next turn to E1"),
            ],
        );
    });
}

#[test]
fn what_is_no_order_is_set_aside_and_shown() {
    on_the_field(|game| {
        let message = "Иван, [02.01.2027 14:33]\nПривет!\nТуман стелился над долиной, и кони тревожно ржали.\n\
                       [quote]#10 gallop to F6[/quote]\n•\t№1 на D5\n[img]a.png[/img]\n[s]№2 отдых[/s]";
        let reading = prose::read::<Sengoku>(&game.view(WEST), message).unwrap();
        assert_eq!(reading.decision, game.read(WEST, "#1 to D5"));
        let set_aside = reading.set_aside.join("|");
        for piece in ["14:33", "Привет", "Туман стелился", "#10 gallop to F6", "[img]", "№2 отдых"]
        {
            assert!(set_aside.contains(piece), "{piece} in {set_aside}");
        }
        assert_reads(
            game,
            &[
                ("> #10 gallop to F6\n#1 to D5", "#1 to D5"),
                ("[quote]#1 to D5[/quote]", "#1 to D5"),
                ("№1. Красные копейщики вперёд", "#10 forward"),
            ],
        );
    });
}

#[test]
fn what_has_two_meanings_is_a_question() {
    on_the_field(|game| {
        for (message, key) in [
            ("Orders for turn 2\n#1 to D5", "other-turn"),
            ("#1 to D5\nno orders", "orders-and-none"),
            ("#1 forward 0", "distance-zero"),
            ("лучники отдыхают", "which-unit"),
            ("#9 to B1 then to C1", "several-readings"),
            ("№9 направо", "turn-or-move"),
        ] {
            let (kind, found, _) = faults(game, message).remove(0);
            assert_eq!((kind, found.as_str()), (FaultKind::Unclear, key), "{message}");
        }
    });
}

#[test]
fn each_answer_is_ready_to_use() {
    on_the_field(|game| {
        for (message, meanings) in [
            ("the archers rest", &["#6 rest", "#9 rest", "#6 rest; #9 rest"][..]),
            ("#9 to B1 then to C1", &["#9 to B1, to C1", "#9 to B1, next turn to C1"]),
            ("Orders for turn 2\n#1 to D5", &["#1 to D5"]),
            ("#9 to B1 or C1", &["#9 to B1", "#9 to C1"]),
            ("#7 atack #11", &["#7 attack #11"]),
            ("#8 to D6, #1 to D5", &["#8 march to D6; #1 to D5", "#1 to D5"]),
            ("если враг подойдёт, №7 атакует", &["standing: #7 flank attacks; standing: #7 front attacks"]),
        ] {
            let answers = answered(game, message);
            assert!(answers.len() >= meanings.len(), "{answers:?}");
            assert_reads(game, &answers.iter().map(String::as_str).zip(meanings.iter().copied()).collect::<Vec<_>>());
        }
    });
}

#[test]
fn only_a_message_of_its_own_ends_a_battle() {
    on_the_field(|game| {
        for message in ["concede", "Сдаюсь. Спасибо за игру!"] {
            assert_eq!(game.read(WEST, message), Decision::Concede);
        }
        for message in [
            "[quote=\"East\"]concede[/quote]",
            "> сдаюсь",
            "[quote]concede[/quote]\nNever!",
            "concede\n#1 to D5",
            "Не сдаюсь",
            "Может, сдаться?",
        ] {
            assert_ne!(Sengoku::read_decision(&game.view(WEST), message), Ok(Decision::Concede), "{message}");
        }
    });
}

/// §O5
#[test]
fn two_coordinated_attacks_on_one_target_stay_two() {
    let setup = setup();
    let line = "HQ B4; #1 C5; #2 C6; #3 D2; #4 C7; #5 B2; #6 D4; #7 D3; #8 A6; #9 A1; #10 D1 facing south-east";
    let game = ready(&setup, line, EAST_LINE);
    for text in [
        "1. #6 + #7 together attack #11, lead #6\n2. #3 + #10 together attack #11, lead #3",
        // As a player types it, which is not how it would be written back.
        "#6 + #7 together attack #11\n#3 + #10 together attack #11",
    ] {
        let decision = game.read(WEST, text);
        let sizes: Vec<usize> = decision.orders().unwrap().entries.iter().map(|entry| entry.orders.len()).collect();
        assert_eq!(sizes, [2, 2], "{text}");
    }
}
