//! Each stock verb: its name, how it behaves, its patterns and its reply. A second reply is for when a thing is named.

use super::{AFAR, AS_A_GIFT, ASIDE, GAIN, HANDS, HELD, SOCIAL, SPEECH};
use crate::{
    actions::{
        Action, combat::fight::FIGHT, drop::DROP, eat::EAT, enter, go::GO, search::SEARCH, switch::SWITCH_OFF,
        take::TAKE, talk,
    },
    stage::{Message, Style},
};

macro_rules! verbs {
    ($($name:literal $manner:expr, $patterns:expr, $reply:literal $(, $about_thing:literal)?;)*) => {
        &[$(Action {
            name: $name,
            patterns: &$patterns,
            replies: &[
                Message { key: concat!("reply_", $name), style: Style::Prose, text: $reply },
                $(Message { key: concat!("reply_", $name, "_thing"), style: Style::Prose, text: $about_thing },)?
            ],
            ..$manner
        }),*]
    };
}

pub const BURN: &Action = &ACTIONS[0];

pub const ACTIONS: &[Action] = verbs! {
    // Fire and harm.
    "burn" HANDS, ["burn/ignite/kindle/scorch <noun>", "set fire to <noun>", "set <noun> on fire", "burn <noun> in/on <second>"],
        "{actor} {thinks|think} better of setting fire to {noun}.";
    "extinguish" HANDS.or(&SWITCH_OFF), ["extinguish/douse/snuff/unlight/smother/quench <noun>", "put/blow/snuff out <noun>", "put/blow <noun> out"],
        "{noun} {does|do} not need putting out.";
    "heat" HANDS, ["heat/stoke/warm/melt/thaw/cook/bake/boil/fry/roast/toast/microwave <noun>", "heat/melt/cook/boil/roast/toast/warm <noun> in/on/over/by <second>"],
        "{actor} cannot see what heating {noun} would gain.";
    "cool" HANDS, ["cool/chill/freeze/fan <noun>"], "{noun} {is|are} cool enough.";
    "break" HANDS, ["break/smash/destroy/crack/shatter/wreck/bash/snap/pop/burst/demolish/damage/ram <noun>", "break/smash/kick/knock open/down/into/off <noun>", "break/smash <noun> on/against <second>",
        "break/smash/kick <noun> in/down/open"],
        "Breaking {noun} would mend nothing.";
    "cut" HANDS.or(&FIGHT), ["cut/slice/chop/saw/carve/slash/hack/sever/trim/prune/snip/split/mow/whittle <noun>", "cut/chop down/open/off/up/through <noun>"],
        "{actor} {leaves|leave} {noun} in one piece.";
    "tear" HANDS, ["tear/rip/shred <noun>", "tear/rip up/off/open/down/out <noun>", "tear/rip <noun> from/off <second>"], "{actor} {decides|decide} not to tear {noun}.";
    "pierce" HANDS, ["pierce/puncture/drill/prick/inject <noun>"], "{noun} {is|are} better without holes.";
    "strike" HANDS.or(&FIGHT), ["strike/punch/slap/smack/whack/thump/beat/hammer/pound/bang/bop/whip/stab/swat/strangle/choke/tackle/wrestle/grapple/hurt/harm/torture <noun>", "hit/strike/bang <noun> on/against <second>"],
        "A blow would not improve {noun}.";
    "kick" HANDS.or(&FIGHT), ["kick/stomp/trample/trip <noun>", "kick", "stamp/stomp on <noun>"],
        "{actor} {kicks|kick} the air.", "Kicking {noun} would only hurt a foot.";
    "bite" HANDS.or(&EAT), ["bite/chew/gnaw/nibble/peck <noun>", "chew/gnaw/bite on <noun>"], "{actor} {thinks|think} better of biting {noun}.";
    "shoot" AFAR.or(&FIGHT), ["shoot/fire", "shoot/fire/zap/blast <noun>", "shoot/fire at <noun>", "shoot/zap/blast <noun> with <second>", "shoot/fire <noun> at <second>"],
        "Shooting would settle nothing.";
    "throw" Action { suits: HELD.suits, ..AFAR }, ["throw/toss/hurl/fling/chuck/lob <noun>", "throw/toss/hurl/fling/chuck/lob/skip/skim <noun> at/to/in/into/on/onto/over/through/out/off/down/across/up/against <second>", "throw/toss <noun> out of <second>", "throw/toss <noun> <direction>"],
        "{actor} {sees|see} nothing to be gained by throwing {noun}.";
    "dodge" AFAR, ["dodge/duck/parry/block/defend/evade", "dodge/duck/parry/block/deflect/avoid/evade <noun>"],
        "{actor} {ducks|duck}, just in case.", "{actor} {keeps|keep} a wary eye on {noun}.";
    "guard" AFAR, ["guard/protect/defend/rescue <noun>"], "{noun} {is|are} safe enough.";
    "surrender" AFAR, ["surrender/yield/die/suicide", "give up", "play dead"], "It has not come to that.";

    // Moving things.
    "pull" HANDS, ["pull/tug/yank/drag/haul/heave <noun>", "pull/tug/yank on/at/down/up/out <noun>", "pull <noun> out/off", "reel/wind/haul in <noun>", "reel <noun> in"],
        "{actor} {pulls|pull} at {noun}, to no effect.";
    "turn" HANDS, ["turn/rotate/twist/spin/crank/wind/screw/unscrew/tighten/loosen/swivel <noun>", "wind up <noun>", "turn/rotate/twist/spin <noun> left/right/clockwise/anticlockwise/counterclockwise/around/back", "turn/rotate <noun> <direction>", "turn up/down <noun>", "screw <noun> in/into/on/onto/to <second>", "turn/spin around/round/left/right"],
        "{actor} {turns|turn} on the spot.", "Nothing comes of turning {noun}.";
    "set" HANDS, ["set/turn/adjust/tune/change/switch/dial <noun> to <text>", "set/adjust/tune/reset/calibrate/program <noun>"],
        "{noun} {has|have} nothing to adjust.";
    "lift" HANDS.or(&SEARCH), ["lift/raise/hoist <noun>", "lift up <noun>"], "Nothing comes of trying to raise {noun}.";
    "lower" HANDS, ["lower/dangle <noun>", "lower <noun> in/into/down <second>"], "Nothing comes of trying to lower {noun}.";
    "tilt" HANDS, ["tilt/tip/topple/overturn/upend/invert/rock <noun>", "turn/tip/knock/flip over <noun>", "turn/tip/knock/flip <noun> over"],
        "{noun} {is|are} best left this way up.";
    "roll" HANDS, ["roll/slide/bounce/juggle <noun>", "roll", "roll over", "roll up <noun>"],
        "{actor} would only get dusty.", "Nothing comes of trying to roll {noun}.";
    "shake" HANDS, ["shake/rattle/jiggle/wiggle/jostle <noun>", "shake out <noun>", "shake hands with <noun>"], "Shaking {noun} dislodges nothing.";
    "swing" HANDS, ["swing", "swing <noun>", "swing/hang/dangle on/from <noun>", "swing <noun> at <second>"],
        "{actor} {sways|sway} a little.", "Nothing comes of swinging {noun}.";
    "wave" AFAR, ["wave/beckon/signal", "wave/flourish/flap <noun>", "wave/beckon/signal at/to <noun>", "wave <noun> at/over <second>"],
        "{actor} {waves|wave}.", "Waving has no effect on {noun}.";
    "point" AFAR, ["point at/to <noun>", "point/aim/shine/flash <noun>", "point/aim/shine/flash <noun> at/on/to/in/into <second>", "aim at <noun>", "point <direction>", "point <noun> <direction>"],
        "{actor} {holds|hold} steady for a moment, and nothing comes of it.";
    "pry" HANDS, ["pry/prise/prize/lever/force/jimmy <noun>", "pry/prise/force open/up/off <noun>", "pry/prise/force <noun> open"],
        "{actor} {gets|get} nowhere by forcing {noun}.";
    "wedge" HANDS, ["wedge/jam/bar/bolt/barricade/prop/brace <noun>", "wedge/prop <noun> open/shut", "wedge/prop open <noun>"],
        "{actor} {finds|find} no way to make {noun} stay put.";
    "pick" HANDS.or(&TAKE), ["pick <noun>"], "{actor} cannot pick {noun}.";
    "catch" HANDS.or(&TAKE), ["catch/trap/capture/snare/net/grasp/grip/clutch <noun>", "hold/grab/hang on/onto <noun>", "hold on to <noun>"],
        "{noun} {does|do} not need catching.";
    "reach" GAIN, ["reach <noun>", "reach for <noun>", "take/get/grab/reach/hook/remove <noun> with/using <second>"],
        "Stretching for {noun} gains nothing.";
    "release" HANDS.or(&DROP), ["release/free/liberate <noun>", "let go of <noun>", "let <noun> go", "let go"],
        "{actor} {is|are} not clinging to anything.", "Nothing is holding {noun} back.";
    "place" HELD, ["put/place/slide/slip/push/hide <noun> under/beneath/underneath/behind/over/across/around/against/beside/near/by/through/between <second>", "put/place <noun> next to <second>", "lean/prop <noun> on/against <second>", "put <noun> away/back", "replace/insert/install/hang <noun>"],
        "That would be no better a place for {noun}.";
    "swap" HELD, ["swap/trade/exchange/replace <noun> for/with <second>"], "{actor} {sees|see} no gain in exchanging {noun}.";
    "cover" HANDS, ["cover/wrap/conceal/hide/bury/muffle <noun>", "wrap <noun> in/around <second>", "bury/hide <noun> in <second>"],
        "There is no need to cover {noun}.";
    "uncover" HANDS, ["uncover/reveal/peel/skin/strip/unpack <noun>"], "{actor} {leaves|leave} {noun} as {it is|they are}.";
    "fold" HANDS, ["fold/unfold/bend/unbend/straighten/flatten/crumple/unroll/extend/stretch/spread/shape/mould/mold/coil/uncoil <noun>"],
        "{noun} {is|are} a good enough shape already.";
    "squeeze" HANDS, ["squeeze/squash/crush/pinch/wring/mash/grind/milk <noun>", "wring/squeeze out <noun>"], "Squeezing gets nothing out of {noun}.";
    "inflate" HANDS, ["inflate/deflate/pump <noun>", "blow/pump up <noun>"], "{noun} {stays|stay} the same size.";

    // Joining and mending.
    "tie" HANDS, ["tie/attach/fasten/fix/bind/connect/link/join/hook/hitch/chain/clip/strap/glue/tape/stick/nail/pin/wire/lash <noun> to/on/onto/around <second>", "tie/attach/fasten/bind/connect/link/knot/glue/tape/buckle/button <noun>", "tie up <noun>"],
        "{actor} {finds|find} no use in fastening {noun}.";
    "untie" HANDS, ["untie/unfasten/detach/disconnect/unlink/unhook/unbind/unchain/untangle/unbuckle/separate/unplug <noun>", "untie/detach/disconnect/unlink/unplug <noun> from <second>"],
        "{noun} {is|are} not fastened in any way that matters.";
    "plug" HANDS, ["plug in <noun>", "plug <noun> in", "plug/charge/recharge <noun>", "plug <noun> in/into <second>"],
        "{noun} {does|do} not need plugging in.";
    "load" HANDS, ["reload/unload/cock/arm/disarm/eject <noun>"], "{noun} {is|are} not made for that.";
    "mix" HANDS, ["mix/stir/combine/blend/shuffle <noun>", "mix/combine/stir <noun> in/into <second>", "add <noun> to <second>"],
        "Stirring things up would not improve {noun}.";
    "fix" HANDS, ["fix/repair/mend/patch/sew/sharpen/oil/grease/lubricate/weld <noun>"], "{actor} {finds|find} no way to improve {noun}.";
    "heal" HANDS, ["heal/cure/treat/bandage/nurse/revive <noun>"], "{noun} {is|are} beyond any such help, or in no need of it.";
    "make" AFAR, ["make/build/create/craft/assemble/construct <text>"], "{actor} would not know where to begin.";
    "dismantle" HANDS, ["dismantle/disassemble <noun>", "take apart <noun>", "take <noun> apart"], "{actor} might never get {noun} together again.";
    "clean" HANDS, ["clean/wash/wipe/dust/scrub/sweep/mop/brush/comb/rinse/dry/tidy/clear/vacuum/flush/shave <noun>", "clean/wipe/brush/dust/wash off/up <noun>", "wash/rinse <noun> in <second>", "clean/wash/sweep/tidy/bathe/shower/shave", "wash hands/face"],
        "Things are clean enough.", "{noun} {is|are} as clean as need be.";
    "dig" HANDS, ["dig", "dig/excavate/shovel/rake <noun>", "dig in/up/under/into <noun>", "dig <direction>", "dig a hole", "dig hole"],
        "Digging here would turn up nothing.", "Digging at {noun} would turn up nothing.";
    "plant" HELD, ["plant/sow <noun>", "plant/sow <noun> in <second>"], "{noun} would not take root.";
    "fish" AFAR, ["fish/hunt", "fish in/with/for <noun>"], "Nothing is biting.";

    // Liquids.
    "fill" HANDS, ["fill/refill <noun>", "fill <noun> from/at/in <second>", "fill up <noun>"], "{actor} {finds|find} no way to fill {noun}.";
    "pour" HELD, ["pour/spill/empty/drain <noun>", "pour/spill/empty/tip/dump/sprinkle/drip <noun> in/into/on/onto/over/down <second>", "pour/empty out <noun>", "pour/empty <noun> out"],
        "{actor} {thinks|think} better of tipping out {noun}.";
    "spray" HANDS, ["spray/squirt/splash/sprinkle/water/wet/dip/soak/submerge <noun>", "dip/dunk/soak/submerge <noun> in/into <second>", "spray/squirt/splash <noun> on/at <second>"], "A wetting would do nothing for {noun}.";

    // The senses.
    "touch" HANDS, ["touch/feel/handle/finger <noun>", "touch <noun> to <second>", "feel around"],
        "{actor} {gropes|grope} about, and {learns|learn} nothing new.", "{actor} {touches|touch} {noun}, and nothing comes of it.";
    "rub" HANDS, ["rub/polish/buff/massage <noun>", "rub/smear/spread/wipe/apply <noun> on/onto/against/over/to <second>"], "Rubbing {noun} brings nothing out.";
    "scratch" HANDS, ["scratch/scrape/claw/file/sand <noun>"], "{actor} {leaves|leave} {noun} unmarked.";
    "poke" HANDS, ["poke/prod/jab/tickle/flick/probe <noun>", "poke at <noun>"], "Prodding {noun} gets no result.";
    "knock" HANDS, ["knock", "knock/tap/rap <noun>", "knock/tap/rap/bang/pound on/at <noun>"],
        "Nobody answers the knock.", "{actor} {raps|rap} on {noun}, and nothing comes of it.";
    "listen" AFAR, ["listen/eavesdrop", "listen to/at <noun>", "listen/hear <noun>", "listen <direction>"],
        "{actor} {listens|listen}, but {learns|learn} nothing new.", "{actor} {learns|learn} nothing new by listening to {noun}.";
    "smell" AFAR, ["smell/sniff", "smell/sniff <noun>", "smell/sniff air", "sniff at <noun>"],
        "The air tells {player} nothing.", "{noun} {smells|smell} much as {you} would expect.";
    "taste" HANDS, ["taste/lick/suck/sample <noun>", "suck on <noun>"], "{actor} {decides|decide} against tasting {noun}.";
    "peer" AFAR, ["look/l at <noun> through/with/in/under <second>", "examine/x/scan/read/inspect <noun> with/through/using <second>", "look/l through <second> at <noun>"],
        "That shows no more of {noun}.";
    "count" AFAR, ["count/measure/weigh <noun>", "measure/weigh <noun> with/on <second>", "count"],
        "{actor} {counts|count} to ten.", "{actor} {takes|take} the measure of {noun}. There are no surprises.";
    "compare" AFAR, ["compare/match <noun> to/with/and <second>"], "The comparison says nothing new about {noun}.";
    "photograph" AFAR, ["photograph/film/record/sketch/copy/trace <noun>", "photograph/film <noun> with <second>", "take picture/photo of <noun>"],
        "{actor} will remember {noun} well enough without that.";
    "find" AFAR, ["find/locate/seek <text>", "look/search/hunt for <text>", "where is/are <text>", "search <noun> for <text>"],
        "That will take a closer look at likely places.";

    // Machines, music and writing.
    "play" HANDS, ["play", "play/strum/toot/honk <noun>", "play with/on <noun>"], "There is no time for games.", "{actor} {gets|get} no entertainment out of {noun}.";
    "ring" HANDS, ["ring/toll/chime/sound/buzz <noun>"], "{actor} {gets|get} no note out of {noun}.";
    "blow" HANDS, ["blow", "blow/smoke/puff <noun>", "blow/breathe on/in/into/at <noun>"], "{actor} {puffs|puff}.", "A puff of breath does nothing to {noun}.";
    "type" HANDS, ["type/input/key <text>", "type/input/key/enter <text> on/in/into <noun>", "type on <noun>", "log in/on", "login"],
        "There is nothing here that wants that typed.", "{noun} {takes|take} no notice of typing.";
    "dial" AFAR, ["dial <text>", "dial <text> on <noun>", "enter/press <number>", "hang up"], "There is nothing here that wants a number.";
    "select" AFAR, ["select/choose <text>"], "There is nothing to choose from just now.";
    "rewind" HANDS, ["rewind/stop/pause/halt <noun>", "stop/halt"], "{actor} {pauses|pause}.", "{noun} {goes|go} on as before.";
    "write" HANDS, ["write/draw/scribble", "write/draw/scribble/print <text>", "write/draw/scribble <text> on/in <noun>", "write/draw <text> on/in <noun> with <second>", "write/draw on/in <noun>", "sign/mark/label/stamp/paint/colour/color/erase <noun>"],
        "Nothing needs setting down.", "{actor} {leaves|leave} {noun} as {it is|they are}.";
    "consult" AFAR, ["look up <text>", "look up <text> in/on <noun>", "look <text> up", "look <text> up in <noun>", "consult/read <noun> about/on/for <text>", "consult <noun>", "read about <text>", "read about <text> in <noun>", "research/lookup/google/define <text>"],
        "{actor} {has|have} nowhere to look that up.", "{actor} {learns|learn} nothing of that from {noun}.";
    "solve" AFAR, ["solve/decode/test/try <noun>"], "{noun} will need a more definite approach.";
    "cast" AFAR, ["cast/invoke/conjure/summon/chant/incant <text>", "cast <text> on/at <noun>", "enchant/bless/banish/exorcise/hypnotise/hypnotize <noun>", "teleport/transform/vanish"],
        "No magic answers.", "No magic touches {noun}.";
    "xyzzy" AFAR, ["xyzzy/plugh/plover/abracadabra/shazam"], "That word has no power here.";

    // Getting about.
    "climb" HANDS.or(&enter::ENTER), ["climb/scale", "climb/scale/ascend/descend <noun>", "climb/go/walk/get/slide up/down <noun>", "climb/clamber/scramble/shin/shinny up/down/over/onto <noun>", "ascend/descend"],
        "{actor} will have to pick a way, or a thing to climb.", "{actor} would get nowhere by way of {noun}.";
    "jump" AFAR, ["jump/leap/hop/skip/bounce", "jump/leap/hop/vault <noun>", "jump/leap/hop/step over/across/through/to/from/at <noun>", "leap on/onto/off/into <noun>", "jump/leap/hop <direction>"],
        "{actor} {jumps|jump}, and {lands|land} in the same place.", "{actor} {sizes|size} up {noun}. It is no time for leaping.";
    "approach" AFAR.or(&GO), ["approach/visit/go/near <noun>", "go/walk/run/move/head to/toward/towards/near/behind/around/past <noun>", "stand by/near/beside/behind/under <noun>"],
        "{actor} can see {noun} well enough from here.";
    "cross" AFAR.or(&GO), ["cross/traverse/pass <noun>", "go/walk/run across/over/along/under <noun>", "cross"],
        "{actor} will have to pick a direction.", "To get past {noun}, {actor} will have to pick a direction.";
    "walk" AFAR, ["run/jog/wander/explore/march/pace/stroll/sneak/tiptoe/proceed", "go/walk/move/run left/right/forward/forwards/ahead/around/away", "left/right/forward/forwards"],
        "{actor} will have to pick a direction.";
    "follow" SOCIAL, ["follow/chase/pursue/track/trail <noun>", "run/go after <noun>", "come with <noun>", "follow/come", "come here"],
        "Nobody is leading the way.", "{actor} can follow {noun} only by going the same way.";
    "swim" AFAR, ["swim/dive/wade/paddle/float/sink", "swim/dive/wade/bathe in/into/across/to/under <noun>", "swim/dive <direction>", "swim <noun>"],
        "This is no place for a swim.", "{noun} {is|are} no place for a swim.";
    "fly" AFAR, ["fly/soar/hover/levitate/land/fall", "fly <direction>", "fly to <noun>"], "{actor} {stays|stay} on the ground.";
    "drive" HANDS.or(&enter::ENTER), ["drive/steer/row/sail/pedal/park/launch", "drive/steer/row/sail/pilot/fly/pedal/park/launch <noun>"],
        "That takes a vehicle, and a direction.", "{actor} will get nowhere by steering {noun}.";
    "crawl" AFAR, ["crawl/creep", "crawl under/along/over/behind <noun>", "get/lie under/behind <noun>"],
        "{actor} would be slower on all fours.", "{actor} would find nothing by crawling round {noun}.";
    "hide" AFAR, ["hide", "hide/duck/crouch behind/under/beneath/among <noun>"], "There is no good place to hide.", "{noun} would not make much of a hiding place.";
    "kneel" AFAR, ["kneel/crouch/squat/stoop", "kneel/bend/crouch down", "kneel before/at/by/on/to <noun>"],
        "{actor} {bends|bend} a knee, and {straightens|straighten} again.", "Kneeling by {noun} changes nothing.";
    "lean" HANDS, ["lean on/against/over/out <noun>"], "{actor} {leans|lean} on {noun} for a moment.";

    // The body and the mind.
    "sleep" AFAR.or(&enter::LIE), ["sleep/nap/doze/dream/snooze", "sleep/nap on/in <noun>", "go to sleep/bed", "take a nap"],
        "{actor} {is|are} not sleepy.", "{noun} {is|are} no place to sleep.";
    "await" AFAR, ["wait for/until <text>", "await <text>"], "A little time passes.";
    "rest" AFAR.or(&enter::SIT), ["rest/relax", "rest/relax on/in <noun>", "calm down"], "{actor} {rests|rest} a moment.", "{noun} {is|are} no place to rest.";
    "wake" SOCIAL, ["wake/awake/awaken", "wake up", "wake/awaken/waken/rouse <noun>", "wake up <noun>", "wake <noun> up"],
        "{actor} {is|are} wide awake.", "{noun} {does|do} not need waking.";
    "breathe" AFAR, ["breathe/inhale/exhale/yawn/stretch/blink/sigh/gasp/swallow/smoke/snore/gargle", "hold breath", "hold my breath", "close/open/shut eyes", "close/open/shut my eyes"],
        "A quiet moment goes by.";
    "cough" AFAR, ["cough/sneeze/spit/burp/belch/vomit/fart/pee/urinate/poop/hiccup", "spit/pee/sneeze on/at/in <noun>"],
        "{actor} {manages|manage} not to.", "{actor} {spares|spare} {noun} that.";
    "struggle" AFAR, ["struggle/squirm/wriggle/thrash/resist/flail/shiver/panic/exercise"], "{actor} {works|work} off some energy.";
    "undress" AFAR, ["undress/strip/disrobe/dress/change", "get dressed/undressed", "undress/dress <noun>"], "Clothes go on and come off one thing at a time.";
    "dance" AFAR, ["dance/twirl/waltz", "dance with/on <noun>"], "{actor} {tries|try} a few steps.", "{noun} {does|do} not join the dance.";
    "think" AFAR, ["think/ponder/concentrate/meditate/focus/reflect/contemplate", "think/ponder/consider/contemplate/imagine <text>", "think/concentrate/focus/meditate/reflect about/of/on <text>"],
        "Thinking brings no fresh idea.";
    "remember" AFAR, ["remember/recall", "remember/recall/recollect/memorise/memorize/learn/forget <text>"], "Nothing more comes to mind.";
    "pray" AFAR, ["pray/worship/repent/wish", "pray to/at/before <noun>", "worship <noun>", "pray/wish for <text>", "sacrifice <noun>"],
        "If anyone hears, they give no sign.", "{noun} {gives|give} no sign.";

    // Speech and manners.
    "say" SPEECH.or(&talk::ASK), ["say/answer/reply/whisper/recite/utter/speak <text>", "say/answer/reply/whisper <text> to <noun>", "say/whisper/reply to <noun>", "answer/reply/whisper/mutter/mumble/report"],
        "The words get no answer.", "{noun} {makes|make} no answer.";
    "yes" SPEECH, ["yes/y/yeah/yep/ok/okay/sure/agree/accept"], "Nobody is waiting for an answer.";
    "no" SPEECH, ["no/nope/nah/never/disagree/refuse/decline", "no thanks", "no <noun>"], "Nobody is waiting for an answer.";
    "goodbye" SPEECH, ["goodbye/bye/farewell", "good bye/night", "goodbye/bye <noun>"], "{actor} {says|say} goodbye.", "{actor} {says|say} goodbye to {noun}.";
    "thank" SPEECH, ["thanks", "thank you", "thank/praise/compliment/congratulate/flatter <noun>"], "Courtesy costs nothing.", "{actor} {has|have} a kind word for {noun}.";
    "apologise" SPEECH, ["apologise/apologize/sorry", "apologise/apologize to <noun>", "forgive <noun>", "excuse me"], "No harm done.", "{actor} {makes|make} peace with {noun}.";
    "shout" AFAR, ["shout/yell/scream/shriek/holler/cheer/call", "shout/yell/scream <text>", "shout/yell/scream at/to <noun>"],
        "The noise dies away.", "Shouting has no effect on {noun}.";
    "call" AFAR.or(&talk::TALK), ["call/phone/telephone/hail/contact/email <text>", "call/phone/hail <noun>", "call to <noun>"], "No answer comes.", "{noun} {makes|make} no answer.";
    "sing" AFAR, ["sing/hum/whistle/yodel/chant", "sing/hum/whistle <text>", "sing/whistle to/at/for/with <noun>"],
        "{actor} {manages|manage} a few bars.", "{noun} {bears|bear} the music patiently.";
    "growl" AFAR, ["growl/bark/meow/miaow/purr/hiss/howl/roar/moo/quack/squawk/chirp/squeak/grunt/snarl/woof", "growl/bark/meow/hiss/roar/howl at <noun>"],
        "{actor} {makes|make} the noise. It goes unanswered.", "{noun} {is|are} not impressed.";
    "curse" AFAR, ["curse/swear/damn/drat/bother/darn/shit/fuck/complain", "curse/damn <noun>", "swear at <noun>"],
        "That relieves the feelings a little.", "Hard words are wasted on {noun}.";
    "laugh" AFAR, ["laugh/giggle/chuckle/smile/grin", "laugh/smile/grin/wink at <noun>"], "{actor} {sees|see} the funny side.", "{actor} {beams|beam} at {noun}.";
    "cry" AFAR, ["cry/weep/sob/moan/groan/whine/whimper/mourn/frown/sulk"], "The feeling passes.";
    "nod" AFAR, ["nod/shrug/wink/bow/curtsy/salute/gesture/clap/applaud/snap", "nod/bow/curtsy/gesture to/at/before <noun>", "salute/applaud <noun>", "clap hands", "shake head", "snap fingers"],
        "The gesture goes unremarked.", "The gesture is lost on {noun}.";
    "show" Action { suits: HELD.suits, suits_second: SOCIAL.suits, ..AFAR }, ["show/display/present <noun> to <second>", "show <second> <noun>"],
        "{second} {takes|take} no interest in {noun}.";
    "feed" Action { suits: HELD.suits, suits_second: SOCIAL.suits, fallback: Some(AS_A_GIFT), ..HANDS }, ["feed <noun> to <second>", "feed <second> with <noun>", "feed <second> <noun>", "feed <noun>"],
        "This is no time for a meal.";
    "kiss" Action { suits: SOCIAL.suits, ..HANDS }, ["kiss/hug/embrace/cuddle/snuggle/love/marry/seduce <noun>", "flirt with <noun>"], "This is not the moment to show {noun} affection.";
    "pet" Action { suits: SOCIAL.suits, ..HANDS }, ["pet/pat/stroke/caress/tame/groom <noun>"], "{actor} {pats|pat} {noun}.";
    "comfort" SOCIAL, ["comfort/console/calm/soothe/reassure/encourage/assist/aid/warn <noun>"], "{noun} will manage.";
    "threaten" SOCIAL, ["threaten/scare/frighten/startle/shoo/insult/taunt/tease/mock/scold/distract/challenge <noun>", "threaten/scare/distract <noun> with <second>", "argue with <noun>", "glare at <noun>", "boo/shoo"],
        "Nobody takes fright.", "{noun} {is|are} unmoved.";
    "accuse" SOCIAL, ["accuse/arrest/blame/confront <noun>", "accuse/arrest <noun> of/for <text>"], "{actor} {has|have} nothing on {noun}.";
    "beg" SOCIAL, ["beg/plead", "beg/persuade/convince/invite/hire <noun>", "beg <noun> for <text>", "plead with <noun>"], "Pleading changes nothing.", "{noun} {is|are} not to be talked round.";
    "rob" SOCIAL, ["rob/mug/pickpocket <noun>", "steal from <noun>"], "{actor} {thinks|think} better of robbing {noun}.";
    "buy" GAIN, ["buy/purchase/order/rent/borrow <noun>", "buy/purchase/order/borrow <noun> from/with <second>"], "Nobody is offering {noun} for sale.";
    "sell" Action { suits: HELD.suits, ..AFAR }, ["sell/pawn <noun>", "sell/pawn <noun> to <second>"], "Nobody is bidding for {noun}.";
    "pay" SOCIAL, ["pay/haggle/bargain/bet/gamble", "pay/bribe <noun>", "pay/bribe <noun> with <second>", "pay <second> to <noun>", "pay for <noun>"],
        "{actor} would gain nothing by paying.";

    // About the game.
    "time" ASIDE, ["time/date", "what time is it"], "This story counts its time in turns.";
    "hint" ASIDE, ["hint/hints/clue/clues/walkthrough/cheat/win", "hint/hints <text>"], "This story has no hints. Examine what it mentions, and try what seems likely.";
};
