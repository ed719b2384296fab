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
  ],

  RouteIntent: [
    `[go|head|walk] ${ROUTE}`,
    'go {stepOne} (then|and then|and) go {stepTwo}',
    'go {stepOne} then go {stepTwo} then go {stepThree}',
    '[go] {stepOne} (and|then) {stepTwo} again',
    '[go] {stepOne} followed by {stepTwo}',
  ],

  StraightOnIntent: [
    '[go|keep|carry on|keep going|continue|head|walk|keep heading] (straight|straight on|straight ahead)',
    '[go|keep going|continue|carry on] (the same way|in the same direction|this way|that way|forward|forwards)',
    '(ahead|dead ahead|onward|onwards|same direction|keep on this way|keep heading this way|go the way I was going|keep going the way I was going|straight through|go straight through)',
  ],

  ExploreIntent: [
    '(explore|keep exploring|go exploring|explore more|explore some more|explore a bit|explore further|explore for me|explore around|explore by yourself|explore safely|explore the safe bits|explore the safe caves|explore the rest|explore everything safe|auto explore|autopilot|carry on exploring|continue exploring|start exploring|do some exploring|do the exploring for me|keep going|keep on going|keep moving|carry on|press on|push on|wander|wander around|wander about|roam around|scout around|scout ahead|have a wander|lead the way|lead on|you lead|do the walking for me|skip the boring bits|skip ahead)',
    "[go|take me|walk|head|move] (somewhere|anywhere|someplace) (safe|new|that's safe)",
    "(go|keep going|walk|explore) (wherever is safe|wherever it's safe|where it's safe|while it's safe|as far as it's safe)",
    "(keep going|explore|walk|keep walking|go on|carry on|go) (until|till) (something happens|you find something|we find something|I find something|there's something|something interesting happens|there's danger|I smell something|there's a choice|there's something to decide)",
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
    '(arrow|an arrow to the|take a shot|take a shot to the|let one fly|throw a spear|shoot the otyugh|shoot the monster|kill the monster to the|shoot at the monster to the|shoot at the smell to the) {direction}',
    '(shoot|fire) {direction} (twice|again)',
    `(shoot|fire) ${COMPASS} no wait {direction}`,
    "(it's|the monster is|the otyugh is|the smell is) [to the] {direction} [so] (shoot|shoot it|shoot there)",
  ],

  StrikeAgainIntent: [
    '(one more|another|another arrow|one more arrow|another shot|one more shot|second arrow|one more hit|another hit|same shot|same shot again|the same shot|same way|same thing|same thing again|same place|same spot|repeat the shot|repeat that shot|repeat the last shot|do the same again|do the same thing|take the same shot|keep shooting|keep firing|keep hitting it)',
    '(shoot|fire) [it|him|at it|there|the same way|that way] (again|once more|one more time)',
    '(shoot|fire) (the same way|the same place|another|another one|one more|a second arrow|the same shot)',
    '(hit|whack|stab|smack|strike|punch) (it|him) (again|once more|one more time)',
    '(finish|finish off) (it|him|the monster|the job)',
    '(finish it off|finish him off|give it another|give him another|give it one more|give it another arrow|put another one in it|another one same way|one more should do it|one more to finish it)',
    "(it's wounded|it's hurt|it's still alive|it's not dead|I hit it) (shoot again|shoot it again|finish it off|finish it|one more)",
  ],

  FollowIntent: [
    'follow [the tunnel|the passage|it|the path|the corridor] [{direction}]',
    'follow the (tunnel to the {direction}|{direction} tunnel|tunnel to the end)',
    '(keep following the tunnel|follow this tunnel|go to the end of the tunnel|continue along the tunnel|keep walking)',
    'follow (this|the) (tunnel|passage|corridor) (all the way|along|round|wherever it goes|and see where it goes)',
    'follow (it|the tunnel|the passage) (all the way|to the end) {direction}',
    '(stay in the tunnel|stay on this path|keep following it|go along the tunnel|go down the tunnel|go through the tunnel|walk the tunnel|see where the tunnel goes|see where this leads|take the tunnel to the end|keep going down the tunnel|follow it to the end|follow the bend)',
    '(go|keep going) {direction} (until the tunnel ends|to the end of the tunnel|along the tunnel|all the way|as far as it goes)',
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
    "(loot|loot the room|loot the cave|loot it|get it|get them|take those|grab them|grab that|grab those|collect it|collect them|pick those up|pick it all up|scoop it up|pocket it|I'll take it|I'll take that|I'll take them|I'll have that|I want it|I want that|gimme|yoink|take what's here|fill my pockets|put it in my bag|pick up the stuff)",
    "(pick up|take|grab|I'll have|I'll take|I want) (those|these) {item}",
    'put the {item} in my (bag|pocket|pack|quiver)',
    '(take|grab|pick up) the (treasure and the arrows|arrows and the treasure|gems and arrows)',
    '(shiny|treasure|gems) (pick it up|grab it|take it|pick them up)',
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
  ],

  FleeIntent: [
    '(flee|run|run away|escape) [{direction}|to the {direction}]',
    '(run for it|get away|get me away|leg it|flee the fight|run from the beholder|I want to flee)',
    'get me out of this fight',
    '(run away|flee|escape|get away|back away|get me away|run) from (it|him|the monster|this thing|here|the fight)',
    '(leg it|get out|run for it|bolt|make a run for it|run off|get away|retreat) [to the] {direction}',
    "(run run|run run run|run away run away|run for my life|run for your life|make a run for it|make a break for it|get out|get out of here|get me out of here|get me out|get out of there|bolt|scarper|scram|bail|I'm running|I'm running away|don't fight run|I can't win run|it's too strong run|too strong run away|I don't want to fight run away)",
  ],
};
