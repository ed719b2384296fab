export interface SettingsMessages {
  soundsOn: [];
  soundsOff: [];
  briefOn: [];
  briefOff: [wasBrief: boolean];
  rateChanged: [faster: boolean];
  rateAtLimit: [faster: boolean];
  normalRate: [];
  voiceSettings: [brief: boolean, rate: number, sounds: boolean];
}
