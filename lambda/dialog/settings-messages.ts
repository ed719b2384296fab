export interface SettingsMessages {
  soundsOn: [];
  soundsOff: [];
}
