import type { SettingIntent } from './game-dialog';
import { GAMES } from './games';
import { line } from './lines';
import { notUnderstood, tell, withPlayer } from './turn';
import type { Answers, Scene } from './turn';

export const SETTING_ANSWERS: Answers<SettingIntent, Scene> = {
  SettingsIntent: (scene) => GAMES.labyrinth().tellSettings(scene),
  SoundsOnIntent: ({ state }) => tell(withPlayer(state, { sounds: true }), line('soundsOn')),
  SoundsOffIntent: ({ state }) => tell(withPlayer(state, { sounds: false }), line('soundsOff')),
  BriefIntent: notUnderstood,
  DetailIntent: notUnderstood,
  FasterIntent: notUnderstood,
  SlowerIntent: notUnderstood,
  NormalSpeedIntent: notUnderstood,
  HarderIntent: notUnderstood,
  EasierIntent: notUnderstood,
  ClassicRulesIntent: notUnderstood,
  QuietStartIntent: notUnderstood,
};
