/** Playing in the labyrinth. */

const COMPASS = '(north|east|south|west)';
const STEPS = ['{stepOne}', '{stepTwo}', '{stepThree}', '{stepFour}', '{stepFive}'];

const ROUTE = `(${[2, 3, 4, 5]
  .flatMap((length) => {
    const steps = STEPS.slice(0, length);
    const lastAfter = (link: string): string =>
      `${steps.slice(0, -1).join(' ')} ${link} ${steps.at(-1)}`;
    const linked = [steps.join(' then '), steps.join(' and '), steps.join(' and then ')];
    return [steps.join(' '), ...linked, ...['and', 'then', 'and then'].map(lastAfter)];
  })
  .join('|')})`;

export const LABYRINTH = {
  DirectionIntent: [
    '[go|move|walk|head|turn|travel|step|continue|keep going|try|crawl|sneak|proceed|take me] {direction}',
    '[go|move|head|walk] to the {direction}',
    "(let's go|I want to go|I'm going|going|heading|go back|take a) {direction}",
    '(go on|go due) {direction}',
    '(take|go through) the {direction} (exit|tunnel|door|passage)',
    'take the (exit|tunnel|passage) to the {direction}',
    `[go] ${COMPASS} no wait {direction}`,
    '(walk|head|move|continue) (through|down) the {direction} (door|tunnel)',
    '(use|try|enter) the {direction} (exit|door|tunnel)',
    "({direction} it is|{direction} is where I'm going|go one cave {direction}|move one room {direction}|take a step {direction}|make my way {direction}|explore {direction}|explore to the {direction}|carry on {direction}|go in the {direction} direction)",
    '(go|head|move|walk) (out|off|over|straight|further) {direction}',
    '(go|head) {direction} from here',
    '(go|move|take) one step {direction}',
    '(due|straight|further) {direction}',
    'go to the {direction} (side|cave|room)',
    'run along [to the] {direction}',
    '(go|move) {direction} one (cave|room)',
    'take the door to the {direction}',
    "(go to the|take the|try the|let's try the|the) {direction} (way|one|path|route)",
    '(the|go down the|try the) {direction} (tunnel|passage|door|exit)',
    "(keep heading|keep on going|onward|I'm heading|we're going|I'll take|I choose|I pick|go with|let's try|try going|check|check out|how about|I said|one step|one step to the|a step to the|go one step to the|take a step to the|over to the|go over to the|go off to the|see what's|see what's to the|have a look to the|make it) {direction}",
    '{direction} (we go|I go|again|please|this time|looks safe go there|is safe so go there|sounds good|one step)',
    '(go|head) {direction} (once|a bit|one step|one more|one more time)',
    `not ${COMPASS} go {direction}`,
    `go {direction} not ${COMPASS}`,
    '{direction} {distance} (cave|caves|room|rooms|caves away)',
    '{distance} (cave|caves|rooms) [to the] {direction}',
    '{direction} [distance] {distance}',

    // No passage runs this way, so the skill asks which.
    '[go|head] (northeast|northwest|southeast|southwest)',
    '(try|take) the (tunnel|one|way|path|exit) (going|heading|leading|that goes|that leads|on the|on my|to the) {direction}',
    '(go through|go down|go out) the (tunnel|exit) (to the|on the|going) {direction}',
    "(go back to the|turn to the|turn and go|run along|make for the|head for the|bear|veer|swing|take us|lead me|off we go|on we go|let's see what's|what about going|how about going|keep on|keep to the|stick to the|we're heading|back to the|press on) {direction}",
    "{direction} (ho|let's go|is the way|seems best|looks good|for me|of course)",
    '(through|down|out|go out) the {direction} (door|tunnel|exit)',
    '(we all vote|I vote|everyone votes) for going {direction}',
  ],

  RouteIntent: [
    `[go|head|walk] ${ROUTE}`,
    'go {stepOne} (then|and then|and) go {stepTwo}',
    'go {stepOne} then go {stepTwo} then go {stepThree}',
    '[go] {stepOne} (and|then) {stepTwo} again',
    '[go] {stepOne} followed by {stepTwo}',
    '(go|take me) {stepOne} (and after that|after that|and from there) {stepTwo}',
    '(take me|run) {stepOne} then {stepTwo} [then {stepThree}]',
    'first [go] {stepOne} then {stepTwo} [then {stepThree}]',
    '[go] {stepOne} then {stepTwo} (and then|and finally) {stepThree}',
    'go {stepOne} (then|and|and then) (turn|head) {stepTwo}',
  ],

  StraightOnIntent: [
    '[go|keep|carry on|keep going|continue|head|walk|keep heading] (straight|straight on|straight ahead)',
    '[go|keep going|continue|carry on] (the same way|in the same direction|this way|that way|forward|forwards)',
    '(ahead|dead ahead|onward|onwards|same direction|keep on this way|keep heading this way|go the way I was going|keep going the way I was going|straight through|go straight through)',
    "(keep going the same direction|keep going in that direction|keep going in this direction|keep walking straight|keep on straight|keep straight on|carry straight on|continue straight on|same direction again|same direction as before|stay on course|don't turn|just keep going forward|straight ahead again|forward march|on we go)",
  ],

  ExploreIntent: [
    '(explore|keep exploring|go exploring|explore more|explore some more|explore a bit|explore further|explore for me|explore around|explore by yourself|explore safely|explore the safe bits|explore the safe caves|explore the rest|explore everything safe|auto explore|autopilot|carry on exploring|continue exploring|start exploring|do some exploring|do the exploring for me|keep going|keep on going|keep moving|carry on|press on|push on|wander|wander around|wander about|roam around|scout around|scout ahead|have a wander|lead the way|lead on|you lead|do the walking for me|skip the boring bits|skip ahead)',
    "[go|take me|walk|head|move] (somewhere|anywhere|someplace) (safe|new|that's safe)",
    "(go|keep going|walk|explore) (wherever is safe|wherever it's safe|where it's safe|while it's safe|as far as it's safe)",
    "(keep going|explore|walk|keep walking|go on|carry on|go) (until|till) (something happens|you find something|we find something|I find something|there's something|something interesting happens|there's danger|I smell something|there's a choice|there's something to decide)",
    "explore (a bit further|a little more|on|onward|the dungeon for me|the safe parts|the safe rooms|the safe places|the area|what's safe|anywhere safe|whatever's safe|on your own|automatically|as much as you can|as far as you can|for a while|some safe caves|somewhere new)",
    "(do the boring walking for me|do the walking|do the boring bit for me|walk me around|walk around|walk around a bit|walk for me|you walk|you explore|you do the exploring|you take over|take over for a bit|go on autopilot|find me something new|find somewhere new|find something interesting|take me somewhere interesting|take me through the safe bits|search the safe caves|check all the safe rooms|keep looking around|go and explore|let's see what else there is|on with the exploring)",
    '(explore the dungeon|explore the labyrinth|keep exploring the safe parts|find somewhere safe|explore this place|explore the caves)',
    "(wander|wander on|walk on) (until|till) (there's something interesting|something happens|you find something)",
    "keep (walking|going) (as long as|while|for as long as) it's safe",
  ],

  ShootDirectionIntent: [
    '(shoot|fire|aim|shoot an arrow|fire an arrow|send an arrow) [to the] {direction}',
    '(shoot|fire|shoot an arrow) {direction} {distance} [cave|caves|rooms]',
    '(shoot|fire) {direction} (for {distance} caves|distance {distance}|distance of {distance}|at distance {distance}|{distance} caves away)',
    'shoot to the {direction} {distance} [caves]',
    'aim {direction} and shoot {distance} [caves]',
    '(shoot|fire|shoot an arrow) {distance} [cave|caves|rooms] {direction}',
    '(shoot|fire) {distance} (caves|rooms) to the {direction}',
    '(shoot|fire) one arrow {direction}',
    '(loose|launch|send|put) an arrow {direction} [{distance} caves]',
    '(shoot|fire) (down|through) the {direction} tunnel',
    'shoot the (monster|otyugh) to the {direction}',
    'shoot (at|into) the cave to the {direction}',
    '(shoot|fire) an arrow {distance} caves to the {direction}',
    '(shoot|fire) it {direction}',
    '(shoot|fire) (at the|toward the|towards the|off to the|into the) {direction}',
    '(shoot|fire) (it|the monster|the otyugh|an arrow|him) {direction} {distance} [cave|caves]',
    '(shoot|fire) (it|the monster|the otyugh|an arrow) {distance} (cave|caves|caves away) [to the] {direction}',
    '(shoot|fire) {distance} (cave|cave away|caves away) to the {direction}',
    '(shoot|fire) {distance} to the {direction}',
    '(shoot|fire) {direction} {distance} (cave away|room|room away|rooms away|away|spaces|squares|steps)',
    '(shoot|fire) {direction} (at a distance of|range|for|by|at) {distance}',
    '(shoot|fire|send an arrow) to the {direction} {distance} (cave|rooms|caves away)',
    'aim {direction} {distance} [cave|caves]',
    'aim {direction} and (shoot|fire) [{distance} caves|{distance} caves away]',
    '(an arrow to the|take a shot|take a shot to the|let one fly|throw a spear|shoot the otyugh|shoot the monster|kill the monster to the|shoot at the monster to the|shoot at the smell to the) {direction}',
    '(shoot|fire) {direction} (twice|again)',
    `(shoot|fire) ${COMPASS} no wait {direction}`,
    "(it's|the monster is|the otyugh is|the smell is) [to the] {direction} [so] (shoot|shoot it|shoot there)",
    '(arrow|an arrow|shoot an arrow to the) {direction} {distance} [caves]',
    '(shoot|fire) to the {direction} (distance|at distance|range) {distance}',
    `shoot ${COMPASS} no {direction} {distance} [cave|caves]`,
    '(shoot|fire) {direction} (over|through|across) {distance} (cave|caves)',
    'shoot (the monster|the otyugh|it) (to the|in the) {direction} {distance} (cave|caves) [away]',
    '(shoot|fire) (into|up) the {direction} tunnel [{distance} caves]',
    '(shoot|aim) (at|for) the (monster|otyugh|cave) {distance} caves [to the] {direction}',
  ],

  StrikeAgainIntent: [
    '(one more|same again|another|another one|another arrow|one more arrow|another shot|one more shot|second arrow|one more hit|another hit|same shot|same shot again|the same shot|same way|same thing|same thing again|same place|same spot|repeat the shot|repeat that shot|repeat the last shot|do the same again|do the same thing|take the same shot|keep shooting|keep firing|keep hitting it)',
    '(shoot|fire) [it|him|at it|there|the same way|that way] (again|once more|one more time)',
    '(shoot|fire) (the same way|the same place|another|another one|one more|a second arrow|the same shot)',
    '(hit|whack|stab|smack|strike|punch) (it|him) (again|once more|one more time)',
    '(finish|finish off) (it|him|the monster|the job)',
    '(finish it off|finish him off|give it another|give him another|give it one more|give it another arrow|put another one in it|another one same way|one more should do it|one more to finish it)',
    "(it's wounded|it's hurt|it's still alive|it's not dead|I hit it) (shoot again|shoot it again|finish it off|finish it|one more)",
    '(same shot once more|same shot one more time|another one same place|another one in the same place|another arrow same way|another in the same spot|one more same place|one more the same way|one more like that|another like that|again same place|again same way|do that shot again|shoot at the same spot|shoot the same spot again|same direction same distance|hit it one more|give it another one|give it another whack|give it one more arrow|put another arrow in it|finish it with another arrow|finish off the otyugh|finish off the beholder|kill it off|polish it off|and another|and another one|have another arrow)',
    '(again same direction|finish the monster off|do the same shot again|take that shot again|shoot the same again)',
    'shoot again the same way',
    'finish (the thing|the monster|the otyugh|that thing) off',
  ],

  FollowIntent: [
    'follow [the tunnel|the passage|it|the path|the corridor] [{direction}]',
    'follow the (tunnel to the {direction}|{direction} tunnel|tunnel to the end)',
    '(keep following the tunnel|follow this tunnel|go to the end of the tunnel|continue along the tunnel|keep walking)',
    'follow (this|the) (tunnel|passage|corridor) (all the way|along|round|wherever it goes|and see where it goes)',
    'follow (it|the tunnel|the passage) (all the way|to the end) {direction}',
    '(stay in the tunnel|stay on this path|keep following it|go along the tunnel|go down the tunnel|go through the tunnel|walk the tunnel|see where the tunnel goes|see where this leads|take the tunnel to the end|keep going down the tunnel|follow it to the end|follow the bend)',
    '(go|keep going) {direction} (until the tunnel ends|to the end of the tunnel|along the tunnel|all the way|as far as it goes)',
    'follow this (tunnel|passage) to the end',
  ],

  PickUpIntent: [
    '(pick up|pick it up|pick them up|pick that up|pickup|take|take it|take them|grab|grab it|collect)',
    '(pick up|grab|collect|get|gather) [the] {item}',
    'take the {item}',
    '(pick up|take|grab|collect) all the {item}',
    '(pick up|take) (a|that) {item}',
    'pick [the] {item} up',
    '(scoop up|snatch|pocket|bag|loot|nab|gather up|help myself to) the {item}',
    "(pick up|grab|take) (what's here|whatever is here)",
    "(I want|I'll have) the {item}",
    "(loot|loot the room|loot the cave|loot it|get it|get them|take those|grab them|grab that|grab those|collect it|collect them|pick those up|scoop it up|pocket it|I'll take it|I'll take that|I'll take them|I'll have that|I want it|I want that|gimme|yoink|take what's here|fill my pockets|put it in my bag|pick up the stuff)",
    "(pick up|take|grab|I'll have|I'll take|I want) (those|these) {item}",
    'put the {item} in my (bag|pocket|pack|quiver)',
    '(take|grab|pick up) the (treasure and the arrows|arrows and the treasure|gems and arrows)',
    '(shiny|treasure|gems) (pick it up|grab it|take it|pick them up)',
    "(I'll have|I'll take|I want|grab|get|give me) that {item}",
    "(pick up|grab|collect|get) (everything here|everything in here|everything you can|all of that|all that|the stuff|whatever's on the floor|what's on the floor|the shiny thing|the shiny stuff)",
    "(give me|gimme|grab me|get me|fetch|stash|keep) the {item} (on the floor|that's here|in this cave)",
    "(I'll take it all|I'll take everything|I want it all|bag it|bag it all|finders keepers)",
    '(grab that stuff|take that stuff)',
  ],

  AutoPickUpOnIntent: [
    '(pick things up|pick up everything|pick everything up|pick stuff up|pick up treasure|pick up things|grab everything|grab things|collect things|collect everything|collect treasure|take everything) (as I go|as we go|automatically|for me automatically|along the way|from now on|without asking|whenever I find it|as I find it)',
    '(always|automatically) (pick up|pick things up|pick up everything|pick up treasure|grab everything|take the treasure|collect things|take everything)',
    '[turn on|enable|switch on] (auto pick up|auto pickup|automatic pickup|auto collect|auto loot)',
    "(auto pick up on|auto pickup on|turn auto pickup on|pick things up for me|pick up whatever I find|take everything I find|don't make me say pick up|stop asking me to pick things up)",
  ],

  AutoPickUpOffIntent: [
    "(don't|do not) (pick things up|pick up things|pick anything up|pick up treasure|grab things|collect things|take things) [as I go|automatically|for me|anymore|unless I say]",
    'stop (picking things up|picking up things|picking stuff up|picking up everything|grabbing everything|collecting things|taking things) [as I go|automatically|for me]',
    '(turn off|disable|switch off|no more|stop|no) (auto pick up|auto pickup|automatic pickup|auto collect|auto loot)',
    "(auto pick up off|auto pickup off|turn auto pickup off|manual pickup|I'll pick things up myself|let me pick things up myself|ask before picking things up|ask me before you pick things up|leave things where they are|only pick up when I say)",
  ],

  FightIntent: [
    '(fight|attack|hit|strike|punch) (it|him|the beholder|the monster|again)',
    '(fight|attack|fight back|keep fighting|stand and fight|stand my ground|I want to fight)',
    '(swing at it|fight it out|take it on|hit back|battle it)',
    '(stab|kick|whack|smack|bash|slash|thump|wrestle|charge|charge at|battle|slap|poke) (it|him|the beholder|the monster)',
    '(punch|hit|poke|stab|kick) (it|him|the beholder) in the (eye|face)',
    "(hit|attack|fight|stab) (it|him|the beholder) with (my fists|my sword|my bare hands|everything I've got)",
    "(kill it|kill the beholder|kill the monster|punch|kick|stab|strike|charge|battle|fight the thing|fight to the death|stay and fight|stand and fight it|put up a fight|use my fists|use my sword|draw my sword|swing my sword|take a swing|throw a punch|beat it up|beat him up|take him on|face it|hold my ground|I'm not running I'll fight|I'm not scared fight)",
    '(bash|hit|whack|smack|attack|stab|slash|strike) (it|him|the thing) with (my sword|my bow|a rock|all my might)',
    '(fight|attack|hit|punch|kick|stab|kill) (the thing|that thing|this thing|the eye|the eyeball)',
    "(stand my ground and fight|stand my ground and fight it|stand and fight the thing|stay and fight it|fight on|fight fight fight|fight him off|fight it off|have at it|have at you|go for the eye|go for its eyes|let's rumble|I can take it|I can take him|slay it|slay the beholder|destroy it|smash it|clobber it|I choose to fight|I'm fighting|I'm not running fight)",
    'get (it|him) with my sword',
    '(kick|punch|hit|smack) (the beholder|him) [right] in the (face|eyes|nose)',
  ],

  FleeIntent: [
    '(flee|run|run away|escape) [{direction}|to the {direction}]',
    '(run for it|get away|get me away|leg it|flee the fight|run from the beholder|I want to flee)',
    'get me out of this fight',
    '(run away|flee|escape|get away|back away|get me away|run) from (it|him|the monster|this thing|here|the fight)',
    '(leg it|get out|run for it|bolt|make a run for it|run off|get away|retreat) [to the] {direction}',
    "(run run|run run run|run away run away|run for my life|run for your life|make a run for it|make a break for it|get out|get out of here|get me out of here|get me out|get out of there|bolt|scarper|scram|bail|I'm running|I'm running away|don't fight run|I can't win run|it's too strong run|too strong run away)",
    "(get out of this fight|get out of the fight|leave the fight|escape the fight|run from the fight|run away quick|run like the wind|run for our lives|run and hide|flee flee|get me away from it|get away from that thing|get me away from that thing|I choose to flee|I'm fleeing|turn and run|make my escape|beat a retreat|chicken out|peg it)",
    '(run|flee|escape|run away) (back|off|out|away to the|through the|toward the) {direction}',
    "(retreat from the fight|I'm out of here run)",
  ],
};
