/** What each phrase that the skill suggests must be heard as. Groups give the slots' values. */
const MEANINGS: [RegExp, string][] = [
  [/^yes$/, 'AMAZON.YesIntent'],
  [/^no$/, 'AMAZON.NoIntent'],
  [/^help$/, 'AMAZON.HelpIntent'],
  [/^cancel$/, 'AMAZON.CancelIntent'],
  [/^more$/, 'MoreNotesIntent'],
  [/^stop$/, 'AMAZON.StopIntent'],
  [/^that's it$/, 'DoneIntent'],
  [/^(expedition|start from depth (?<depth>\d+))$/, 'ExpeditionIntent'],
  [/^the (spare )?(?<gear>arrow|stone|rope|torch)$/, 'GearIntent'],
  [/^throw the stone$/, 'StoneIntent'],
  [/^what did i hear in (?<cave>\d+)$/, 'RecallIntent'],
  [/^where is the (?<sought>wumpus)$/, 'NotesIntent'],
  [/^new game$/, 'AMAZON.StartOverIntent'],
  [/^(?<caveOne>\d+)$/, 'NumberIntent'],
  [/^(move to|into|take me to cave) (?<cave>\d+)$/, 'MoveIntent'],
  [/^shoot( (?<caveOne>\d+)(, (?<caveTwo>\d+)(, (?<caveThree>\d+))?)?)?$/, 'ShootIntent'],
  [/^is (?<cave>\d+) safe$/, 'CaveIntent'],
  [/^shoot (?<caveOne>\d+) and (?<caveTwo>\d+)$/, 'ShootIntent'],
  [/^undo$/, 'UndoIntent'],
  [/^read-backs on$/, 'ReadBacksOnIntent'],
  [/^read-backs off$/, 'ReadBacksOffIntent'],
  [/^go back$/, 'BackIntent'],
  [/^where am i$/, 'LookIntent'],
  [/^what do i know$/, 'NotesIntent'],
  [/^hint$/, 'HintIntent'],
  [/^hold on$/, 'WaitIntent'],
  [/^(the rules|tell me about (?<topic>\w+))$/, 'RulesIntent'],
  [/^what's my record$/, 'StatsIntent'],
  [/^today's cave$/, 'DailyIntent'],
  [/^what caves are there$/, 'CaveSystemsIntent'],
  [/^(back to the hunt|play the (?<system>\w+))$/, 'HuntIntent'],
  [/^same (caves|dungeon) again$/, 'ReplayIntent'],
  [/^sounds on$/, 'SoundsOnIntent'],
  [/^sounds off$/, 'SoundsOffIntent'],
  [/^tell me more$/, 'DetailIntent'],
  [/^normal speed$/, 'NormalSpeedIntent'],
  [/^quiet starts$/, 'QuietStartIntent'],
  [/^delete my data$/, 'EraseIntent'],
  [/^(enter the labyrinth|(?<size>small|medium|large) dungeon)$/, 'LabyrinthIntent'],
  [/^(set rows to (?<rows>\d+)|wrapping (?<wrapping>on))$/, 'LabyrinthIntent'],
  [/^new dungeon$/, 'NewDungeonIntent'],
  [/^dungeon settings$/, 'DungeonSettingsIntent'],
  [/^(go )?(?<direction>north|east|south|west)$/, 'DirectionIntent'],
  [/^shoot (?<direction>\w+) (?<distance>\d) caves?$/, 'ShootDirectionIntent'],
  [/^follow the tunnel( (?<direction>\w+))?$/, 'FollowIntent'],
  [/^pick up$/, 'PickUpIntent'],
  [/^pick things up as i go$/, 'AutoPickUpOnIntent'],
  [/^stop picking things up$/, 'AutoPickUpOffIntent'],
  [/^make it harder$/, 'HarderIntent'],
  [/^make it easier$/, 'EasierIntent'],
  [/^what have i rescued$/, 'VillageIntent'],
  [/^explore$/, 'ExploreIntent'],
  [/^(take me|go)( back)? to the (?<place>\w+)$/, 'GoToIntent'],
  [/^(make it|add) (?<change>bigger|more monsters)$/, 'ChangeDungeonIntent'],
  [/^again$/, 'AgainIntent'],
  [/^repeat$/, 'AMAZON.RepeatIntent'],
  [/^where was everything$/, 'RevealIntent'],
  [/^fight$/, 'FightIntent'],
  [/^flee( (?<direction>\w+))?$/, 'FleeIntent'],
  [/^describe me$/, 'PlayerIntent'],
];

export function meaningOf(phrase: string) {
  for (const [pattern, name] of MEANINGS) {
    const match = pattern.exec(phrase.toLowerCase());
    if (!match) continue;
    const slots = Object.entries(match.groups ?? {})
      .filter(([, value]) => value !== undefined)
      .map(([slot, value]) => [slot, value.replace(' ', '-')]);
    return { name, slots: Object.fromEntries(slots) };
  }
  return null;
}
