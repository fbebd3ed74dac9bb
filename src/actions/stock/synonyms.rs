//! Rarer ways to type the standard verbs. They are in no help or completion, and a world's own words win over them.

use crate::actions::{
    Action, combat::fight::FIGHT, drink::DRINK, drop::DROP, eat::EAT, enter, examine, give::GIVE, go::GO, inventory,
    look, open, push::PUSH, put::PUT, quests::QUESTS, search::SEARCH, switch, take::TAKE, talk, wait::WAIT, wear,
};

#[rustfmt::skip]
pub const SYNONYMS: &[(&Action, &[&str])] = &[
    (&GO, &[
        "go/walk/run/head/move/travel to <direction>", "go/walk/run/head/move to the <direction>",
        "travel/proceed/continue/hurry/step/sneak/tiptoe/creep/march/crawl/drive/ride/row/sail/exit/leave <direction>",
        "go/walk/run/head/climb back <direction>", "pass/step/crawl/run/squeeze/exit/leave through <noun>",
    ]),
    (&enter::ENTER, &["walk/run/crawl/squeeze in/into/inside <noun>", "walk on/onto <noun>", "go inside of <noun>"]),
    (&enter::SIT, &["sit/perch <noun>", "sit at <noun>", "perch on <noun>"]),
    (&enter::LIE, &["lie/lay/recline", "lie <noun>", "lay down", "lay/recline on/in <noun>", "lay down on/in <noun>"]),
    (&enter::GET_OUT, &["rise/alight/unhide", "sit up", "leave/exit room/here", "go/crawl out of <noun>", "get out <noun>"]),
    (&look::LOOK, &["look/l room/here/about", "examine/x/describe room/here/surroundings/around", "look/l at room", "where am i"]),
    (&look::EXITS, &["directions/ways/dirs", "list/show exits"]),
    (&examine::EXAMINE, &[
        "see/view/watch/observe/study/scan/survey/regard/admire/behold/investigate/analyse/analyze/identify <noun>",
        "ex/exa/exam/eye/scrutinise/scrutinize/explore/list <noun>", "check/scope out <noun>",
        "stare/gaze/glance/peer/peek/squint at <noun>", "look/l/peer/peek/gaze out/over/across/around/along <noun>",
        "look/l/peer/peek out of <noun>", "look/l/peer up/down <noun>", "look/l up/down/closely/closer at <noun>",
        "peer/peek/gaze through <noun>", "what/who is/are <noun>",
    ]),
    (&examine::READ, &["peruse/skim/translate/decipher <noun>", "leaf/flip/page/read through <noun>"]),
    (&SEARCH, &[
        "look/l beneath/underneath/below/among/between <noun>", "frisk/ransack/rummage/rifle/loot <noun>",
        "peek/peer/check/reach/feel in/into/inside/under/behind <noun>", "examine/x in/inside/under/behind <noun>",
        "sift/rifle/dig through <noun>", "search inside/beneath <noun>",
    ]),
    (&TAKE, &[
        "hold/carry/fetch/gather/acquire/obtain/retrieve/pocket/snatch/seize/steal/pluck/harvest/pickup/t <noun>",
        "grab/steal/pull/pick/fetch/retrieve/extract/collect <noun> from/off <second>", "take out/up <noun>",
        "take <noun> out", "take/get/remove <noun> off of <second>", "pull/remove <noun> out of <second>",
    ]),
    (&DROP, &["dump/ditch/abandon/deposit <noun>", "lay/throw down <noun>", "throw away <noun>", "throw <noun> away"]),
    (&PUT, &[
        "stick/tuck/stuff/stow/store/stash/slip/slide/pack/deposit/install/fit/load/add <noun> in/into/inside <second>",
        "lay/rest/stack/balance/leave/stand <noun> on/onto/upon <second>", "put/place <noun> on top of <second>",
        "put/place <noun> back in/into <second>", "put/place <noun> back on <second>",
    ]),
    (&wear::WEAR, &["try/pull/slip/strap on <noun>", "try/pull/slip/strap <noun> on", "dress in <noun>"]),
    (&wear::TAKE_OFF, &["shed/unwear <noun>", "slip off <noun>"]),
    (&open::OPEN, &["unwrap/unzip/unbutton/uncork/unseal/unlatch/unbolt/uncap <noun>", "open up <noun>"]),
    (&open::CLOSE, &["slam/zip/seal/latch <noun>", "close/zip up <noun>"]),
    (&switch::SWITCH_ON, &["power/boot/start/fire on/up <noun>", "enable/boot <noun>"]),
    (&switch::SWITCH_OFF, &["power/shut off/down <noun>", "shut <noun> off/down", "disable <noun>"]),
    (&PUSH, &[
        "move/shift/nudge/click/depress <noun>", "push/press/click on/against/down/in <noun>",
        "push/press/move/shift <noun> with/using <second>", "push/move <noun> to/towards/toward/under/against <second>",
        "push/move <noun> aside/away/over", "pull/slide <noun> <direction>",
    ]),
    (&talk::TALK, &[
        "ask/tell/question/interview/interrogate/address/speak <noun>", "topics", "speak/chat/converse",
        "hello/hi/hey/greetings/howdy", "good morning/afternoon/evening/day",
        "converse with <noun>", "hello/hi/hey <noun>", "say hello/hi to <noun>",
    ]),
    (&talk::ASK, &["ask/tell <noun> <text>", "question/interrogate <noun> about <text>", "talk about <text>",
        "ask for <text>", "discuss <text>"]),
    (&GIVE, &["hand over <noun> to <second>", "return/deliver/donate/lend/pass/present/bring/serve <noun> to <second>"]),
    (&EAT, &["consume/swallow/munch/gobble <noun>"]),
    (&DRINK, &["gulp/imbibe/swig <noun>"]),
    (&FIGHT, &[
        "murder/slay/battle/assault <noun>", "murder/slay/battle/assault <noun> with <second>",
        "fight/attack/kill/hit <noun> using <second>", "fight with <noun>",
    ]),
    (&WAIT, &["stay/linger/pause", "do nothing", "wait here", "stand still"]),
    (&inventory::INVENTORY, &["possessions/belongings", "check/show/list/examine/x inventory"]),
    (&inventory::SCORE, &["diagnose/health/hp/points/fullscore", "full score", "who am i"]),
    (&QUESTS, &["goals/objectives/tasks"]),
];
