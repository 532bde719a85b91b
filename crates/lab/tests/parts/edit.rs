use gunbai_lab::edit::{Dialect, Excerpt, excerpt, get, leaves, set};

const DIALECT: Dialect = Dialect { lone_word: Some("type"), flag_list: Some("options") };
const FILE: &str = r#"ruleset = "x" # a remark
turns = 7
options = ["one-way", "other"]
about.size = 1
[house.movement]
step = 1
[west] # ours
units = [{ type = "bows", figures = 8 }, "spears"]
[[sides]]
id = "baron"
[[sides]]
id = "horde"
loyalty = 3"#;

#[test]
fn only_the_value_changes_however_its_table_is_written() {
    for (path, value, before, after) in [
        ("turns", "9", "turns = 7", "turns = 9"),
        ("rounds", "9", "remark", "remark\nrounds = 9"),
        ("about.age", "9", "remark", "remark\nabout.age = 9"),
        ("house.tired_at", "9", "remark", "remark\nhouse.tired_at = 9"),
        ("types.лучник.skill", "9", "remark", "remark\ntypes.\"лучник\".skill = 9"),
        ("house.movement.step", "1.5", "step = 1", "step = 1.5"),
        ("west.points", "9", "ours", "ours\npoints = 9"),
        ("west.units.1.figures", "9", "figures = 8", "figures = 9"),
        ("west.units.1.skill", "9", "{ type", "{ skill = 9, type"),
        ("west.units.2.skill", "9", r#""spears""#, r#"{ type = "spears", skill = 9 }"#),
        ("sides.horde.loyalty", "9", "loyalty = 3", "loyalty = 9"),
        ("sides.1.loyalty", "9", "id = \"baron\"", "loyalty = 9\nid = \"baron\""),
        ("options.one_way", "false", r#""one-way", "#, ""),
        ("options.third", "true", r#""other""#, r#""other", "third""#),
    ] {
        let changed = set(FILE, DIALECT, path, value).unwrap();
        assert_eq!(changed, FILE.replace(before, after), "{path}");
        assert!(toml::de::DeTable::parse(&changed).is_ok(), "{path}");
    }
}

#[test]
fn a_path_that_leads_to_no_value_is_refused() {
    for path in ["", "a..b", "a = 1\nb", "west", "sides", "sides.0.id", "sides.3.id", "sides.khan.id", "turns.a"] {
        assert_eq!(set(FILE, DIALECT, path, "1").unwrap_err().message.key, "lab-no-such-setting", "{path}");
    }
}

#[test]
fn values_are_found_with_their_places() {
    let line = "loyalty = 3".to_owned();
    assert_eq!(excerpt(FILE, "sides.2.loyalty"), Some(Excerpt { number: 13, heading: Some("[[sides]]".into()), line }));
    assert_eq!((get(FILE, "west.units.1.figures"), get(FILE, "west.points")), (Some("8"), None));
    let paths: Vec<String> = leaves(FILE).into_iter().map(|leaf| leaf.path).collect();
    assert_eq!(paths, ["turns", "about.size", "house.movement.step", "west.units.1.figures", "sides.2.loyalty"]);
}
